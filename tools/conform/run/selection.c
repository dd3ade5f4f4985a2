#include "tools/conform/run/selection.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/growable.h"
#include "tools/common/basics/integer.h"
#include "tools/conform/run/case_name.h"
#include "tools/conform/run/filter.h"
#include "tools/scenes/catalog/source.h"
#include "tools/scenes/random/random_scene.h"

enum { MAX_RANDOM_SCENES = 1000 * 1000, MAX_SHARDS = 1000 * 1000 };

typedef struct Sieve {
    SceneSelection *selection;
    SceneSelection named; /* by the operands */
    int64_t random_count, seed;
    NameFilter filter;
    int64_t shard, shard_count;
    int64_t turns; /* that the shards have had so far */
    bool stays;    /* the next scene goes to the same shard as the last */
} Sieve;

/* Each scene that has just been added gets all its cases. */
static bool make_room(SceneSelection *selection, Problem *problem) {
    const size_t count = selection->scenes.names.count;
    const size_t before = selection->capacity;
    ChosenCases *cases = grow(selection->cases, &selection->capacity, count, sizeof *cases);
    if (!cases) {
        return fail_out_of_memory(problem);
    }
    memset(cases + before, 0, (selection->capacity - before) * sizeof *cases);
    selection->cases = cases;
    return true;
}

void selection_free(SceneSelection *selection) {
    for (size_t i = 0; i < selection->capacity; i++) {
        free(selection->cases[i].is_chosen);
    }
    free(selection->cases);
    scene_list_free(&selection->scenes);
    *selection = (SceneSelection){0};
}

static bool choose_none(ChosenCases *chosen, const Scene *scene, Problem *problem) {
    *chosen = (ChosenCases){calloc(scene->case_count, sizeof(bool)), scene->case_count};
    return chosen->is_chosen || fail_out_of_memory(problem);
}

/* A mistake in a scene that was named outright stops the command before the driver starts. */
static bool check_named(const char *name, Problem *problem) {
    struct stat status;
    if (!scene_is_built_in(name) && stat(name, &status) == 0 && !S_ISREG(status.st_mode)) {
        return FAIL(problem, "%s: must be a regular file, since it is read more than once", name);
    }
    Scene *scene = scene_open(name, problem);
    const bool is_readable = scene != NULL;
    scene_destroy(scene);
    return is_readable;
}

static bool add_scenes(SceneSelection *named, const char *operand, Problem *problem) {
    const StringList *names = &named->scenes.names;
    return scene_list_add_operand(&named->scenes, operand, problem) && make_room(named, problem) &&
           (strcmp(names->items[names->count - 1], operand) != 0 || check_named(operand, problem));
}

static bool choose_matches(ChosenCases chosen, const Scene *scene, const char *pattern) {
    bool is_found = false;
    for (size_t i = 0; i < scene->case_count; i++) {
        const char *name = scene_case_name(scene, i);
        const bool matches = *name && case_name_matches(pattern, name);
        is_found |= matches;
        if (matches && i < chosen.count) {
            chosen.is_chosen[i] = true;
        }
    }
    return is_found;
}

/* A scene is drawn once, however many of its cases are named. */
static bool add_cases(SceneSelection *named, const char *name, const char *pattern,
                      Problem *problem) {
    const StringList *names = &named->scenes.names;
    size_t index = 0;
    while (index < names->count && strcmp(names->items[index], name) != 0) {
        index++;
    }
    Scene *scene = scene_open(name, problem);
    bool fine = scene != NULL;
    if (fine && index == names->count) {
        const Path stem = path_stem(name);
        fine = scene_list_add(&named->scenes, name, scene_is_built_in(name) ? name : stem.text,
                              problem) &&
               make_room(named, problem) && choose_none(&named->cases[index], scene, problem);
    }
    fine = fine && (choose_matches(named->cases[index], scene, pattern) ||
                    fail_no_such_case(name, pattern, problem));
    scene_destroy(scene);
    return fine;
}

