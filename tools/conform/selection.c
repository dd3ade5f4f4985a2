#include "tools/conform/selection.h"

#include <fnmatch.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "tools/scene/source.h"

enum { MAX_RANDOM_SCENES = 1000 * 1000, MAX_SHARDS = 1000 * 1000 };

/* So many generated scenes in a row need the same shaders, which one shard then compiles once. */
enum { RANDOM_RUN = 16 };

typedef struct Sieve {
    SceneList *selection;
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
               (strcmp(all.names.paths[all.names.count - 1], *operands) != 0 ||
                check_named(*operands, problem));
    }
    for (size_t i = 0; fine && i < all.names.count; i++) {
        fine = offer(sieve, all.names.paths[i], all.stems.paths[i], problem);
    }
    scene_list_free(&all);
    return fine;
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

bool selection_read(SceneList *selection, const Invocation *invocation, Problem *problem) {
    Sieve sieve = {selection, invocation->values[OPTION_FILTER], .shard = 1, .shard_count = 1};
    const char *shard = invocation->values[OPTION_SHARD];
    return (!shard || read_shard(&sieve, shard, problem)) &&
           offer_operands(&sieve, invocation->operands, problem) &&
           offer_random(&sieve, invocation, problem) &&
           (sieve.turns > 0 || FAIL(problem, "no scene matches --filter '%s'", sieve.filter));
}
