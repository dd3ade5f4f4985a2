#include "tools/scene/source.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "tools/file/path.h"
#include "tools/random_scene/random_scene.h"
#include "tools/scene/reader.h"
#include "tools/suite/suite.h"

const Demo *scene_names_demo(const char *name) {
    return access(name, F_OK) != 0 || path_is_folder(name) ? demo_find(name) : NULL;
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

Scene *scene_open(const char *name, Problem *problem) {
    const Demo *demo = scene_names_demo(name);
    if (demo) {
        return scene_from_demo(demo, 0, "", problem);
    }
    const bool is_file = access(name, F_OK) == 0;
    int64_t seed, index;
    if (!is_file && names_random_scene(name, &seed, &index)) {
        return scene_random((uint64_t)seed, index, problem);
    }
    const size_t built_in = is_file ? suite_count() : suite_find(name);
    return built_in < suite_count() ? suite_record(built_in, problem) : scene_read(name, problem);
}
