#include "tools/scenes/answers/quizzes.h"

#include <string.h>

#include "tools/scenes/answers/quiz_makers.h"

/* The first that a driver is asked to make. */
enum { TARGET_SIDE = 64 };

/* It has one of the two functions. */
typedef struct QuizScene {
    const char *name;
    void (*make)(void);
    void (*make_each)(const StateVariable *variable);
} QuizScene;

static const QuizScene scenes[] = {
    {"query/initial", .make_each = quiz_initial_value},
    {"query/limits", quiz_limits},
    {"query/getters", .make_each = quiz_getters},
    {"query/setters", .make_each = quiz_setters},
    {"query/selectors", .make_each = quiz_selectors},
    {"query/groups", .make_each = quiz_groups},
    {"query/lists", .make_each = quiz_lists},
    {"query/lasting", .make_each = quiz_lasting},
    {"query/matrices", quiz_matrices},
    {"query/derived", quiz_derived_state},
    {"query/names", quiz_names},
    {"query/objects", quiz_object_contents},
    {"query/tables", quiz_tables},
    {"query/forms", quiz_other_forms},
    {"query/formats", quiz_internal_formats},
    {"query/render-modes", quiz_render_modes},
    {"query/read-pixels", quiz_read_pixels},
    {"query/texture-images", quiz_texture_images},
    {"error/enums", quiz_bad_enums},
    {"error/values", quiz_bad_values},
    {"error/in-primitive", quiz_misplaced_calls},
    {"error/operations", quiz_bad_operations},
    {"error/unchanged", .make_each = quiz_refused_changes},
};

size_t quiz_scene_count(void) {
    return LENGTH_OF(scenes);
}

const char *quiz_scene_name(size_t index) {
    return scenes[index].name;
}

size_t quiz_scene_find(const char *name) {
    size_t index = 0;
    while (index < quiz_scene_count() && strcmp(scenes[index].name, name) != 0) {
        index++;
    }
    return index;
}

static void make(const void *user) {
    const QuizScene *scene = user;
    if (scene->make) {
        scene->make();
    }
    for (int i = 0; scene->make_each && i < state_variable_count; i++) {
        scene->make_each(&state_variables[i]);
    }
}

Scene *quiz_scene_record(size_t index, Problem *problem) {
    return scene_record((SceneTarget){TARGET_SIDE, TARGET_SIDE}, make, &scenes[index], problem);
}
