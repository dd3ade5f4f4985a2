/* Matrices, and what they do to vertices and planes (section 2.11). */
#ifndef ORACLE_JUDGE_VERTEX_TRANSFORMATION_H
#define ORACLE_JUDGE_VERTEX_TRANSFORMATION_H

#include "backend/raw_batch.h"
#include "oracle/judge/vertex/inexact.h"

typedef struct InexactMatrix {
    InexactVector rows[4];
} InexactMatrix;

InexactMatrix inexact_matrix(const RawMatrix *matrix);
InexactVector inexact_vector(const RawVector *vector);

/* Its errors cover a driver that applies the two in turn as well. */
InexactMatrix inexact_product(const InexactMatrix *a, const InexactMatrix *b);

static inline InexactVector transformed(const InexactMatrix *m, const InexactVector *v) {
    return (InexactVector){{inexact_dot(&m->rows[0], v, 4), inexact_dot(&m->rows[1], v, 4),
                            inexact_dot(&m->rows[2], v, 4), inexact_dot(&m->rows[3], v, 4)}};
}

/* A row that the inverse multiplies from the right is a column that this multiplies from the left.
 * To rescale is to make the inverse's third row a unit vector. A singular matrix gives boundless
 * errors. */
InexactMatrix inverse_transpose(const InexactMatrix *m, bool rescales);

/* A driver may take a plane to clip coordinates, where the terms of a clearance are larger and
 * cancel. For each eye coordinate, this is the sum of its factors in them. */
Vec4 gains_in_clip_coordinates(Vec4 plane, const RawMatrix *projection);

#endif
