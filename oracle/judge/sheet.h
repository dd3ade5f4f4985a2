/* One way to spread a figure's vertex values over the window, in real arithmetic, and how far from
 * it a driver may land (sections 3.4.1 and 3.5.1).
 *
 * A driver whose vertices have moved by at most some slack gives a pixel the value that the sheet
 * has at most that far away. */
#ifndef ORACLE_JUDGE_SHEET_H
#define ORACLE_JUDGE_SHEET_H

#include "oracle/judge/footprint.h"

typedef struct Point {
    double x, y;
} Point;

/* A linear function of the window position. */
typedef struct Plane {
    double origin, dx, dy;
    double error; /* that binary32 arithmetic may add */
} Plane;

/* A value at a pixel. */
typedef struct Estimate {
    double value, dx, dy;
    double radius; /* a driver's value lies within it; may be infinite */
} Estimate;

/* The primary or the secondary colour. */
typedef struct ColorSheet {
    bool flat, rounds;
    ColorRange flat_color;
    Plane exact[CHANNELS];
    Plane rounded[CHANNELS]; /* from vertex colours that were rounded first (section 2.14.9) */
    Plane affine[CHANNELS];  /* without perspective, which section 3.5.1 lets pass for colours */
} ColorSheet;

typedef struct Sheet {
    const Vec4 *vertex[3];
    Plane weight[3]; /* barycentric coordinates */
    Slack slack;
    double conditioning; /* how much a thin triangle magnifies errors */
    bool perspective;
    bool fits; /* the figure's other vertices lie on it too */
    bool lit, of_line;

    /* All but depth are divided by w, and scaled as in the model. */
    Plane one, depth, fog;
    ColorSheet primary, secondary;
    Plane coordinates[MAX_TEXTURE_UNITS][4];
} Sheet;

/* Through three vertices of a polygon. */
void sheet_of_triangle(Sheet *sheet, const DrawState *state, const Figure *polygon,
                       const int32_t corners[3], Slack slack);

/* Along a line's major axis (0 for x), or constant for a point. */
void sheet_of_segment(Sheet *sheet, const DrawState *state, const Figure *figure, int major_axis,
                      Slack slack);

/* Whether a point may lie in the sheet's triangle. */
bool sheet_may_contain(const Sheet *sheet, Point at);

/* The quotient of two planes. */
Estimate sheet_estimate(const Sheet *sheet, const Plane *numerator, const Plane *denominator,
                        Point at);

Range sheet_linear_range(const Sheet *sheet, const Plane *plane, Point at);
/* Not yet clamped. */
ColorRange sheet_color(const Sheet *sheet, const ColorSheet *color, Point at);

#endif
