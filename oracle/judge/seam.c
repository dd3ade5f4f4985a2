#include "oracle/judge/seam.h"

/* In pixels: the error of stepping along an edge in binary32. */
#define SEAM_WIDTH 0x1p-14

/* The vertices, the viewport's corners, and where any two vertices' line meets any of its sides. */
enum { MAX_VERTICES = 4, MAX_ENDS = MAX_VERTICES + 4 + 6 * 4 };

typedef struct Ends {
    Point point[MAX_ENDS];
    int32_t count;
} Ends;

static void add_crossing(Ends *ends, Point a, Point b, double from, double to, double side) {
    if ((from < side) != (to < side)) {
        const double t = (side - from) / (to - from);
        ends->point[ends->count++] = (Point){a.x + (b.x - a.x) * t, a.y + (b.y - a.y) * t};
    }
}

static Ends ends_of(const Figure *polygon) {
    const Box v = polygon->viewport;
    const int32_t n = min_int(polygon->vertex_count, MAX_VERTICES);
    Ends ends = {{{v.x0, v.y0}, {v.x1, v.y0}, {v.x0, v.y1}, {v.x1, v.y1}}, 4};
    for (int32_t i = 0; i < n; i++) {
        const Point a = position_of(polygon->vertices[i]);
        ends.point[ends.count++] = a;
        for (int32_t j = 0; j < i; j++) {
            const Point b = position_of(polygon->vertices[j]);
            add_crossing(&ends, a, b, a.x, b.x, v.x0);
            add_crossing(&ends, a, b, a.x, b.x, v.x1);
            add_crossing(&ends, a, b, a.y, b.y, v.y0);
            add_crossing(&ends, a, b, a.y, b.y, v.y1);
        }
    }
    return ends;
}

bool may_lie_on_seam(const Figure *polygon, Point at) {
    const Ends ends = ends_of(polygon);
    for (int32_t i = 0; i < ends.count; i++) {
        for (int32_t j = 0; j < i; j++) {
            const Point a = ends.point[i], b = ends.point[j];
            const double side = (b.x - a.x) * (at.y - a.y) - (at.x - a.x) * (b.y - a.y);
            if (fabs(side) < SEAM_WIDTH * (fabs(b.x - a.x) + fabs(b.y - a.y))) {
                return true;
            }
        }
    }
    return false;
}
