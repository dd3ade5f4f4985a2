#include "tools/scenes/scene/cases.h"

#include <string.h>

#include "base/growable.h"

/* None of these means anything in a pattern, a baseline, a shell or a C string. */
#define NAME_CHARACTERS "abcdefghijklmnopqrstuvwxyz0123456789_-.+"

static bool check_name(const Scene *scene, const char *name, Problem *problem) {
    const size_t length = strspn(name, NAME_CHARACTERS);
    if (length == 0 || length >= CASE_NAME_SIZE || name[length] != '\0') {
        return FAIL(problem,
                    "a case's name is 1 to %d small letters, digits and any of '_-.+'; '%s' is not",
                    CASE_NAME_SIZE - 1, name);
    }
    if (strcmp(name, REMAINDER_NAME) == 0) {
        return FAIL(problem, "'%s' is kept for the pixels that are in no case", name);
    }
    return scene_find_case(scene, name) == scene->case_count ||
           FAIL(problem, "two cases are named '%s'", name);
}

static bool append_case(Scene *scene, SceneCase added, Problem *problem) {
    if (scene->case_count > SCENE_MAX_CASES) {
        return FAIL(problem, "the scene is past the limit of %d cases", SCENE_MAX_CASES);
    }
    SceneCase *cases =
        grow(scene->cases, &scene->case_capacity, scene->case_count + 1, sizeof added);
    if (!cases) {
        return fail_out_of_memory(problem);
    }
    scene->cases = cases;
    cases[scene->case_count++] = added;
    return true;
}

bool scene_add_case(Scene *scene, const char *name, Box box, Problem *problem) {
    if (!check_name(scene, name, problem)) {
        return false;
    }
    if (box_is_empty(box) || box.x0 < 0 || box.y0 < 0 || box.x1 > scene->target.width ||
        box.y1 > scene->target.height) {
        return FAIL(problem, "the case '%s' must have pixels, and lie within the target", name);
    }
    SceneCase added = {.box = box};
    memcpy(added.name, name, strlen(name));
    return append_case(scene, added, problem);
}

bool scene_add_quiz_case(Scene *scene, const char *name, bool needs_desktop, Problem *problem) {
    SceneCase added = {.is_quiz = true, .needs_desktop = needs_desktop};
    snprintf(added.name, sizeof added.name, "%s", name);
    return check_name(scene, name, problem) && append_case(scene, added, problem);
}

bool scene_copy_cases(Scene *scene, const Scene *from, Problem *problem) {
    scene->subject = from->subject;
    scene->case_count = CASE_REMAINDER + 1;
    bool fine = true;
    for (size_t i = scene->case_count; fine && i < from->case_count; i++) {
        SceneCase copy = from->cases[i];
        copy.box = box_intersect(copy.box, scene->cases[CASE_REMAINDER].box);
        fine = append_case(scene, copy, problem);
    }
    return fine;
}

size_t scene_case_at(const Scene *scene, int32_t x, int32_t y) {
    const Box pixel = {x, y, x + 1, y + 1};
    size_t index = scene->case_count - 1;
    while (index > CASE_REMAINDER && box_is_empty(box_intersect(scene->cases[index].box, pixel))) {
        index--;
    }
    return index;
}

uint16_t *scene_case_map(const Scene *scene, Problem *problem) {
    const size_t width = (size_t)scene->target.width;
    uint16_t *map = calloc(width * (size_t)scene->target.height, sizeof *map);
    if (!map) {
        fail_out_of_memory(problem);
        return NULL;
    }
    for (size_t i = CASE_REMAINDER + 1; i < scene->case_count; i++) {
        const Box box = scene->cases[i].box;
        for (int32_t y = box.y0; y < box.y1; y++) {
            for (int32_t x = box.x0; x < box.x1; x++) {
                map[(size_t)y * width + (size_t)x] = (uint16_t)i;
            }
        }
    }
    return map;
}

const char *scene_case_name(const Scene *scene, size_t index) {
    return index == CASE_REMAINDER && scene->case_count > 1 ? REMAINDER_NAME
                                                            : scene->cases[index].name;
}

size_t scene_find_case(const Scene *scene, const char *name) {
    size_t index = 0;
    while (index < scene->case_count && strcmp(scene_case_name(scene, index), name) != 0) {
        index++;
    }
    return index;
}
