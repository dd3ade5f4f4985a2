/* Turns the pixels that a figure may cover into fragments, and enters those in the ledger. */
#ifndef ORACLE_JUDGE_PAINTER_H
#define ORACLE_JUDGE_PAINTER_H

#include "oracle/judge/ledger.h"
#include "oracle/judge/sheet.h"

typedef struct Painter {
    Ledger *ledger;
    const DrawState *state;
    const Figure *figure;
    const Sheet *sheets;
    int32_t sheet_count;
    Fingerprint surface;
    double overshoot; /* of its vertices' depths */
} Painter;

/* With no sheets yet. */
Painter painter_for(Ledger *ledger, const DrawState *state, const Figure *figure);

/* The part of a box that may be drawn to. */
Box painter_clip(const Painter *painter, Box box);

void paint_pixel(const Painter *painter, int32_t x, int32_t y, Coverage coverage);
void paint_footprint(const Painter *painter, const Footprint *footprint);

#endif
