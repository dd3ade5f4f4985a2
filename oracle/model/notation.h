/* The types and the functions of "Notation" in docs/reference/arithmetic.md. */
#ifndef ORACLE_MODEL_NOTATION_H
#define ORACLE_MODEL_NOTATION_H

#include <math.h>
#include <stdbool.h>

#include "backend/compare.h"
#include "backend/scalar.h"

enum { RED, GREEN, BLUE, ALPHA, CHANNELS };

/* Each component runs from 0 to 255. */
typedef struct ModelColor {
    float c[CHANNELS];
} ModelColor;

static inline float lerp(float a, float b, float weight) {
    return a + (b - a) * weight;
}

static inline float unit(float component) {
    return component * (1.0f / 255.0f);
}

static inline float clamp_component(float component) {
    return clamp_float(component, 0.0f, 255.0f);
}

static inline uint8_t round_component(float component) {
    return (uint8_t)round_float(clamp_component(component));
}

static inline uint8_t byte_of(uint32_t pixel, int channel) {
    return (uint8_t)(pixel >> 8 * channel);
}

static inline ModelColor color_from_pixel(uint32_t pixel) {
    return (ModelColor){
        {byte_of(pixel, 0), byte_of(pixel, 1), byte_of(pixel, 2), byte_of(pixel, 3)}};
}

static inline ModelColor color_from_state(const float c[CHANNELS]) {
    return (ModelColor){{c[RED] * 255.0f, c[GREEN] * 255.0f, c[BLUE] * 255.0f, c[ALPHA] * 255.0f}};
}

static inline ModelColor lerp_color(ModelColor a, ModelColor b, float weight) {
    for (int i = 0; i < CHANNELS; i++) {
        a.c[i] = lerp(a.c[i], b.c[i], weight);
    }
    return a;
}

static inline bool passes(Compare func, uint32_t incoming, uint32_t stored) {
    const Compare relation = incoming < stored    ? COMPARE_LESS
                             : incoming == stored ? COMPARE_EQUAL
                                                  : COMPARE_GREATER;
    return (func & relation) != 0;
}

/* x is positive and normal. frexpf and ldexpf only move the exponent, so they are exact. */
static inline float log2_polynomial(float x) {
    int exponent;
    const float t = 2.0f * frexpf(x, &exponent) - 1.0f;
    const float high = 0.41178835f + t * (-0.18918746f + t * 0.04340591f);
    return (float)(exponent - 1) + t * (1.44177538f + t * (-0.70778219f + t * high));
}

/* x lies in [-64, 0]. */
static inline float exp2_polynomial(float x) {
    const float n = floorf(x);
    const float t = x - n;
    const float high = 0.24152036f + t * (0.05179315f + t * 0.01367753f);
    return ldexpf(1.0f + t * (0.69300897f + t * high), (int)n);
}

#endif
