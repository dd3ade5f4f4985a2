#include "gl_subset/pixel/stretch.h"

#include <math.h>

typedef struct Span {
    int32_t first, end;
} Span;

static Span span_between(double a, double b, Span limits) {
    return (Span){(int32_t)clamp_double(a < b ? a : b, limits.first, limits.end),
                  (int32_t)clamp_double(a < b ? b : a, limits.first, limits.end)};
}

static Span covered(StretchAxis axis, Span source, Span bounds) {
    const double a = ceil(axis.origin + axis.zoom * source.first - 0.5);
    const double b = ceil(axis.origin + axis.zoom * source.end - 0.5);
    return isnan(a) || isnan(b) ? (Span){0} : span_between(a, b, bounds);
}

Box stretch_covered(Stretch stretch, Box source, Box bounds) {
    if (box_is_empty(source) || box_is_empty(bounds)) {
        return (Box){0};
    }
    const Span x = covered(stretch.x, (Span){source.x0, source.x1}, (Span){bounds.x0, bounds.x1});
    const Span y = covered(stretch.y, (Span){source.y0, source.y1}, (Span){bounds.y0, bounds.y1});
    return (Box){x.first, y.first, x.end, y.end};
}

static double source_at(StretchAxis axis, double window) {
    return (window - axis.origin) / axis.zoom;
}

static Span needed(StretchAxis axis, Span source, Span window, int32_t margin) {
    const Span ends = span_between(floor(source_at(axis, window.first + 0.5)),
                                   floor(source_at(axis, window.end - 0.5)),
                                   (Span){source.first, source.end - 1});
    return span_between((double)ends.first - margin, (double)ends.end + 1 + margin, source);
}

Box stretch_needed(Stretch stretch, Box source, Box window, int32_t margin) {
    const Span x =
        needed(stretch.x, (Span){source.x0, source.x1}, (Span){window.x0, window.x1}, margin);
    const Span y =
        needed(stretch.y, (Span){source.y0, source.y1}, (Span){window.y0, window.y1}, margin);
    return (Box){x.first, y.first, x.end, y.end};
}

Corners stretch_source(Stretch stretch, Box window, int32_t x, int32_t y) {
    return (Corners){
        (float)(source_at(stretch.x, window.x0) + x),
        (float)(source_at(stretch.y, window.y0) + y),
        (float)(source_at(stretch.x, window.x1) + x),
        (float)(source_at(stretch.y, window.y1) + y),
    };
}
