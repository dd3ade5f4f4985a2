/* How points, lines and polygons are drawn (sections 3.3 to 3.5). */
#ifndef GL_SUBSET_STATE_RASTERIZATION_H
#define GL_SUBSET_STATE_RASTERIZATION_H

#include "backend/attribute.h"
#include "backend/draw_state.h"
#include "gl_subset/api/opengl.h"

enum { MAX_POINT_SIZE = 2048, MAX_LINE_WIDTH = 256 };

typedef struct PointState {
    float size, min_size, max_size, fade_threshold;
    float attenuation[3]; /* constant, linear, quadratic */
} PointState;

typedef struct LineState {
    float width;
    int32_t stipple_pattern, stipple_repeat;
} LineState;

typedef struct PolygonState {
    GLenum cull_face, front_face, modes[FACE_COUNT];
    float offset_factor, offset_units;
} PolygonState;

typedef struct RasterizationState {
    PointState point;
    LineState line;
    PolygonState polygon;
    uint32_t stipple[STIPPLE_SIZE];
} RasterizationState;

static inline bool point_is_attenuated(const PointState *point) {
    return point->attenuation[0] != 1 || point->attenuation[1] != 0 || point->attenuation[2] != 0;
}

#endif
