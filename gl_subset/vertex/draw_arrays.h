/* The calls that draw from the vertex arrays, or copy from them for a display list. */
#ifndef GL_SUBSET_VERTEX_DRAW_ARRAYS_H
#define GL_SUBSET_VERTEX_DRAW_ARRAYS_H

#include "gl_subset/api/calls.h"
#include "gl_subset/vertex/mesh.h"

/* What glDrawArrays or glDrawElements would read now. NULL when they would draw nothing, with any
 * error recorded. */
Mesh *mesh_from_arrays(Context *context, GLenum mode, GLint first, GLsizei count);
Mesh *mesh_from_elements(Context *context, GLenum mode, GLsizei count, GLenum type,
                         const void *indices);

#endif
