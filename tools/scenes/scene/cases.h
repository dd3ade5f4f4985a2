/* The cases of a scene: boxes of its picture, each named by what it tests. They change no call.
 *
 * A pixel belongs to the last case whose box holds it. The first case has no name and its box is
 * the target, so it keeps the pixels that no other takes, which may be all or none. */
#ifndef TOOLS_SCENES_SCENE_CASES_H
#define TOOLS_SCENES_SCENE_CASES_H

#include "tools/scenes/scene/contents.h"

enum { CASE_REMAINDER = 0 };

/* What the remainder is called in a scene that has other cases. */
#define REMAINDER_NAME "elsewhere"

/* Fails unless the name is new and well formed, and the box has pixels and is within the target. */
bool scene_add_case(Scene *scene, const char *name, Box box, Problem *problem);

/* The same for a case with no pixels; scene_add_quiz() calls it. */
bool scene_add_quiz_case(Scene *scene, const char *name, bool needs_desktop, Problem *problem);

/* Gives a derived scene the other's subject and cases, under the same indices. Boxes are cut to its
 * own target, which may leave them empty. */
bool scene_copy_cases(Scene *scene, const Scene *from, Problem *problem);

/* The index of the case that owns a pixel. */
size_t scene_case_at(const Scene *scene, int32_t x, int32_t y);

/* The same for each pixel, in rows from the bottom. The caller frees it. NULL with the problem. */
uint16_t *scene_case_map(const Scene *scene, Problem *problem);

/* As users know it within the scene. It is empty for a scene's only case. */
const char *scene_case_name(const Scene *scene, size_t index);

/* The index of the case with that name, or else case_count. */
size_t scene_find_case(const Scene *scene, const char *name);

#endif
