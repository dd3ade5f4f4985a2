/* The calls of gl.xml that spangl lacks. Each has a function that raises GL_INVALID_OPERATION,
 * names itself and returns 0. */
#ifndef GL_SUBSET_ENTRY_ABSENT_H
#define GL_SUBSET_ENTRY_ABSENT_H

#include "gl_subset/signature/signature.h"

/* Those on the `absent` rows of entry_points.txt. NULL for any other name. */
GlFunction absent_find_well_known(const char *name);

/* All the rest. They are for glvnd, which replaces a NULL with a function that does nothing and
 * says nothing. Elsewhere programs test for NULL. */
GlFunction absent_find_other(const char *name);

/* What each of the functions does. */
intptr_t dispatch_absent(const char *name);

#endif
