/* Primitives before the vertex stage, for a back end that does all of chapter 2 itself.
 *
 * The state is what GL's queries would return, with nothing derived from it. Colours are not yet
 * clamped, and any float may be infinite or NaN. */
#ifndef BACKEND_RAW_BATCH_H
#define BACKEND_RAW_BATCH_H

#include "backend/attribute.h"
#include "backend/backend.h"

/* These two are in GL's order. */
typedef enum {
    RAW_POINTS,
    RAW_LINES,
    RAW_LINE_LOOP,
    RAW_LINE_STRIP,
    RAW_TRIANGLES,
    RAW_TRIANGLE_STRIP,
    RAW_TRIANGLE_FAN,
    RAW_QUADS,
    RAW_QUAD_STRIP,
    RAW_POLYGON,
} RawMode;

typedef enum { POLYGON_AS_POINTS, POLYGON_AS_LINES, POLYGON_FILLED } RawPolygonMode;

typedef enum {
    GENERATES_NOTHING,
    GENERATES_EYE_LINEAR,
    GENERATES_OBJECT_LINEAR,
    GENERATES_SPHERE_MAP,
    GENERATES_NORMAL_MAP,
    GENERATES_REFLECTION_MAP,
} RawGeneration;

typedef struct RawMatrix {
    Vec4 columns[4];
    /* For each element, the root of the summed squares of the numbers that were rounded on the way
     * to it. Another implementation's element differs by a few units in the last place of that. */
    Vec4 rounded[4];
} RawMatrix;

/* What went through the model-view matrix when it was specified. */
typedef struct RawVector {
    Vec4 value;
    Vec4 rounded; /* as a RawMatrix's */
} RawVector;

typedef struct RawLight {
    int32_t number; /* i in GL_LIGHTi */
    Vec4 ambient, diffuse, specular;
    RawVector position, spot_direction; /* in eye coordinates */
    float spot_exponent, spot_cutoff;
    float attenuation[3]; /* constant, linear, quadratic */
} RawLight;

typedef struct RawLighting {
    bool enabled; /* otherwise the rest has no meaning */
    bool two_side, local_viewer, separate_specular;
    AttributeSet tracked; /* the material terms that follow the colour */
    Vec4 ambient;
    int32_t light_count;
    RawLight lights[MAX_LIGHTS]; /* those that are enabled */
} RawLighting;

typedef struct RawUnit {
    Attribute attribute;    /* its texture coordinates */
    RawGeneration modes[4]; /* for s, t, r and q */
    RawVector planes[4];    /* the object plane or the eye plane, as the mode needs */
    RawMatrix matrix;
    bool replaces; /* a point sprite's coordinates */
} RawUnit;

typedef struct RawPoints {
    float min_size, max_size, widest; /* the last is the caller's own limit */
    float attenuation[3];
    bool sprites;
} RawPoints;

typedef struct RawLines {
    float width, widest;
    int32_t stipple_pattern, stipple_repeat; /* the repeat is 0 when stippling is off */
} RawLines;

typedef struct RawFace {
    bool culled;
    RawPolygonMode mode;
    bool has_offset; /* in that mode */
} RawFace;

typedef struct RawPolygons {
    bool front_is_clockwise;
    RawFace faces[FACE_COUNT];
    float offset_factor, offset_units;
} RawPolygons;

typedef struct RawState {
    RawMatrix modelview, projection;
    bool normalizes, rescales, shades_flat;
    bool fogs_by_coordinate;
    uint32_t enabled_planes;
    RawVector clip_planes[MAX_CLIP_PLANES]; /* in eye coordinates */
    Box viewport, scissor; /* the second is the whole target when the test is off */
    float depth_range[2];
    /* As RawMatrix.rounded, for each attribute that may come from an evaluator, and otherwise 0. */
    Vec4 evaluated[ATTRIB_TEXCOORD0 + 1];
    RawPoints points;
    RawLines lines;
    RawPolygons polygons;
    RawLighting lighting;
    RawUnit units[MAX_TEXTURE_UNITS]; /* one for each of the DrawState's */
} RawState;

/* A long draw comes in several batches, each of which repeats the vertices that it needs again. */
struct RawBatch {
    const RawState *state;
    /* What happens to the fragments of each face, which says whether they are antialiased and how
     * a vertex's slots are laid out. Points and lines take the front's. */
    const DrawState *fragments[FACE_COUNT];
    RawMode mode;
    bool begins, ends; /* the draw */
    bool fills_grid;   /* it is a strip of glEvalMesh2 */
    const uint32_t *order;
    int32_t count;        /* of `order`, which names the vertices as the mode takes them */
    int32_t vertex_count; /* at most MAX_BATCH_VERTICES */
    AttributeSet varying; /* those that have a value for each vertex, and not one for all */
    const Vec4 *values[ATTRIB_COUNT];
};

static inline Vec4 raw_value(const RawBatch *batch, Attribute attribute, uint32_t vertex) {
    return batch->values[attribute][batch->varying >> attribute & 1 ? vertex : 0];
}

#endif
