/* How texture coordinates are generated (section 2.11.4). */
#ifndef GL_SUBSET_STATE_TEXGEN_H
#define GL_SUBSET_STATE_TEXGEN_H

#include "backend/primitive.h"
#include "gl_subset/api/opengl.h"

/* For s, t, r and q. */
typedef struct TexGen {
    GLenum modes[4];
    Vec4 object_planes[4], eye_planes[4];
} TexGen;

#endif
