/* The formats of glInterleavedArrays (section 2.8). */
#ifndef GL_SUBSET_API_INTERLEAVED_H
#define GL_SUBSET_API_INTERLEAVED_H

#include "gl_subset/api/opengl.h"

/* The number of components of each array, which lie in this order. */
typedef struct InterleavedLayout {
    GLint texcoord, color, normal, position;
    GLenum color_type;
} InterleavedLayout;

/* Table 2.5, from GL_V2F to GL_T4F_C4F_N3F_V4F. */
static const InterleavedLayout interleaved_layouts[] = {
    {0, 0, 0, 2, GL_FLOAT},         {0, 0, 0, 3, GL_FLOAT}, {0, 4, 0, 2, GL_UNSIGNED_BYTE},
    {0, 4, 0, 3, GL_UNSIGNED_BYTE}, {0, 3, 0, 3, GL_FLOAT}, {0, 0, 3, 3, GL_FLOAT},
    {0, 4, 3, 3, GL_FLOAT},         {2, 0, 0, 3, GL_FLOAT}, {4, 0, 0, 4, GL_FLOAT},
    {2, 4, 0, 3, GL_UNSIGNED_BYTE}, {2, 3, 0, 3, GL_FLOAT}, {2, 0, 3, 3, GL_FLOAT},
    {2, 4, 3, 3, GL_FLOAT},         {4, 4, 3, 4, GL_FLOAT},
};

#endif
