#include "oracle/judge/figure/figure.h"

#include "oracle/judge/figure/figure_range.h"

static void (*const RASTERISERS[])(Painter painter) = {
    [FIGURE_POINT] = draw_point_range,
    [FIGURE_LINE] = draw_line_range,
    [FIGURE_POLYGON] = draw_polygon_range,
    [FIGURE_PIXELS] = draw_pixels_range,
};

void enter_known_figure(Ledger *ledger, const DrawState *state, const Figure *figure) {
    RASTERISERS[figure->kind](painter_for(ledger, state, figure));
}
