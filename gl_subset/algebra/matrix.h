/* Four-by-four matrices, in the order of operations that docs/reference/vertices.md gives. */
#ifndef GL_SUBSET_ALGEBRA_MATRIX_H
#define GL_SUBSET_ALGEBRA_MATRIX_H

#include <stdbool.h>

#include "backend/primitive.h"

typedef struct Matrix {
    Vec4 columns[4];
} Matrix;

#define MATRIX_IDENTITY ((Matrix){{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}, {0, 0, 0, 1}}})

/* The sides of a view volume. */
typedef struct Volume {
    double left, right, bottom, top, near, far;
} Volume;

static inline Vec4 matrix_apply(const Matrix *matrix, Vec4 v) {
    const Vec4 *columns = matrix->columns;
    return columns[0] * v[0] + columns[1] * v[1] + columns[2] * v[2] + columns[3] * v[3];
}

static inline Matrix matrix_multiply(const Matrix *a, const Matrix *b) {
    return (Matrix){{matrix_apply(a, b->columns[0]), matrix_apply(a, b->columns[1]),
                     matrix_apply(a, b->columns[2]), matrix_apply(a, b->columns[3])}};
}

bool matrix_is_identity(const Matrix *matrix);

/* The identity when the axis has no length. Multiples of 90 degrees are exact. */
Matrix matrix_rotation(float degrees, float x, float y, float z);
Matrix matrix_frustum(Volume volume);
Matrix matrix_ortho(Volume volume);

/* These two treat a singular matrix as if its determinant were 1. */

/* What transforms normals: the inverse transpose of the upper left three by three. */
Matrix matrix_for_normals(const Matrix *modelview, bool rescale);

/* The row vector times the matrix's inverse. */
Vec4 matrix_transform_plane(const Matrix *matrix, const double plane[4]);

#endif
