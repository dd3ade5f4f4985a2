/* Four-component vectors, with a vertex in each lane. */
#ifndef GL_SUBSET_PIPELINE_VERTICES_VECTOR_H
#define GL_SUBSET_PIPELINE_VERTICES_VECTOR_H

#include "gl_subset/pipeline/vertices/stage_data.h"
#include "simd/lanes.h"

typedef struct Vector {
    F x, y, z, w;
} Vector;

INLINE F keep_where(I condition, F x) {
    return (F)(condition & (I)x);
}

INLINE Vector broadcast(const Vec4 *v) {
    const float *at = (const float *)v;
    return (Vector){splat(at[0]), splat(at[1]), splat(at[2]), splat(at[3])};
}

/* Within each four lanes. */
INLINE Vector transpose(Vector v) {
    const U xz_low = even_lanes((U)v.x, (U)v.y);
    const U yw_low = odd_lanes((U)v.x, (U)v.y);
    const U xz_high = even_lanes((U)v.z, (U)v.w);
    const U yw_high = odd_lanes((U)v.z, (U)v.w);
    return (Vector){(F)even_lanes(xz_low, xz_high), (F)even_lanes(yw_low, yw_high),
                    (F)odd_lanes(xz_low, xz_high), (F)odd_lanes(yw_low, yw_high)};
}

INLINE F load_every_fourth(const Vec4 *values) {
    return (F)load_block((const uint32_t *)values, 16);
}

INLINE Vector load_vector(const Vec4 *values) {
    return transpose((Vector){load_every_fourth(values), load_every_fourth(values + 1),
                              load_every_fourth(values + 2), load_every_fourth(values + 3)});
}

/* To every `step`th Vec4. */
INLINE void store_vector(Vec4 *values, ptrdiff_t step, Vector v) {
    const Vector rows = transpose(v);
    store_block((uint32_t *)values, 16 * step, (U)rows.x);
    store_block((uint32_t *)(values + step), 16 * step, (U)rows.y);
    store_block((uint32_t *)(values + 2 * step), 16 * step, (U)rows.z);
    store_block((uint32_t *)(values + 3 * step), 16 * step, (U)rows.w);
}

INLINE F dot3(Vector a, Vector b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

INLINE F dot4(Vector a, Vector b) {
    return dot3(a, b) + a.w * b.w;
}

/* These three leave w as the first argument's. */
INLINE Vector add3(Vector a, Vector b) {
    return (Vector){a.x + b.x, a.y + b.y, a.z + b.z, a.w};
}

INLINE Vector multiply3(Vector a, Vector b) {
    return (Vector){a.x * b.x, a.y * b.y, a.z * b.z, a.w};
}

INLINE Vector scale3(Vector v, F factor) {
    return (Vector){v.x * factor, v.y * factor, v.z * factor, v.w};
}

/* 0 for a length of 0, so that a vector with no direction stays as it is. */
INLINE F inverse_length(F length) {
    return keep_where(length > 0, 1 / length);
}

INLINE Vector normalize3(Vector v) {
    return scale3(v, inverse_length(sqrt_f(dot3(v, v))));
}

INLINE Vector saturate(Vector v) {
    return (Vector){clamp(v.x, 0, 1), clamp(v.y, 0, 1), clamp(v.z, 0, 1), clamp(v.w, 0, 1)};
}

INLINE Vector matrix_row(const Matrix *matrix, int32_t row) {
    const float *at = (const float *)matrix->columns + row;
    return (Vector){splat(at[0]), splat(at[4]), splat(at[8]), splat(at[12])};
}

INLINE Vector transform(const Matrix *m, Vector v) {
    return (Vector){dot4(matrix_row(m, 0), v), dot4(matrix_row(m, 1), v), dot4(matrix_row(m, 2), v),
                    dot4(matrix_row(m, 3), v)};
}

INLINE Vector transform3(const Matrix *m, Vector v) {
    return (Vector){dot3(matrix_row(m, 0), v), dot3(matrix_row(m, 1), v), dot3(matrix_row(m, 2), v),
                    v.w};
}

enum { MAX_GROUPS = STAGE_RUN / LANES };

/* LANES vertices on their way through the stages. */
typedef struct VertexGroup {
    const VertexPlan *plan;
    const StageData *data;
    ptrdiff_t first;
    Vector object, eye, normal;
} VertexGroup;

INLINE Vector load_input(const VertexGroup *group, Attribute attribute) {
    const StageData *data = group->data;
    return data->varying >> attribute & 1 ? load_vector(data->columns[attribute] + group->first)
                                          : broadcast(&data->current[attribute]);
}

INLINE void store_slot(const VertexGroup *group, int32_t slot, Vector value) {
    const ptrdiff_t stride = group->plan->stride;
    store_vector(group->data->vertices + group->first * stride + slot, stride, value);
}

/* The eye coordinates over their w. */
INLINE Vector eye_point(const VertexGroup *group) {
    return scale3(group->eye, 1 / group->eye.w);
}

#endif