/* Cases come last, so that they find a scene that is named whole. */
static bool read_operands(SceneSelection *named, char *const *operands, Problem *problem) {
    bool fine = *operands ||
                (scene_list_add_suite(&named->scenes, NULL, problem) && make_room(named, problem));
    Path scene;
    for (char *const *operand = operands; fine && *operand; operand++) {
        fine = case_name_split(*operand, &scene) || add_scenes(named, *operand, problem);
    }
    for (char *const *operand = operands; fine && *operand; operand++) {
        const char *pattern = case_name_split(*operand, &scene);
        fine = !pattern || add_cases(named, scene.text, pattern, problem);
    }
    return fine;
}

/* It takes over `chosen`. */
static bool deal(Sieve *sieve, const char *name, const char *stem, ChosenCases chosen,
                 Problem *problem) {
    SceneSelection *selection = sieve->selection;
    sieve->turns += !sieve->stays || sieve->turns == 0;
    const bool is_ours = (sieve->turns - 1) % sieve->shard_count == sieve->shard - 1;
    const bool fine = !is_ours || (scene_list_add(&selection->scenes, name, stem, problem) &&
                                   make_room(selection, problem));
    if (is_ours && fine) {
        selection->cases[selection->scenes.names.count - 1] = chosen;
    } else {
        free(chosen.is_chosen);
    }
    return fine;
}

/* Whether any is left. A remainder beside named cases is no reason to draw a scene, unless a
 * pattern wants it and none of the others. */
static bool filter_cases(NameFilter *filter, const char *name, const Scene *scene,
                         ChosenCases named, ChosenCases chosen) {
    size_t count = 0;
    for (size_t i = 0; i < scene->case_count; i++) {
        chosen.is_chosen[i] =
            case_is_chosen(named, i) && filter_passes(filter, name, scene_case_name(scene, i));
        count += chosen.is_chosen[i];
    }
    const bool is_left_over = count == 1 && scene->case_count > 1 &&
                              chosen.is_chosen[CASE_REMAINDER] && filter_passes(filter, name, "");
    return count > 0 && !is_left_over;
}

/* A file that cannot be read counts as a whole, and the run tells of it. */
static bool offer_named(Sieve *sieve, size_t index, Problem *problem) {
    const char *name = sieve->named.scenes.names.items[index];
    ChosenCases *named = &sieve->named.cases[index];
    Scene *scene = filter_needs_cases(&sieve->filter, name) ? scene_open(name, problem) : NULL;
    bool is_kept = filter_passes(&sieve->filter, name, "");
    ChosenCases chosen = {0};
    bool fine = !scene || choose_none(&chosen, scene, problem);
    if (fine && scene) {
        is_kept = filter_cases(&sieve->filter, name, scene, *named, chosen);
    } else if (fine) {
        chosen = *named;
        *named = (ChosenCases){0};
    }
    scene_destroy(scene);
    if (!fine || !is_kept) {
        free(chosen.is_chosen);
        return fine;
    }
    return deal(sieve, name, sieve->named.scenes.stems.items[index], chosen, problem);
}

typedef struct RandomName {
    char text[64];
} RandomName;

static RandomName random_name(const Sieve *sieve, int64_t index) {
    RandomName name;
    snprintf(name.text, sizeof name.text, RANDOM_SCENE_PREFIX "%" PRId64 "-%" PRId64, sieve->seed,
             index);
    return name;
}

/* A generated scene has one case, so none is opened here. */
static bool offer_random(Sieve *sieve, Problem *problem) {
    /* A run goes to one shard, which then compiles its shaders once. */
    const int64_t run = sieve->random_count >= RANDOM_SCENES_PER_RUN * sieve->shard_count
                            ? RANDOM_SCENES_PER_RUN
                            : 1;
    bool fine = true;
    for (int64_t i = 0; fine && i < sieve->random_count; i++) {
        const RandomName name = random_name(sieve, i);
        sieve->stays = i % run != 0;
        fine = !filter_passes(&sieve->filter, name.text, "") ||
               deal(sieve, name.text, name.text, (ChosenCases){0}, problem);
    }
    return fine;
}

