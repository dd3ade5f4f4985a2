/* One way to spread a figure's vertex values over the window, in real arithmetic, and how far from
 * it a driver may land (sections 3.4.1 and 3.5.1).
 *
 * A driver whose vertices have moved by at most some slack gives a pixel the value that the
 * interpolant has at most that far away. */
#ifndef ORACLE_JUDGE_SHADING_INTERPOLANT_H
#define ORACLE_JUDGE_SHADING_INTERPOLANT_H

#include "backend/draw_state.h"
#include "backend/figure.h"
#include "oracle/judge/leeway/leeway.h"
#include "oracle/judge/range/color_range.h"

typedef struct WindowPoint {
    double x, y;
} WindowPoint;

/* A linear function of the window position. */
typedef struct Plane {
    double origin, dx, dy;
    double error; /* that binary32 arithmetic may add */
} Plane;

static inline double plane_at(const Plane *plane, WindowPoint at) {
    return plane->origin + plane->dx * at.x + plane->dy * at.y;
}

/* A value at a pixel. */
typedef struct Estimate {
    double value, dx, dy;
    double radius; /* a driver's value lies within it; may be infinite */
} Estimate;

/* The primary or the secondary colour. */
typedef struct ColorInterpolant {
    bool flat, rounds;
    bool is_unclamped; /* at some vertex */
    ColorRange flat_color;
    Vec4 error; /* in 255ths, which the vertices' colours may have */
    Plane exact[CHANNELS];
    Plane rounded[CHANNELS]; /* from vertex colours that were rounded first (section 2.14.9) */
    Plane affine[CHANNELS];  /* without perspective, which section 3.5.1 lets pass for colours */
} ColorInterpolant;

typedef struct Interpolant {
    const Vec4 *vertex[3];
    Plane weight[3]; /* barycentric coordinates */
    Slack slack;
    double conditioning; /* how much a thin triangle magnifies errors */
    bool perspective;
    bool fits; /* the figure's other vertices lie on it too */
    bool of_line;
    bool has_eye; /* fog takes the length of the eye coordinates */

    /* All but depth are divided by w. Depth runs to DEPTH_MAX, and colours to 255. */
    Plane one, depth, fog, eye[4];
    ColorInterpolant primary, secondary;
    Plane coordinates[MAX_TEXTURE_UNITS][4]; /* u, v, w and q */
} Interpolant;

/* Through three vertices of a polygon. */
void interpolant_of_triangle(Interpolant *interpolant, const DrawState *state,
                             const Figure *polygon, const int32_t corners[3], Slack slack);

/* Along a line's major axis (0 for x), or constant for a point. */
void interpolant_of_segment(Interpolant *interpolant, const DrawState *state, const Figure *figure,
                            int major_axis, Slack slack);

/* Whether a point may lie in the interpolant's triangle. */
bool interpolant_may_contain(const Interpolant *interpolant, WindowPoint at);

/* The quotient of two planes. */
Estimate interpolant_estimate(const Interpolant *interpolant, const Plane *numerator,
                              const Plane *denominator, WindowPoint at);

Range interpolant_linear_range(const Interpolant *interpolant, const Plane *plane, WindowPoint at);
/* Not yet clamped. */
ColorRange interpolant_color(const Interpolant *interpolant, const ColorInterpolant *color,
                             WindowPoint at);

#endif
