/* Turns the pixels that a figure may cover into fragments, and enters those in the ledger. */
#ifndef ORACLE_JUDGE_FIGURE_PAINTER_H
#define ORACLE_JUDGE_FIGURE_PAINTER_H

#include "oracle/judge/figure/silhouette.h"
#include "oracle/judge/ledger/ledger.h"
#include "oracle/judge/shading/interpolant.h"

typedef struct Painter {
    Ledger *ledger;
    const DrawState *state;
    const Figure *figure;
    Box bounds; /* the state's, unless a deviation cuts them */
    const Interpolant *interpolants;
    int32_t interpolant_count;                 /* at most 64 */
    void (*refit)(void *user, WindowPoint at); /* NULL, or what sets them for each pixel */
    void *user;
    Fingerprint surface;
    double overshoot; /* of its vertices' depths */
    Range share;      /* the coverage that alpha is multiplied by (section 3.11) */
} Painter;

/* With no interpolants yet. */
Painter painter_for(Ledger *ledger, const DrawState *state, const Figure *figure);

/* The part of a box that may be drawn to. */
Box painter_clip(const Painter *painter, Box box);

/* For a pixel that may be drawn to. */
void paint_pixel(const Painter *painter, int32_t x, int32_t y, PossibleCoverage coverage);

bool passes_polygon_stipple(const Painter *painter, int32_t x, int32_t y);

/* Both clip what they are given. */
void paint_box(const Painter *painter, Box box, PossibleCoverage coverage);
void paint_silhouette(const Painter *painter, const Silhouette *silhouette);

#endif
