/* The fog parameters (section 3.10). */
#ifndef GL_SUBSET_VERTEX_FOG_H
#define GL_SUBSET_VERTEX_FOG_H

#include "backend/draw_state.h"
#include "backend/primitive.h"
#include "gl_subset/state/topic.h"

typedef struct FogState {
    GLenum mode, source;
    float density, start, end, index;
    Vec4 color; /* in [0, 1] */
} FogState;

extern const Topic fog_topic;

Fog fog_describe(const Context *context);

#endif
