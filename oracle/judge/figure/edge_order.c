#include "oracle/judge/figure/edge_order.h"

/* In pixels: how far an edge's fragments may lie outside its rectangle (sections 3.2 and 3.4.1). */
#define STRAY 1.5

static bool is_within(Vec4 from, Vec4 to, double reach, double x, double y) {
    const double way_x = (double)to[0] - from[0], way_y = (double)to[1] - from[1];
    const double square = way_x * way_x + way_y * way_y;
    x -= from[0];
    y -= from[1];
    const double t =
        square > 0 ? min_double(max_double((x * way_x + y * way_y) / square, 0), 1) : 0;
    x -= t * way_x;
    y -= t * way_y;
    return x * x + y * y <= reach * reach;
}

static bool may_meet_another(const Figure *edge, int32_t x, int32_t y) {
    const Vec4 *const *corners = edge->outline->vertices;
    for (int32_t i = 0; i + 1 < edge->outline->vertex_count; i++) {
        if (is_within(corners[i][SLOT_POSITION], corners[i + 1][SLOT_POSITION],
                      edge->size / 2 + STRAY, x + 0.5, y + 0.5)) {
            return true;
        }
    }
    return false;
}

/* Elsewhere it is held to one turn, since an outcome cannot say that just one of two was taken. */
bool takes_turn(const Figure *edge, int32_t x, int32_t y, PossibleCoverage *coverage) {
    if (!may_meet_another(edge, x, y)) {
        return !is_early_edge(edge);
    }
    if (coverage->decision_count < 2) {
        coverage->decisions[coverage->decision_count++] = edge->turn;
    } else {
        coverage->optional = true;
    }
    return true;
}