static bool offer_all(Sieve *sieve, Problem *problem) {
    const StringList *names = &sieve->named.scenes.names;
    for (size_t i = 0; i < names->count; i++) {
        filter_survey(&sieve->filter, names->items[i]);
    }
    for (int64_t i = 0; i < sieve->random_count; i++) {
        filter_survey(&sieve->filter, random_name(sieve, i).text);
    }
    bool fine = true;
    for (size_t i = 0; fine && i < names->count; i++) {
        fine = offer_named(sieve, i, problem);
    }
    return fine && offer_random(sieve, problem);
}

/* A run of no scenes would pass without having looked. */
static bool check_coverage(const Sieve *sieve, Problem *problem) {
    if (sieve->turns == 0) {
        return FAIL(problem, "--filter leaves no scene");
    }
    return sieve->selection->scenes.names.count > 0 ||
           FAIL(problem, "shard %" PRId64 " has no scene: there are only enough for %" PRId64,
                sieve->shard, sieve->turns);
}

static bool read_random(Sieve *sieve, const Invocation *invocation, Problem *problem) {
    if (invocation->values[OPTION_SEED] && !invocation->values[OPTION_RANDOM]) {
        return FAIL(problem, "--seed needs --random");
    }
    return option_integer(invocation, OPTION_RANDOM, 0, MAX_RANDOM_SCENES, &sieve->random_count,
                          problem) &&
           option_integer(invocation, OPTION_SEED, 0, UINT32_MAX, &sieve->seed, problem);
}

static bool read_shard(Sieve *sieve, const char *text, Problem *problem) {
    char index[32];
    const char *slash = strchr(text, '/');
    if (!slash) {
        return FAIL(problem, "--shard takes I/N, such as 2/8, not '%s'", text);
    }
    snprintf(index, sizeof index, "%.*s", (int)(slash - text), text);
    return parse_integer(slash + 1, "the N of --shard", 1, MAX_SHARDS, &sieve->shard_count,
                         problem) &&
           parse_integer(index, "the I of --shard", 1, sieve->shard_count, &sieve->shard, problem);
}

bool selection_read_cases(SceneSelection *selection, const Invocation *invocation,
                          char *const *operands, Problem *problem) {
    Sieve sieve = {selection, .seed = 1, .shard = 1, .shard_count = 1};
    const char *shard = invocation->values[OPTION_SHARD];
    char *list = strdup(invocation->values[OPTION_FILTER] ? invocation->values[OPTION_FILTER] : "");
    const bool fine = (list || fail_out_of_memory(problem)) &&
                      filter_read(&sieve.filter, list, problem) &&
                      (!shard || read_shard(&sieve, shard, problem)) &&
                      read_operands(&sieve.named, operands, problem) &&
                      read_random(&sieve, invocation, problem) && offer_all(&sieve, problem) &&
                      filter_check_use(&sieve.filter, problem) && check_coverage(&sieve, problem);
    selection->is_whole_suite = !*operands && sieve.filter.count == 0 && sieve.shard_count == 1;
    selection_free(&sieve.named);
    free(list);
    return fine;
}

bool selection_read(SceneList *scenes, const Invocation *invocation, Problem *problem) {
    SceneSelection selection = {0};
    const bool fine = selection_read_cases(&selection, invocation, invocation->operands, problem);
    *scenes = selection.scenes;
    selection.scenes = (SceneList){0};
    selection_free(&selection);
    return fine;
}

bool selection_read_one(SceneSelection *selection, const char *name, Problem *problem) {
    Path scene;
    const char *pattern = case_name_split(name, &scene);
    return pattern ? add_cases(selection, scene.text, pattern, problem)
                   : scene_list_add(&selection->scenes, name, name, problem) &&
                         make_room(selection, problem);
}
