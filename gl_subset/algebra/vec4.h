/* Operations on one vertex's vectors. */
#ifndef GL_SUBSET_ALGEBRA_VEC4_H
#define GL_SUBSET_ALGEBRA_VEC4_H

#include <math.h>
#include <stdbool.h>

#include "backend/primitive.h"

/* What comparing two Vec4s gives: all ones or all zeros for each component. */
typedef int32_t Lanes4 __attribute__((vector_size(16)));

/* A bit for each component. */
static inline uint32_t lane_bits(Lanes4 lanes) {
#if defined(__x86_64__)
    return (uint32_t)__builtin_ia32_movmskps((Vec4)lanes);
#else
    return (uint32_t)((lanes[0] & 1) | (lanes[1] & 2) | (lanes[2] & 4) | (lanes[3] & 8));
#endif
}

static inline bool all_lanes(Lanes4 lanes) {
    return lane_bits(lanes) == 0xf;
}

static inline Vec4 vec4_load(const float values[4]) {
    return (Vec4){values[0], values[1], values[2], values[3]};
}

static inline Vec4 vec4_select(Lanes4 lanes, Vec4 set, Vec4 clear) {
    return (Vec4)((lanes & (Lanes4)set) | (~lanes & (Lanes4)clear));
}

/* To [0, 1]. NaN becomes 0. */
static inline Vec4 vec4_saturate(Vec4 v) {
    const Vec4 one = {1, 1, 1, 1};
    const Vec4 positive = (Vec4)((v > 0) & (Lanes4)v);
    return vec4_select(positive < one, positive, one);
}

static inline float vec4_dot(Vec4 a, Vec4 b) {
    const Vec4 terms = a * b;
    return terms[0] + terms[1] + terms[2] + terms[3];
}

static inline Vec4 vec4_cross(Vec4 a, Vec4 b) {
    return (Vec4){a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]};
}

/* Of x, y and z. */
static inline float vec4_length(Vec4 v) {
    return sqrtf(v[0] * v[0] + v[1] * v[1] + v[2] * v[2]);
}

/* From the origin to a homogeneous point. */
static inline float vec4_distance(Vec4 point) {
    return vec4_length(point) / fabsf(point[3]);
}

/* The direction of x, y and z, or zero if they have none. w becomes 0. */
static inline Vec4 vec4_normalize(Vec4 v) {
    const float length = vec4_length(v);
    return length > 0 ? (Vec4){v[0] / length, v[1] / length, v[2] / length, 0} : (Vec4){0};
}

#endif
