#include "oracle/judge/vertex/generation_range.h"

static bool is_identity(const RawMatrix *matrix) {
    bool same = true;
    for (int i = 0; i < 16; i++) {
        same &= matrix->columns[i / 4][i % 4] == (i / 4 == i % 4 ? 1.0f : 0.0f) &&
                matrix->rounded[i / 4][i % 4] == 0;
    }
    return same;
}

void coordinate_source_init(CoordinateSource *source, const RawUnit *unit) {
    source->unit = unit;
    for (int i = 0; i < 4; i++) {
        source->planes[i] = inexact_vector(&unit->planes[i]);
    }
    source->has_matrix = !is_identity(&unit->matrix);
    source->matrix = inexact_matrix(&unit->matrix);
}

/* A vertex at infinity is a direction already. */
static InexactVector reflection(const InexactVector *eye, const InexactVector *normal) {
    const InexactVector towards = inexact_scale(eye, exactly(eye->at[3].value < 0 ? -1 : 1));
    const InexactVector u = inexact_unit(&towards);
    const InexactVector turn =
        inexact_scale(normal, inexact_multiply(exactly(-2), inexact_dot(normal, &u, 3)));
    return inexact_sum(&u, &turn);
}

/* r / m is half of a unit vector, so at the pole it may lie anywhere on the map. */
static Inexact sphere_coordinate(InexactVector r, int index) {
    r.at[2] = inexact_add(r.at[2], exactly(1));
    return inexact_add(inexact_multiply(inexact_unit(&r).at[index], exactly(0.5)), exactly(0.5));
}

InexactVector texture_coordinates(const CoordinateSource *source, InexactVector strq,
                                  const InexactVector *object, const InexactVector *eye,
                                  const InexactVector *normal) {
    for (int i = 0; i < 4; i++) {
        switch (source->unit->modes[i]) {
        case GENERATES_NOTHING:
            break;
        case GENERATES_OBJECT_LINEAR:
            strq.at[i] = inexact_dot(&source->planes[i], object, 4);
            break;
        case GENERATES_EYE_LINEAR:
            strq.at[i] = inexact_dot(&source->planes[i], eye, 4);
            break;
        case GENERATES_SPHERE_MAP:
            strq.at[i] = sphere_coordinate(reflection(eye, normal), i);
            break;
        case GENERATES_REFLECTION_MAP:
            strq.at[i] = reflection(eye, normal).at[i];
            break;
        case GENERATES_NORMAL_MAP:
            strq.at[i] = normal->at[i];
        }
    }
    return source->has_matrix ? transformed(&source->matrix, &strq) : strq;
}
