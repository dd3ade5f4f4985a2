#include "tools/conform/run/case_name.h"

#include <fnmatch.h>
#include <string.h>
#include <unistd.h>

#include "tools/scenes/catalog/source.h"

const char *case_name_split(const char *name, Path *scene) {
    const char *slash = strrchr(name, '/');
    if (slash && slash[1] && access(name, F_OK) != 0 && !scene_is_built_in(name)) {
        *scene = path_folder(name);
        if (path_is_regular(scene->text) || scene_is_built_in(scene->text)) {
            return slash + 1;
        }
    }
    snprintf(scene->text, sizeof scene->text, "%s", name);
    return NULL;
}

static bool names_remainder(const char *name) {
    const char *slash = strrchr(name, '/');
    return strcmp(slash ? slash + 1 : name, REMAINDER_NAME) == 0;
}

bool case_name_matches(const char *pattern, const char *name) {
    return fnmatch(pattern, name, 0) == 0 && (!names_remainder(name) || names_remainder(pattern));
}

bool fail_no_such_case(const char *scene, const char *name, Problem *problem) {
    return FAIL(problem, "%s: no case is called '%s'; 'spangl conform --list --cases' names them",
                scene, name);
}

Scene *scene_open_with_case(const char *name, size_t *index, Problem *problem) {
    Path scene_name;
    const char *case_name = case_name_split(name, &scene_name);
    Scene *scene = scene_open(case_name ? scene_name.text : name, problem);
    *index = scene && case_name ? scene_find_case(scene, case_name) : WHOLE_SCENE;
    if (scene && *index == scene->case_count) {
        fail_no_such_case(scene_name.text, case_name, problem);
        scene_destroy(scene);
        return NULL;
    }
    return scene;
}
