/* The formats of glInterleavedArrays (section 2.8). */
#ifndef GL_SUBSET_VERTEX_INTERLEAVED_H
#define GL_SUBSET_VERTEX_INTERLEAVED_H

#include "gl_subset/api/opengl.h"

/* The number of components of each array, which lie in this order. */
typedef struct InterleavedLayout {
    GLint texcoord, color, normal, position;
    GLenum color_type;
} InterleavedLayout;

/* Table 2.5, from GL_V2F to GL_T4F_C4F_N3F_V4F. */
extern const InterleavedLayout interleaved_layouts[];

#endif
