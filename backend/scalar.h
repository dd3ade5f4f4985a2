/* The scalar notation of docs/reference/arithmetic.md. How it treats NaN and ties is part of the
 * result, so both sides of the contract use these and not libm's. */
#ifndef BACKEND_SCALAR_H
#define BACKEND_SCALAR_H

#include <stdint.h>

#include "backend/image.h"

/* Both give b when either is NaN. */
static inline float min_float(float a, float b) {
    return a < b ? a : b;
}

static inline float max_float(float a, float b) {
    return a > b ? a : b;
}

/* NaN becomes low. */
static inline float clamp_float(float x, float low, float high) {
    return min_float(max_float(x, low), high);
}

static inline int32_t min_int(int32_t a, int32_t b) {
    return a < b ? a : b;
}

static inline int32_t max_int(int32_t a, int32_t b) {
    return a > b ? a : b;
}

static inline int32_t clamp_int(int32_t x, int32_t low, int32_t high) {
    return min_int(max_int(x, low), high);
}

/* To nearest, ties to even; x must fit. The compiler makes this one or two instructions. */
static inline int32_t round_float(float x) {
    return (int32_t)__builtin_lrintf(x);
}

/* A colour component or a depth in [0, 1], as a fragment with that value would store it. */
static inline uint8_t color_to_byte(float component) {
    return (uint8_t)round_float(clamp_float(component * 255.0f, 0.0f, 255.0f));
}

static inline uint32_t depth_to_fixed(float depth) {
    return (uint32_t)round_float(clamp_float(depth * (float)DEPTH_MAX, 0.0f, (float)DEPTH_MAX));
}

#endif
