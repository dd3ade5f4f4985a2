/* Drivers to lower scenes for, and spangl as a driver that holds scenes to one of them. */
#ifndef TESTS_SCENES_ABILITY_SETS_H
#define TESTS_SCENES_ABILITY_SETS_H

#include "tools/common/picture/picture.h"
#include "tools/scenes/lowering/lower.h"

/* The calls of a small library with glBegin, and of one with arrays alone. */
extern const char BASIC_CALLS[], ARRAY_CALLS[];

/* Each fails the test for a mistake. `without` may be empty. */
Abilities abilities_described(const char *description, const char *without);

/* A driver that says this version, which may be NULL, and no limits. It has the calls in the list,
 * or for NULL a function for every name. */
Abilities abilities_saying(const char *version, const char *extensions, const char *calls);

/* The same with no version, measured on spangl's desktop or ES context. */
Abilities abilities_tried(const char *calls, bool is_es);

/* Draws on one of those contexts, and returns how many calls raised errors. */
size_t draw_on_spangl(const Scene *scene, bool is_es, Picture *picture);

Lowering lowered(const Scene *scene, const Abilities *abilities);

#endif
