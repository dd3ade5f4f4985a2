#include "oracle/judge/figure/edge_order.h"

/* In pixels: how far an edge's fragments may lie outside its rectangle (sections 3.2 and 3.4.1). */
#define STRAY 1.5

static bool may_meet_another(const Figure *edge, int32_t x, int32_t y) {
    const Vec4 *const *corners = edge->outline->vertices;
    const double reach = edge->size / 2 + STRAY;
    for (int32_t i = 0; i + 1 < edge->outline->vertex_count; i++) {
        if (squared_distance_from_segment(corners[i][SLOT_POSITION], corners[i + 1][SLOT_POSITION],
                                          x + 0.5, y + 0.5) <= reach * reach) {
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
