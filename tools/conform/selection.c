#include "tools/conform/selection.h"

#include <fnmatch.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "tools/scene/reader.h"
#include "tools/scene/source.h"
#include "tools/suite/suite.h"

enum { MAX_RANDOM_SCENES = 1000 * 1000, MAX_SHARDS = 1000 * 1000 };

/* So many generated scenes in a row need the same shaders, which one shard then compiles once. */
enum { RANDOM_RUN = 16 };

typedef struct Sieve {
    Selection *selection;
    const char *filter;
    int64_t shard, shard_count;
    int64_t turns; /* that the shards have had so far */
    bool stays;    /* the next scene goes to the same shard as the last */
} Sieve;

/* A name must match no pattern that starts with !, and one of the others if there are any. */
static bool passes_filter(const char *filter, const char *name) {
    bool has_wanted = false;
    bool is_wanted = false;
    for (const char *rest = filter; rest && *rest; rest += strspn(rest, ",")) {
        const bool excludes = *rest == '!';
        const int length = (int)strcspn(rest, ",");
        char pattern[PATH_MAX];
        snprintf(pattern, sizeof pattern, "%.*s", length - excludes, rest + excludes);
        const bool matches = fnmatch(pattern, name, FNM_LEADING_DIR) == 0;
        if (excludes && matches) {
            return false;
        }
        has_wanted = has_wanted || !excludes;
        is_wanted = is_wanted || matches;
        rest += length;
    }
    return is_wanted || !has_wanted;
}

static bool offer(Sieve *sieve, const char *name, const char *stem, Problem *problem) {
    if (!passes_filter(sieve->filter, name)) {
        return true;
    }
    sieve->turns += !sieve->stays || sieve->turns == 0;
    if ((sieve->turns - 1) % sieve->shard_count != sieve->shard - 1) {
        return true;
    }
    return path_list_add(&sieve->selection->names, name, problem) &&
           path_list_add(&sieve->selection->stems, stem, problem);
}

static bool offer_folder(Sieve *sieve, const char *folder, Problem *problem) {
    PathList files = {0};
    const char *slash = folder[strlen(folder) - 1] == '/' ? "" : "/";
    bool fine = path_list_add_folder(&files, folder, SCENE_EXTENSION, problem) &&
                (files.count > 0 || FAIL(problem, "%s holds no %s file", folder, SCENE_EXTENSION));
    for (size_t i = 0; fine && i < files.count; i++) {
        Path path;
        fine = path_format(&path, problem, "%s%s%s", folder, slash, files.paths[i]);
        files.paths[i][strlen(files.paths[i]) - strlen(SCENE_EXTENSION)] = '\0';
        fine = fine && offer(sieve, path.text, files.paths[i], problem);
    }
    path_list_free(&files);
    return fine;
}

/* It is opened once here, so that a mistake in it stops the command before the driver starts. */
static bool offer_operand(Sieve *sieve, const char *name, Problem *problem) {
    if (path_is_folder(name)) {
        return offer_folder(sieve, name, problem);
    }
    struct stat status;
    const bool exists = stat(name, &status) == 0;
    if (exists && !S_ISREG(status.st_mode)) {
        return FAIL(problem, "%s: must be a regular file, since it is read more than once", name);
    }
    Scene *scene = scene_open(name, problem);
    const bool is_readable = scene != NULL;
    scene_destroy(scene);
    return is_readable && offer(sieve, name, exists ? path_stem(name).text : name, problem);
}

static bool offer_random(Sieve *sieve, const Invocation *invocation, Problem *problem) {
    int64_t count = 0;
    int64_t seed = 1;
    bool fine = option_integer(invocation, OPTION_RANDOM, 0, MAX_RANDOM_SCENES, &count, problem) &&
                option_integer(invocation, OPTION_SEED, 0, UINT32_MAX, &seed, problem);
    for (int64_t i = 0; fine && i < count; i++) {
        char name[64];
        sieve->stays = i % RANDOM_RUN != 0;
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

bool selection_read(Selection *selection, const Invocation *invocation, Problem *problem) {
    *selection = (Selection){0};
    Sieve sieve = {selection, invocation->values[OPTION_FILTER], .shard = 1, .shard_count = 1};
    const char *shard = invocation->values[OPTION_SHARD];
    bool fine = !shard || read_shard(&sieve, shard, problem);
    for (int i = 0; fine && i < invocation->operand_count; i++) {
        fine = offer_operand(&sieve, invocation->operands[i], problem);
    }
    for (size_t i = 0; fine && invocation->operand_count == 0 && i < suite_count(); i++) {
        fine = offer(&sieve, suite_name(i), suite_name(i), problem);
    }
    return fine && offer_random(&sieve, invocation, problem) &&
           (sieve.turns > 0 || FAIL(problem, "no scene matches --filter '%s'", sieve.filter));
}

bool selection_check_stems(const Selection *selection, Problem *problem) {
    PathList sorted = {0};
    bool fine = true;
    for (size_t i = 0; fine && i < selection->stems.count; i++) {
        fine = path_list_add(&sorted, selection->stems.paths[i], problem);
    }
    path_list_sort(&sorted);
    for (size_t i = 1; fine && i < sorted.count; i++) {
        fine = strcmp(sorted.paths[i - 1], sorted.paths[i]) != 0 ||
               FAIL(problem, "two scenes would both be saved as %s", sorted.paths[i]);
    }
    path_list_free(&sorted);
    return fine;
}

void selection_free(Selection *selection) {
    path_list_free(&selection->names);
    path_list_free(&selection->stems);
}
