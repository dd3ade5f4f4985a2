/* Real numbers, each with a bound on how far from it a driver's binary32 arithmetic may land. */
#ifndef ORACLE_JUDGE_VERTEX_INEXACT_H
#define ORACLE_JUDGE_VERTEX_INEXACT_H

#include <math.h>
#include <stdbool.h>

#include "backend/primitive.h"
#include "oracle/judge/range/range.h"

/* The relative error of one step, which may round twice. */
#define STEP_ERROR 0x1p-23
/* The error of what is undefined. It is finite, so that 0 times it is 0. */
#define BOUNDLESS 0x1p30

typedef struct Inexact {
    double value, error;
} Inexact;

typedef struct InexactVector {
    Inexact at[4];
} InexactVector;

static inline Inexact exactly(double value) {
    return (Inexact){value, 0};
}

static inline InexactVector exact_vector(Vec4 v) {
    return (InexactVector){{exactly(v[0]), exactly(v[1]), exactly(v[2]), exactly(v[3])}};
}

static inline Range inexact_range(Inexact a) {
    return range_around(a.value, a.error);
}

static inline Inexact inexact_within(Range range) {
    return (Inexact){(range.low + range.high) / 2, (range.high - range.low) / 2};
}

static inline Inexact inexact_clamp(Inexact a, double low, double high) {
    return inexact_within(range_clamp(inexact_range(a), low, high));
}

static inline bool is_binary32(double value) {
    return (float)value == value;
}

/* The result of a step whose operands put it within `inherited` of `value`. */
static inline Inexact after_step(double value, double inherited) {
    const bool is_exact = inherited == 0 && is_binary32(value);
    return (Inexact){value, is_exact ? 0 : inherited + STEP_ERROR * fabs(value)};
}

static inline double error_of_product(Inexact a, Inexact b) {
    return fabs(a.value) * b.error + a.error * (fabs(b.value) + b.error);
}

static inline Inexact inexact_negate(Inexact a) {
    return (Inexact){-a.value, a.error};
}

static inline Inexact inexact_add(Inexact a, Inexact b) {
    return after_step(a.value + b.value, a.error + b.error);
}

static inline Inexact inexact_subtract(Inexact a, Inexact b) {
    return inexact_add(a, inexact_negate(b));
}

static inline Inexact inexact_multiply(Inexact a, Inexact b) {
    return after_step(a.value * b.value, error_of_product(a, b));
}

static inline Inexact inexact_divide(Inexact a, Inexact b) {
    if (!(fabs(b.value) > 2 * b.error)) {
        return (Inexact){0, BOUNDLESS};
    }
    const double quotient = a.value / b.value;
    return after_step(quotient, (a.error + fabs(quotient) * b.error) / (fabs(b.value) - b.error));
}

static inline bool dot_is_exact(const InexactVector *a, const InexactVector *b, int count) {
    double sum = 0;
    for (int i = 0; i < count; i++) {
        const double term = a->at[i].value * b->at[i].value;
        sum += term;
        if (!is_binary32(term) || !is_binary32(sum)) {
            return false;
        }
    }
    return true;
}

/* Of the first `count` components. Terms that cancel leave their rounding behind. */
static inline Inexact inexact_dot(const InexactVector *a, const InexactVector *b, int count) {
    double sum = 0, terms = 0, inherited = 0;
    for (int i = 0; i < count; i++) {
        const double term = a->at[i].value * b->at[i].value;
        sum += term;
        terms += fabs(term);
        inherited += error_of_product(a->at[i], b->at[i]);
    }
    const bool is_exact = inherited == 0 && dot_is_exact(a, b, count);
    return (Inexact){sum, is_exact ? 0 : inherited + STEP_ERROR * terms};
}

/* k0 + k1 x + k2 x^2, by which lights and points are attenuated. */
static inline Inexact quadratic_at(const float k[3], Inexact x) {
    const InexactVector powers = {{exactly(1), x, inexact_multiply(x, x)}};
    const InexactVector factors = exact_vector((Vec4){k[0], k[1], k[2]});
    return inexact_dot(&factors, &powers, 3);
}

/* Section 2.1.1 leaves open what a NaN or an infinity gives. */
static inline InexactVector or_anything(InexactVector v) {
    for (int i = 0; i < 4; i++) {
        v.at[i] = isfinite(v.at[i].value) ? v.at[i] : (Inexact){0, BOUNDLESS};
    }
    return v;
}

/* The rest take the first three components, and leave the fourth 0. */

static inline Inexact inexact_length(const InexactVector *v) {
    double squares = 0, errors = 0;
    for (int i = 0; i < 3; i++) {
        squares += v->at[i].value * v->at[i].value;
        errors += v->at[i].error;
    }
    return after_step(sqrt(squares), errors);
}

static inline InexactVector inexact_scale(const InexactVector *v, Inexact factor) {
    return (InexactVector){{inexact_multiply(v->at[0], factor), inexact_multiply(v->at[1], factor),
                            inexact_multiply(v->at[2], factor)}};
}

static inline InexactVector inexact_sum(const InexactVector *a, const InexactVector *b) {
    return (InexactVector){{inexact_add(a->at[0], b->at[0]), inexact_add(a->at[1], b->at[1]),
                            inexact_add(a->at[2], b->at[2])}};
}

/* A vector that may be zero may point anywhere. */
static inline InexactVector inexact_unit(const InexactVector *v) {
    const Inexact length = inexact_length(v);
    return length.value > 2 * length.error ? inexact_scale(v, inexact_divide(exactly(1), length))
                                           : (InexactVector){{{0, 1}, {0, 1}, {0, 1}}};
}

/* The point that homogeneous coordinates stand for. */
static inline InexactVector inexact_point(const InexactVector *v) {
    return inexact_scale(v, inexact_divide(exactly(1), v->at[3]));
}

#endif
