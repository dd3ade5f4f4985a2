#include "oracle/judge/vertex/transformation.h"

/* Two implementations each round, and a chain of roundings adds up as a random walk does. */
#define CHAIN_ERROR (2 * STEP_ERROR)
/* Of a product with a matrix that was inverted first. */
#define INVERSE_ERROR (4 * STEP_ERROR)

InexactMatrix inexact_matrix(const RawMatrix *matrix) {
    InexactMatrix result;
    for (int i = 0; i < 16; i++) {
        result.rows[i % 4].at[i / 4] =
            (Inexact){matrix->columns[i / 4][i % 4], CHAIN_ERROR * matrix->rounded[i / 4][i % 4]};
    }
    return result;
}

static InexactVector column_of(const InexactMatrix *m, int i) {
    return (InexactVector){
        {m->rows[0].at[i], m->rows[1].at[i], m->rows[2].at[i], m->rows[3].at[i]}};
}

InexactMatrix inexact_product(const InexactMatrix *a, const InexactMatrix *b) {
    InexactMatrix result;
    for (int i = 0; i < 4; i++) {
        const InexactVector column = column_of(b, i);
        for (int row = 0; row < 4; row++) {
            result.rows[row].at[i] = inexact_dot(&a->rows[row], &column, 4);
        }
    }
    return result;
}

static InexactVector cross_product(InexactVector a, InexactVector b) {
    InexactVector result = {0};
    for (int i = 0; i < 3; i++) {
        const int j = (i + 1) % 3, k = (i + 2) % 3;
        result.at[i] = inexact_subtract(inexact_multiply(a.at[j], b.at[k]),
                                        inexact_multiply(a.at[k], b.at[j]));
    }
    return result;
}

static bool is_affine(const InexactMatrix *m) {
    const Inexact *last = m->rows[3].at;
    return last[0].value == 0 && last[1].value == 0 && last[2].value == 0;
}

/* A normal is a row, which the inverse multiplies from the right. */
InexactMatrix normal_transformation(const InexactMatrix *modelview, bool rescales) {
    InexactVector cofactors[3];
    for (int i = 0; i < 3; i++) {
        cofactors[i] =
            cross_product(column_of(modelview, (i + 1) % 3), column_of(modelview, (i + 2) % 3));
    }
    const InexactVector first = column_of(modelview, 0);
    const Inexact determinant = inexact_dot(&first, &cofactors[0], 3);
    Inexact divisor = determinant;
    if (rescales && fabs(determinant.value) > determinant.error) {
        divisor = inexact_length(&cofactors[2]);
        divisor.value = copysign(divisor.value, determinant.value);
    }
    divisor = is_affine(modelview) ? divisor : exactly(0);
    InexactMatrix result = {0};
    for (int i = 0; i < 9; i++) {
        result.rows[i % 3].at[i / 3] = inexact_divide(cofactors[i / 3].at[i % 3], divisor);
    }
    return result;
}

static double greatest_of_three(Vec4 v) {
    return max_double(fabsf(v[0]), max_double(fabsf(v[1]), fabsf(v[2])));
}

/* How far the eye may lie from its place among the objects. */
static double error_of_origin(const InexactMatrix *modelview) {
    const InexactVector origin = column_of(modelview, 3);
    const Inexact distance = inexact_length(&origin);
    return distance.error + STEP_ERROR * distance.value;
}

InexactVector eye_plane(Vec4 plane, const InexactMatrix *modelview) {
    const double size = greatest_of_three(plane);
    InexactVector result = exact_vector(plane);
    for (int i = 0; i < 3; i++) {
        result.at[i].error = INVERSE_ERROR * size;
    }
    result.at[3].error = INVERSE_ERROR * fabsf(plane[3]) + size * error_of_origin(modelview);
    return result;
}

/* A direction along an axis is most often one that was given so. */
InexactVector eye_position(Vec4 position, const InexactMatrix *modelview) {
    const double size = greatest_of_three(position);
    const double shift = fabsf(position[3]) * error_of_origin(modelview);
    InexactVector result = exact_vector(position);
    for (int i = 0; i < 3; i++) {
        result.at[i].error = (position[i] == 0 ? 0 : CHAIN_ERROR * size) + shift;
    }
    return result;
}
