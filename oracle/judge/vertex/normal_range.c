#include "oracle/judge/vertex/normal_range.h"

static InexactMatrix upper_left(InexactMatrix m) {
    for (int i = 0; i < 4; i++) {
        m.rows[i].at[3] = m.rows[3].at[i] = exactly(i == 3);
    }
    return m;
}

/* The ways agree, unless the matrix has perspective. */
NormalRule normal_rule(const RawState *state, const InexactMatrix *modelview,
                       const Leeway *leeway) {
    const Inexact *last = modelview->rows[3].at;
    const bool differ = last[0].value != 0 || last[1].value != 0 || last[2].value != 0;
    const bool drops_q = differ && excuses(leeway, DEVIATION_NORMALS_WITHOUT_Q);
    const bool has_q = differ && !drops_q && habit_of(leeway, HABIT_NORMALS) == NORMALS_AS_PLANES;
    const InexactMatrix inverted = drops_q || has_q ? *modelview : upper_left(*modelview);
    return (NormalRule){
        .matrix = inverse_transpose(&inverted, state->rescales),
        .has_q = has_q,
        .normalizes = state->normalizes ||
                      (state->rescales && habit_of(leeway, HABIT_RESCALE) == RESCALES_EACH_NORMAL),
    };
}

/* Equation 2.1. */
static Inexact q_of(const InexactVector *normal, const InexactVector *position) {
    return position->at[3].value == 0
               ? exactly(0)
               : inexact_negate(inexact_divide(inexact_dot(normal, position, 3), position->at[3]));
}

InexactVector eye_normal(const NormalRule *rule, InexactVector normal,
                         const InexactVector *position) {
    normal.at[3] = rule->has_q ? q_of(&normal, position) : exactly(0);
    InexactVector eye = {0};
    for (int i = 0; i < 3; i++) {
        eye.at[i] = inexact_dot(&rule->matrix.rows[i], &normal, 3 + rule->has_q);
    }
    eye = or_anything(eye);
    return rule->normalizes ? inexact_unit(&eye) : eye;
}
