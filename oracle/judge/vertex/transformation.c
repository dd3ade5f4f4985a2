#include "oracle/judge/vertex/transformation.h"

/* Two implementations each round. */
#define CHAIN_ERROR (2 * STEP_ERROR)

InexactMatrix inexact_matrix(const RawMatrix *matrix) {
    InexactMatrix result;
    for (int i = 0; i < 16; i++) {
        result.rows[i % 4].at[i / 4] =
            (Inexact){matrix->columns[i / 4][i % 4], CHAIN_ERROR * matrix->rounded[i / 4][i % 4]};
    }
    return result;
}

InexactVector inexact_vector(const RawVector *vector) {
    InexactVector result;
    for (int i = 0; i < 4; i++) {
        result.at[i] = (Inexact){vector->value[i], CHAIN_ERROR * vector->rounded[i]};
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

static Inexact cofactor(const InexactMatrix *m, int row, int column) {
    InexactVector rest[3] = {0};
    for (int i = 0; i < 3; i++) {
        for (int j = 0; j < 3; j++) {
            rest[i].at[j] = m->rows[i + (i >= row)].at[j + (j >= column)];
        }
    }
    const InexactVector across = cross_product(rest[0], rest[1]);
    const Inexact minor = inexact_dot(&rest[2], &across, 3);
    return (row + column) % 2 ? inexact_negate(minor) : minor;
}

InexactMatrix inverse_transpose(const InexactMatrix *m, bool rescales) {
    InexactMatrix result;
    for (int i = 0; i < 16; i++) {
        result.rows[i / 4].at[i % 4] = cofactor(m, i / 4, i % 4);
    }
    const Inexact determinant = inexact_dot(&m->rows[3], &result.rows[3], 4);
    Inexact divisor = determinant;
    if (rescales && fabs(determinant.value) > determinant.error) {
        const InexactVector third = column_of(&result, 2);
        divisor = inexact_length(&third);
        divisor.value = copysign(divisor.value, determinant.value);
    }
    for (int i = 0; i < 16; i++) {
        result.rows[i / 4].at[i % 4] = inexact_divide(result.rows[i / 4].at[i % 4], divisor);
    }
    return result;
}

Vec4 gains_in_clip_coordinates(Vec4 plane, const RawMatrix *projection) {
    const InexactMatrix matrix = inexact_matrix(projection);
    const InexactMatrix back = inverse_transpose(&matrix, false);
    Vec4 gains = {0};
    for (int clip = 0; clip < 4; clip++) {
        double factor = 0;
        for (int i = 0; i < 4; i++) {
            factor += fabs(back.rows[clip].at[i].value * plane[i]);
        }
        for (int eye = 0; eye < 4; eye++) {
            gains[eye] += (float)fabs(factor * matrix.rows[clip].at[eye].value);
        }
    }
    return gains;
}
