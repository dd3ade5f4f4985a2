#include "gl_subset/api/convert.h"

#include "backend/float_mode.h"

#define UBYTES_4(c) (c) / 255.0f, ((c) + 1) / 255.0f, ((c) + 2) / 255.0f, ((c) + 3) / 255.0f
#define UBYTES_16(c) UBYTES_4(c), UBYTES_4((c) + 4), UBYTES_4((c) + 8), UBYTES_4((c) + 12)
#define UBYTES_64(c) UBYTES_16(c), UBYTES_16((c) + 16), UBYTES_16((c) + 32), UBYTES_16((c) + 48)

const float normalized_ubytes[] = {UBYTES_64(0), UBYTES_64(64), UBYTES_64(128), UBYTES_64(192)};

/* Volatile operands and results keep the arithmetic between the changes of mode. */
static float shielded_quotient(double dividend, double divisor) {
    const FloatMode callers = float_mode_enter();
    const volatile double operand = dividend;
    const volatile float result = (float)(operand / divisor);
    float_mode_leave(callers);
    return result;
}

float double_to_float_shielded(double x) {
    return shielded_quotient(x, 1.0);
}

double float_to_double(float x) {
    const FloatMode callers = float_mode_enter();
    const volatile float operand = x;
    const volatile double result = operand;
    float_mode_leave(callers);
    return result;
}

float normalize_int(GLint c) {
    return shielded_quotient(2.0 * c + 1.0, UINT32_MAX);
}

float normalize_uint(GLuint c) {
    return shielded_quotient(c, UINT32_MAX);
}

GLint double_to_int(double x) {
    if (!(x > INT32_MIN && x < INT32_MAX)) {
        return x > 0 ? INT32_MAX : x < 0 ? INT32_MIN : 0;
    }
    const GLint whole = (GLint)x;
    const double rest = x - whole;
    return whole + (rest >= 0.5) - (rest <= -0.5);
}

GLint color_to_int(double c) {
    return c == 0 ? 0 : double_to_int((c * UINT32_MAX - 1) / 2);
}
