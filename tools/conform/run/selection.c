#include "tools/conform/run/selection.h"

#include <fnmatch.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "tools/common/basics/integer.h"
#include "tools/scenes/catalog/source.h"
#include "tools/scenes/random/random_scene.h"

enum { MAX_RANDOM_SCENES = 1000 * 1000, MAX_SHARDS = 1000 * 1000 };

enum { MAX_PATTERNS = 1024 };

typedef struct FilterPattern {
    const char *text; /* with any ! before it */
    bool has_matched;
} FilterPattern;

typedef struct Sieve {
    SceneList *selection;
    FilterPattern patterns[MAX_PATTERNS];
    int pattern_count;
    int64_t shard, shard_count;
    int64_t turns; /* that the shards have had so far */
    bool stays;    /* the next scene goes to the same shard as the last */
} Sieve;

/* The patterns point into the list. */
static bool read_filter(Sieve *sieve, char *list, Problem *problem) {
    for (const char *text; (text = strsep(&list, ","));) {
        if (*text && sieve->pattern_count == MAX_PATTERNS) {
            return FAIL(problem, "--filter takes at most %d patterns", MAX_PATTERNS);
        }
        if (*text) {
            sieve->patterns[sieve->pattern_count++].text = text;
        }
    }
    return true;
}

/* A name must match no pattern that starts with !, and one of the others if there are any. */
static bool passes_filter(Sieve *sieve, const char *name) {
    bool has_wanted = false;
    bool is_wanted = false;
    bool is_excluded = false;
    for (int i = 0; i < sieve->pattern_count; i++) {
        FilterPattern *pattern = &sieve->patterns[i];
        const bool excludes = *pattern->text == '!';
        const bool matches = fnmatch(pattern->text + excludes, name, FNM_LEADING_DIR) == 0;
        pattern->has_matched |= matches;
        has_wanted |= !excludes;
        is_wanted |= matches && !excludes;
        is_excluded |= matches && excludes;
    }
    return !is_excluded && (is_wanted || !has_wanted);
}

/* A misspelt pattern, or a run of no scenes, would pass without having looked. */
static bool check_coverage(const Sieve *sieve, Problem *problem) {
    for (int i = 0; i < sieve->pattern_count; i++) {
        if (!sieve->patterns[i].has_matched) {
            return FAIL(problem, "no scene matches '%s' in --filter", sieve->patterns[i].text);
        }
    }
    if (sieve->turns == 0) {
        return FAIL(problem, "--filter leaves no scene");
    }
    return sieve->selection->names.count > 0 ||
           FAIL(problem, "shard %" PRId64 " has no scene: there are only enough for %" PRId64,
                sieve->shard, sieve->turns);
}

static bool offer(Sieve *sieve, const char *name, const char *stem, Problem *problem) {
    if (!passes_filter(sieve, name)) {
        return true;
    }
    sieve->turns += !sieve->stays || sieve->turns == 0;
    if ((sieve->turns - 1) % sieve->shard_count != sieve->shard - 1) {
        return true;
    }
    return scene_list_add(sieve->selection, name, stem, problem);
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

static bool offer_operands(Sieve *sieve, char *const *operands, Problem *problem) {
    SceneList all = {0};
    bool fine = *operands || scene_list_add_suite(&all, NULL, problem);
    for (; fine && *operands; operands++) {
        fine = scene_list_add_operand(&all, *operands, problem) &&
               (strcmp(all.names.items[all.names.count - 1], *operands) != 0 ||
                check_named(*operands, problem));
    }
    for (size_t i = 0; fine && i < all.names.count; i++) {
        fine = offer(sieve, all.names.items[i], all.stems.items[i], problem);
    }
    scene_list_free(&all);
    return fine;
}

static bool offer_random(Sieve *sieve, const Invocation *invocation, Problem *problem) {
    int64_t count = 0;
    int64_t seed = 1;
    bool fine = option_integer(invocation, OPTION_RANDOM, 0, MAX_RANDOM_SCENES, &count, problem) &&
                option_integer(invocation, OPTION_SEED, 0, UINT32_MAX, &seed, problem);
    if (invocation->values[OPTION_SEED] && !invocation->values[OPTION_RANDOM]) {
        return FAIL(problem, "--seed needs --random");
    }
    /* A run goes to one shard, which then compiles its shaders once. */
    const int64_t run =
        count >= RANDOM_SCENES_PER_RUN * sieve->shard_count ? RANDOM_SCENES_PER_RUN : 1;
    for (int64_t i = 0; fine && i < count; i++) {
        char name[64];
        sieve->stays = i % run != 0;
        snprintf(name, sizeof name, RANDOM_SCENE_PREFIX "%" PRId64 "-%" PRId64, seed, i);
        fine = offer(sieve, name, name, problem);
    }
    return fine;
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

bool selection_read(SceneList *selection, const Invocation *invocation, Problem *problem) {
    Sieve sieve = {selection, .shard = 1, .shard_count = 1};
    const char *shard = invocation->values[OPTION_SHARD];
    char *filter =
        strdup(invocation->values[OPTION_FILTER] ? invocation->values[OPTION_FILTER] : "");
    const bool fine = (filter || fail_out_of_memory(problem)) &&
                      read_filter(&sieve, filter, problem) &&
                      (!shard || read_shard(&sieve, shard, problem)) &&
                      offer_operands(&sieve, invocation->operands, problem) &&
                      offer_random(&sieve, invocation, problem) && check_coverage(&sieve, problem);
    free(filter);
    return fine;
}
