/* The fog parameters (section 3.10). */
#ifndef GL_SUBSET_STATE_FOG_H
#define GL_SUBSET_STATE_FOG_H

#include "backend/primitive.h"
#include "gl_subset/api/opengl.h"

typedef struct FogState {
    GLenum mode, source;
    float density, start, end, index;
    Vec4 color; /* in [0, 1] */
} FogState;

#endif
