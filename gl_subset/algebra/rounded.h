/* Keeps account of what was rounded on the way to a matrix: RawMatrix.rounded. */
#ifndef GL_SUBSET_ALGEBRA_ROUNDED_H
#define GL_SUBSET_ALGEBRA_ROUNDED_H

#include "gl_subset/algebra/matrix.h"

/* Of the product a * b, from those of its factors. */
Matrix rounded_in_product(const Matrix *a, const Matrix *in_a, const Matrix *b, const Matrix *in_b);

/* `plane` is a row that was multiplied by the matrix's inverse. */
Vec4 rounded_in_plane(Vec4 plane, const Matrix *matrix, const Matrix *in_matrix);

Matrix rounded_in_rotation(float degrees, Vec4 axis);

/* `projection` is the frustum or the box with those sides. */
Matrix rounded_in_projection(const Matrix *projection, Volume volume);

#endif
