/* The calls that draw from the vertex arrays, or copy from them for a display list. */
#ifndef GL_SUBSET_COMMANDS_DRAW_DRAW_ARRAYS_H
#define GL_SUBSET_COMMANDS_DRAW_DRAW_ARRAYS_H

#include "gl_subset/context/context.h"

/* What glDrawArrays or glDrawElements would read now. NULL when they would draw nothing, with any
 * error recorded. */
Mesh *mesh_from_arrays(Context *context, GLenum mode, GLint first, GLsizei count);
Mesh *mesh_from_elements(Context *context, GLenum mode, GLsizei count, GLenum type,
                         const void *indices);

/* False, with any error recorded, when the call makes none of its draws. Otherwise it makes those
 * whose count is positive (section 2.8). */
bool check_multi_draw_arrays(Context *context, GLenum mode, const GLint *firsts,
                             const GLsizei *counts, GLsizei draws);
bool check_multi_draw_elements(Context *context, GLenum mode, const GLsizei *counts, GLenum type,
                               const void *const *indices, GLsizei draws);

#endif
