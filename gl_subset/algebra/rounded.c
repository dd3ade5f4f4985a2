#include "gl_subset/algebra/rounded.h"

#include <math.h>

#include "gl_subset/algebra/vec4.h"

/* In degrees. How a greater angle becomes radians is a matter of its own. */
#define MODEST_ANGLE 1024.0f
/* An inverse is as good as if each column had been rounded this often. */
#define INVERSION_STEPS 2.0
/* For a plane that is undefined (section 2.12). */
#define ROUNDED_BEYOND_MEANING 0x1p60

static bool fits_binary32(double value) {
    return (float)value == value;
}

static double square(double value) {
    return value * value;
}

/* Of two squares. The errors of a few factors add up by chance. A long chain is most often a loop,
 * whose factor errs the same way each time, so there the roots come to add up. */
static double combined(double so_far, double of_factor) {
    return so_far + of_factor + fmin(2 * sqrt(so_far * of_factor), so_far / 8);
}

Matrix rounded_in_product(const Matrix *a, const Matrix *in_a, const Matrix *b,
                          const Matrix *in_b) {
    Matrix result;
    for (int i = 0; i < 16; i++) {
        const int column = i / 4, row = i % 4;
        double from_a = 0, from_b = 0, terms = 0, sum = 0;
        bool is_exact = true;
        for (int k = 0; k < 4; k++) {
            const double left = a->columns[k][row], right = b->columns[column][k];
            from_a += square(in_a->columns[k][row] * right);
            from_b += square(left * in_b->columns[column][k]);
            terms += square(left * right);
            sum += left * right;
            is_exact &= fits_binary32(left * right) && fits_binary32(sum);
        }
        result.columns[column][row] =
            (float)sqrt(combined(from_a, from_b) + (is_exact ? 0 : terms));
    }
    return result;
}

static double squared_length(Vec4 v) {
    return square(v[0]) + square(v[1]) + square(v[2]);
}

/* An error E in the matrix moves the plane by -plane * E * inverse. */
Vec4 rounded_in_plane(Vec4 plane, const Matrix *matrix, const Matrix *in_matrix) {
    double sums[4] = {0};
    bool is_singular = false;
    for (int j = 0; j < 4; j++) {
        const Vec4 column = matrix->columns[j];
        const Vec4 inverse_row =
            matrix_transform_plane(matrix, (const double[]){j == 0, j == 1, j == 2, j == 3});
        double moved = square(INVERSION_STEPS) * (squared_length(plane) * squared_length(column) +
                                                  square((double)plane[3] * column[3]));
        for (int i = 0; i < 4; i++) {
            moved += square((double)plane[i] * in_matrix->columns[j][i]);
        }
        for (int i = 0; i < 4; i++) {
            sums[i] += moved * square(inverse_row[i]);
        }
        is_singular |= !(fabsf(vec4_dot(inverse_row, column) - 1) < 0.5f);
    }
    Vec4 result;
    for (int i = 0; i < 4; i++) {
        result[i] = (float)fmin(is_singular ? INFINITY : sqrt(sums[i]), ROUNDED_BEYOND_MEANING);
    }
    return result;
}

/* The sine and the cosine err with the radians. An element that has neither in it stays 0. */
Matrix rounded_in_rotation(float degrees, Vec4 axis) {
    const float size = 1 + fminf(fabsf(degrees), MODEST_ANGLE) * (float)(M_PI / 180 / 2);
    Matrix result = {0};
    for (int i = 0; i < 9 && degrees != 0; i++) {
        const int column = i / 3, row = i % 3;
        const bool turns =
            row == column || axis[3 - row - column] != 0 || (axis[row] != 0 && axis[column] != 0);
        result.columns[column][row] = turns ? size : 0;
    }
    return result;
}

/* Sides that are rounded before they are subtracted lose more. */
static double cancellation(double low, double high) {
    return fits_binary32(low) && fits_binary32(high) ? 1
                                                     : (fabs(low) + fabs(high)) / fabs(high - low);
}

/* A quotient whose last twelve bits are zeros came out even. */
static bool is_short(float value) {
    int exponent;
    const float scaled = ldexpf(frexpf(value, &exponent), 12);
    return scaled == floorf(scaled);
}

Matrix rounded_in_projection(const Matrix *projection, Volume v) {
    const double losses[4] = {cancellation(v.left, v.right), cancellation(v.bottom, v.top),
                              cancellation(v.near, v.far), 0};
    Matrix result;
    for (int i = 0; i < 16; i++) {
        const float element = projection->columns[i / 4][i % 4];
        result.columns[i / 4][i % 4] =
            is_short(element) && losses[i % 4] == 1 ? 0 : (float)(fabsf(element) * losses[i % 4]);
    }
    return result;
}
