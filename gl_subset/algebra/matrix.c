#include "gl_subset/algebra/matrix.h"

#include <math.h>

#include "gl_subset/algebra/angle.h"
#include "gl_subset/algebra/vec4.h"

typedef struct Triple {
    double x, y, z;
} Triple;

static Triple triple(Vec4 v) {
    return (Triple){v[0], v[1], v[2]};
}

static Triple cross(Triple a, Triple b) {
    return (Triple){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static double dot(Triple a, Triple b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static Vec4 column(double x, double y, double z, double w) {
    return (Vec4){(float)x, (float)y, (float)z, (float)w};
}

bool matrix_is_identity(const Matrix *matrix) {
    const Matrix identity = MATRIX_IDENTITY;
    Lanes4 same = matrix->columns[0] == identity.columns[0];
    for (int i = 1; i < 4; i++) {
        same &= matrix->columns[i] == identity.columns[i];
    }
    return all_lanes(same);
}

Matrix matrix_rotation(float degrees, float axis_x, float axis_y, float axis_z) {
    const Triple axis = {axis_x, axis_y, axis_z};
    const double length = sqrt(dot(axis, axis));
    if (length == 0) {
        return MATRIX_IDENTITY;
    }
    const double x = axis.x / length;
    const double y = axis.y / length;
    const double z = axis.z / length;
    const Direction turn = direction_of_angle(degrees);
    const double c = turn.cosine;
    const double s = turn.sine;
    const double k = 1 - c;
    return (Matrix){{
        column(x * x * k + c, x * y * k + z * s, x * z * k - y * s, 0),
        column(x * y * k - z * s, y * y * k + c, y * z * k + x * s, 0),
        column(x * z * k + y * s, y * z * k - x * s, z * z * k + c, 0),
        {0, 0, 0, 1},
    }};
}

Matrix matrix_frustum(Volume v) {
    const Triple size = {v.right - v.left, v.top - v.bottom, v.far - v.near};
    return (Matrix){{
        column(2 * v.near / size.x, 0, 0, 0),
        column(0, 2 * v.near / size.y, 0, 0),
        column((v.right + v.left) / size.x, (v.top + v.bottom) / size.y, -(v.far + v.near) / size.z,
               -1),
        column(0, 0, -2 * v.far * v.near / size.z, 0),
    }};
}

Matrix matrix_ortho(Volume v) {
    const Triple size = {v.right - v.left, v.top - v.bottom, v.far - v.near};
    return (Matrix){{
        column(2 / size.x, 0, 0, 0),
        column(0, 2 / size.y, 0, 0),
        column(0, 0, -2 / size.z, 0),
        column(-(v.right + v.left) / size.x, -(v.top + v.bottom) / size.y,
               -(v.far + v.near) / size.z, 1),
    }};
}

Matrix matrix_for_normals(const Matrix *modelview, bool rescale) {
    const Triple a = triple(modelview->columns[0]);
    const Triple b = triple(modelview->columns[1]);
    const Triple c = triple(modelview->columns[2]);
    const Triple cofactors[3] = {cross(b, c), cross(c, a), cross(a, b)};
    const double determinant = dot(a, cofactors[0]);
    const double divisor =
        rescale ? copysign(sqrt(dot(cofactors[2], cofactors[2])), determinant) : determinant;
    const double scale = divisor != 0 ? 1 / divisor : 1;
    Matrix result = {0};
    for (int i = 0; i < 3; i++) {
        const Triple v = cofactors[i];
        result.columns[i] = column(v.x * scale, v.y * scale, v.z * scale, 0);
    }
    return result;
}

/* The cofactors of one column, for each row. */
static void column_cofactors(const Matrix *matrix, int skipped, double cofactors[4]) {
    Triple rows[4];
    for (int row = 0; row < 4; row++) {
        rows[row] = (Triple){matrix->columns[skipped < 1 ? 1 : 0][row],
                             matrix->columns[skipped < 2 ? 2 : 1][row],
                             matrix->columns[skipped < 3 ? 3 : 2][row]};
    }
    for (int row = 0; row < 4; row++) {
        const double minor =
            dot(rows[row < 1 ? 1 : 0], cross(rows[row < 2 ? 2 : 1], rows[row < 3 ? 3 : 2]));
        cofactors[row] = (row + skipped) % 2 ? -minor : minor;
    }
}

Vec4 matrix_transform_plane(const Matrix *matrix, const double plane[4]) {
    double sums[4] = {0};
    double determinant = 0;
    for (int j = 0; j < 4; j++) {
        double cofactors[4];
        column_cofactors(matrix, j, cofactors);
        determinant += matrix->columns[j][0] * cofactors[0];
        for (int i = 0; i < 4; i++) {
            sums[i] += plane[j] * cofactors[i];
        }
    }
    const double divisor = determinant != 0 ? determinant : 1;
    return column(sums[0] / divisor, sums[1] / divisor, sums[2] / divisor, sums[3] / divisor);
}
