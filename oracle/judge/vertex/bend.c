#include "oracle/judge/vertex/bend.h"

#include "oracle/judge/vertex/projection.h"

/* As a share of a value's spread over the polygon. */
#define SLIGHT_BEND 0x1p-16

/* Of x, y and w. It is 0 where the three lie on a line in the window. */
static double determinant(const RangedVertex *const v[3]) {
    double sum = 0;
    for (int i = 0; i < 3; i++) {
        const Inexact *a = v[i]->data[DATUM_CLIP].at, *b = v[(i + 1) % 3]->data[DATUM_CLIP].at,
                      *c = v[(i + 2) % 3]->data[DATUM_CLIP].at;
        sum += a[3].value * (b[0].value * c[1].value - b[1].value * c[0].value);
    }
    return sum;
}

typedef struct BendBasis {
    const RangedVertex *vertices[3];
    double determinant;
} BendBasis;

/* Improves one vertex at a time, which finds a large triangle without trying them all. */
static BendBasis large_basis(const RangedShape *shape) {
    const RangedCorner *corners = shape->corners;
    BendBasis best = {{corners[0].vertex, corners[shape->count / 2].vertex, corners[1].vertex}};
    for (int which = 2; which > 0; which--) {
        for (int32_t i = 1; i < shape->count; i++) {
            BendBasis other = best;
            other.vertices[which] = corners[i].vertex;
            other.determinant = determinant(other.vertices);
            best = fabs(other.determinant) > fabs(best.determinant) ? other : best;
        }
    }
    return best;
}

/* Cramer's rule. An edge-on polygon gets zeros, which leave each value's whole spread as bend. */
static void find_weights(const BendBasis *basis, const RangedVertex *vertex, double weights[3]) {
    for (int i = 0; i < 3; i++) {
        BendBasis with = *basis;
        with.vertices[i] = vertex;
        weights[i] = basis->determinant == 0 ? 0 : determinant(with.vertices) / basis->determinant;
    }
}

typedef struct BendOfDatum {
    double misfit, spread, error;
} BendOfDatum;

/* Positions are homogeneous. The other values count from the first vertex's. */
static BendOfDatum bend_of(const RangedShape *shape, const BendBasis *basis, int datum, int index) {
    const double origin = datum <= DATUM_EYE ? 0 : basis->vertices[0]->data[datum].at[index].value;
    BendOfDatum bend = {0};
    for (int32_t i = 0; i < shape->count; i++) {
        const Inexact own = shape->corners[i].vertex->data[datum].at[index];
        double weights[3], rest = own.value - origin;
        find_weights(basis, shape->corners[i].vertex, weights);
        for (int j = 0; j < 3; j++) {
            rest -= weights[j] * (basis->vertices[j]->data[datum].at[index].value - origin);
        }
        bend.misfit = max_double(bend.misfit, fabs(rest));
        bend.spread = max_double(bend.spread,
                                 fabs(own.value - basis->vertices[0]->data[datum].at[index].value));
        bend.error = max_double(bend.error, own.error);
    }
    return bend;
}

static DatumSet interpolated_data(const VertexStage *stage) {
    const DatumSet data = stage->rules.of_face[FACE_FRONT] | stage->rules.of_face[FACE_BACK] |
                          1U << DATUM_CLIP | 1U << DATUM_EYE;
    const DatumSet colors = (1U << DATUM_COORDINATES) - (1U << DATUM_COLORS);
    return stage->rules.batch->state->shades_flat ? data & ~colors : data;
}

bool shape_absorb_bend(VertexStage *stage) {
    RangedShape *shape = &stage->shape;
    const DatumSet data = interpolated_data(stage);
    shape_complete(stage,
                   data | stage->rules.of_face[FACE_FRONT] | stage->rules.of_face[FACE_BACK]);
    for (int32_t i = 0; i < shape->count; i++) {
        shape->made[i] = *shape->corners[i].vertex;
        shape->corners[i].vertex = &shape->made[i];
    }
    shape->made_count = shape->count;
    const BendBasis basis = large_basis(shape);
    bool is_bent = false;
    for (int n = 0; n < 4 * DATUM_COUNT; n++) {
        const BendOfDatum bend =
            data >> n / 4 & 1 ? bend_of(shape, &basis, n / 4, n % 4) : (BendOfDatum){0};
        is_bent |= bend.misfit > SLIGHT_BEND * bend.spread + 4 * bend.error + 0x1p-40;
        for (int32_t i = 0; bend.misfit > 0x1p-40 * bend.spread && i < shape->count; i++) {
            shape->made[i].data[n / 4].at[n % 4].error += 2 * bend.misfit;
        }
    }
    return is_bent;
}

bool shape_is_folded(const RangedShape *quad) {
    const RangedCorner *corners = quad->corners;
    int turns = 0;
    for (int i = 0; i < 4; i++) {
        const RangedVertex *const triangle[3] = {corners[i].vertex, corners[(i + 1) % 4].vertex,
                                                 corners[(i + 2) % 4].vertex};
        turns += determinant(triangle) > 0;
    }
    return turns % 4 != 0;
}
