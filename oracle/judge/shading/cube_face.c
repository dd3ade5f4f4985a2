#include "oracle/judge/shading/cube_face.h"

#include <math.h>

/* A driver may normalise a direction, or divide it by q, before it compares the magnitudes. */
#define TIE_SHARE (1 - 0x1p-18)

enum { RX, RY, RZ };

typedef struct SignedAxis {
    int sign, axis;
} SignedAxis;

/* Table 3.20. `major` is the magnitude of ma. */
static const struct {
    SignedAxis sc, tc, major;
} FACES[CUBE_FACES] = {
    {{-1, RZ}, {-1, RY}, {+1, RX}}, {{+1, RZ}, {-1, RY}, {-1, RX}}, {{+1, RX}, {+1, RZ}, {+1, RY}},
    {{+1, RX}, {-1, RZ}, {-1, RY}}, {{+1, RX}, {-1, RY}, {+1, RZ}}, {{-1, RX}, {-1, RY}, {-1, RZ}},
};

uint32_t possible_cube_faces(const Interpolant *interpolant, const Plane strq[4], WindowPoint at,
                             double reach) {
    Range direction[3];
    double least_major = 0;
    for (int axis = RX; axis <= RZ; axis++) {
        direction[axis] = range_widen(interpolant_linear_range(interpolant, &strq[axis], at),
                                      reach * (fabs(strq[axis].dx) + fabs(strq[axis].dy)));
        least_major = max_double(least_major, range_abs(direction[axis]).low);
    }
    uint32_t faces = 0;
    for (int face = 0; face < CUBE_FACES; face++) {
        const SignedAxis major = FACES[face].major;
        const Range r = direction[major.axis];
        faces |= (uint32_t) !((major.sign > 0 ? r.high : -r.low) < least_major * TIE_SHARE) << face;
    }
    return faces;
}

static Plane scaled(const Plane *plane, double factor) {
    return (Plane){plane->origin * factor, plane->dx * factor, plane->dy * factor,
                   plane->error * fabs(factor)};
}

/* The numerator of size (c / |ma| + 1) / 2. */
static Plane across_face(const Plane strq[4], SignedAxis c, const Plane *major, int32_t size) {
    const Plane a = scaled(&strq[c.axis], 0.5 * size * c.sign), b = scaled(major, 0.5 * size);
    return (Plane){a.origin + b.origin, a.dx + b.dx, a.dy + b.dy, a.error + b.error};
}

void project_on_cube_face(const Plane strq[4], int face, int32_t size, Plane uvwq[4]) {
    uvwq[3] = scaled(&strq[FACES[face].major.axis], FACES[face].major.sign);
    uvwq[0] = across_face(strq, FACES[face].sc, &uvwq[3], size);
    uvwq[1] = across_face(strq, FACES[face].tc, &uvwq[3], size);
    uvwq[2] = (Plane){0};
}
