/* Transformed, clipped geometry, as a back end receives it.
 *
 * A vertex is DrawState.slot_count consecutive slots of four floats:
 *   SLOT_POSITION             window x, y and z, and clip w
 *   SLOT_COLOR                the primary colour, in [0, 1]
 *   DrawState.secondary_slot  the secondary colour, and the fog coordinate
 *   Auxiliary.slot            interpolated without perspective
 *   TextureUnit.slot          s, t, r and q
 * Lighting, flat shading and polygon offset are already in these values, and z runs from 0 to 1.
 * Positions are not yet snapped. A back end must be safe with any float, NaN too. */
#ifndef BACKEND_PRIMITIVE_H
#define BACKEND_PRIMITIVE_H

#include <stdint.h>

#include "backend/texture_state.h"

typedef float Vec4 __attribute__((vector_size(16)));

enum {
    SLOT_POSITION,
    SLOT_COLOR,
    MAX_SLOTS = 4 + MAX_TEXTURE_UNITS,
};

enum {
    SUBPIXEL_BITS = 8,
    GUARD_BAND = 32767, /* window x and y are clamped to this distance from 0: clip before it */
    MAX_BATCH_VERTICES = 4096,
};

typedef enum {
    SHAPE_TRIANGLE,
    /* An axis-aligned rectangle: a corner, the corner after it and the corner before it, so that
     * the three wind as the rectangle does. Vertex 0 shares its x with one and its y with the
     * other. All have the same z and w. */
    SHAPE_RECTANGLE,
} Shape;

typedef struct Primitive {
    uint16_t vertex[3]; /* indices among the vertices of the Geometry */
    uint16_t shape;     /* a Shape */
} Primitive;

/* Primitives are drawn in order, and may share vertices. Some vertices may go unused. */
typedef struct Geometry {
    const Vec4 *vertices;
    int32_t vertex_count; /* at most MAX_BATCH_VERTICES */
    const Primitive *primitives;
    int32_t primitive_count;
} Geometry;

#endif
