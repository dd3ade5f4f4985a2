#include "tools/scenes/catalog/source.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "tools/scenes/answers/quizzes.h"
#include "tools/scenes/gauges/gauges.h"
#include "tools/scenes/random/random_scene.h"
#include "tools/scenes/suite/suite.h"
#include "tools/scenes/text/reader.h"

static bool names_file(const char *name) {
    return access(name, F_OK) == 0 && !path_is_folder(name);
}

const Demo *scene_names_demo(const char *name) {
    return names_file(name) ? NULL : demo_find(name);
}

/* Reads up to ten digits, and the character that must follow them. */
static bool take_number(const char **text, char end, int64_t *value) {
    const size_t digits = strspn(*text, "0123456789");
    if (digits < 1 || digits > 10 || (*text)[digits] != end) {
        return false;
    }
    *value = strtoll(*text, NULL, 10);
    *text += digits + 1;
    return true;
}

static bool names_random_scene(const char *name, int64_t *seed, int64_t *index) {
    const size_t length = strlen(RANDOM_SCENE_PREFIX);
    if (strncmp(name, RANDOM_SCENE_PREFIX, length) != 0) {
        return false;
    }
    name += length;
    return take_number(&name, '-', seed) && take_number(&name, '\0', index);
}

bool scene_is_built_in(const char *name) {
    int64_t seed, index;
    return !names_file(name) &&
           (demo_find(name) || names_random_scene(name, &seed, &index) ||
            suite_find(name) < suite_count() || gauge_find(name) < GAUGE_COUNT ||
            quiz_scene_find(name) < quiz_scene_count());
}

static Scene *open_built_in(const char *name, Problem *problem) {
    int64_t seed, index;
    if (names_random_scene(name, &seed, &index)) {
        return scene_random((uint64_t)seed, index, problem);
    }
    if (quiz_scene_find(name) < quiz_scene_count()) {
        return quiz_scene_record(quiz_scene_find(name), problem);
    }
    if (gauge_find(name) < GAUGE_COUNT) {
        return gauge_record(gauge_find(name), problem);
    }
    return demo_find(name) ? scene_from_demo(demo_find(name), 0, "", problem)
                           : suite_record(suite_find(name), problem);
}

Scene *scene_open_as_released(const char *name, Problem *problem) {
    int64_t seed, index;
    return !names_file(name) && names_random_scene(name, &seed, &index)
               ? scene_random_in_form((uint64_t)seed, index, RANDOM_OF_0_1_0, problem)
               : scene_open(name, problem);
}

Scene *scene_open(const char *name, Problem *problem) {
    if (scene_is_built_in(name)) {
        return open_built_in(name, problem);
    }
    if (access(name, F_OK) != 0 && !path_has_extension(name, SCENE_EXTENSION)) {
        problem_set(problem, "%s: not a file, a demo or a scene in 'spangl conform --list'", name);
        return NULL;
    }
    return scene_read(name, problem);
}
