/* Conversions between GL's number types (GL 1.5, table 2.9 and section 6.1.2).
 *
 * Each gives the correctly rounded result in any float mode, without reading the mode, which would
 * cost more than the rest of a glVertex call. */
#ifndef GL_SUBSET_API_CONVERT_H
#define GL_SUBSET_API_CONVERT_H

#include <stdint.h>
#include <string.h>

#include "gl_subset/api/opengl.h"

enum { FIXED_ONE = 1 << 16 };

/* The cases that do need the default mode. */
float double_to_float_shielded(double x);
double float_to_double(float x);
float normalize_int(GLint c);
float normalize_uint(GLuint c);

/* Rounds the significand as an integer, so that the cast which follows is exact. */
static inline float double_to_float(double x) {
    const int dropped_bits = 52 - 23;
    const uint64_t dropped = (UINT64_C(1) << dropped_bits) - 1;
    uint64_t bits;
    memcpy(&bits, &x, sizeof bits);
    const int exponent = (int)(bits >> 52 & 0x7ff) - 1023;
    if (__builtin_expect((exponent < -126 || exponent > 126) && bits << 1 != 0, 0)) {
        return double_to_float_shielded(x);
    }
    bits = (bits + dropped / 2 + (bits >> dropped_bits & 1)) & ~dropped;
    memcpy(&x, &bits, sizeof x);
    return (float)x;
}

static inline float int_to_float(GLint x) {
    const GLint exact = 1 << 24;
    return __builtin_expect(x >= -exact && x <= exact, 1) ? (float)x : double_to_float_shielded(x);
}

static inline float fixed_to_float(GLfixed x) {
    return int_to_float(x) * (1.0f / FIXED_ONE);
}

static inline double fixed_to_double(GLfixed x) {
    return x * (1.0 / FIXED_ONE);
}

extern const float normalized_ubytes[UINT8_MAX + 1] __attribute__((visibility("hidden")));

static inline float normalize_ubyte(GLubyte c) {
    return normalized_ubytes[c];
}

/* These quotients lie too far from a binary32 tie for a double's last bit to matter. */
static inline float normalize_byte(GLbyte c) {
    return double_to_float((2 * c + 1) / (double)UINT8_MAX);
}

static inline float normalize_ushort(GLushort c) {
    return double_to_float(c / (double)UINT16_MAX);
}

static inline float normalize_short(GLshort c) {
    return double_to_float((2 * c + 1) / (double)UINT16_MAX);
}

/* To the nearest integer, halves away from zero. It saturates, and NaN gives 0. */
GLint double_to_int(double x);

/* The inverse of normalize_int(), which queries apply to colours, normals and depths. */
GLint color_to_int(double c);

static inline GLfixed double_to_fixed(double x) {
    return double_to_int(x * FIXED_ONE);
}

/* An enum that was passed as a float. What no enum can be gives a value that no call accepts. */
static inline GLenum float_to_enum(float x) {
    return x >= 0.0f && x <= (float)(1 << 24) ? (GLenum)x : UINT32_MAX;
}

#endif
