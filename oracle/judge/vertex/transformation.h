/* Matrices, and what they do to vertices, normals and planes (section 2.11). */
#ifndef ORACLE_JUDGE_VERTEX_TRANSFORMATION_H
#define ORACLE_JUDGE_VERTEX_TRANSFORMATION_H

#include "backend/raw_batch.h"
#include "oracle/judge/vertex/inexact.h"

typedef struct InexactMatrix {
    InexactVector rows[4];
} InexactMatrix;

InexactMatrix inexact_matrix(const RawMatrix *matrix);

/* Its errors cover a driver that applies the two in turn as well. */
InexactMatrix inexact_product(const InexactMatrix *a, const InexactMatrix *b);

static inline InexactVector transformed(const InexactMatrix *m, const InexactVector *v) {
    return (InexactVector){{inexact_dot(&m->rows[0], v, 4), inexact_dot(&m->rows[1], v, 4),
                            inexact_dot(&m->rows[2], v, 4), inexact_dot(&m->rows[3], v, 4)}};
}

/* Section 2.11.3. A singular matrix gives boundless errors. So does one with perspective, for
 * which the formulas of that section disagree. */
InexactMatrix normal_transformation(const InexactMatrix *modelview, bool rescales);

/* These two went through a model-view matrix that is gone. The present one stands in for it. */
InexactVector eye_plane(Vec4 plane, const InexactMatrix *modelview);
InexactVector eye_position(Vec4 position, const InexactMatrix *modelview);

#endif
