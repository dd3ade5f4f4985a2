#include "gl_subset/pixel/stretch.h"

#include <math.h>

typedef struct StretchSpan {
    int32_t first, end;
} StretchSpan;

static StretchSpan span_between(double a, double b, StretchSpan limits) {
    return (StretchSpan){(int32_t)clamp_double(a < b ? a : b, limits.first, limits.end),
                         (int32_t)clamp_double(a < b ? b : a, limits.first, limits.end)};
}

static StretchSpan covered(StretchAxis axis, StretchSpan source, StretchSpan bounds) {
    const double a = ceil(axis.origin + axis.zoom * source.first - 0.5);
    const double b = ceil(axis.origin + axis.zoom * source.end - 0.5);
    return isnan(a) || isnan(b) ? (StretchSpan){0} : span_between(a, b, bounds);
}

Box stretch_covered(Stretch stretch, Box source, Box bounds) {
    if (box_is_empty(source) || box_is_empty(bounds)) {
        return (Box){0};
    }
    const StretchSpan x = covered(stretch.x, (StretchSpan){source.x0, source.x1},
                                  (StretchSpan){bounds.x0, bounds.x1});
    const StretchSpan y = covered(stretch.y, (StretchSpan){source.y0, source.y1},
                                  (StretchSpan){bounds.y0, bounds.y1});
    return (Box){x.first, y.first, x.end, y.end};
}

static double source_at(StretchAxis axis, double window) {
    return (window - axis.origin) / axis.zoom;
}

static StretchSpan needed(StretchAxis axis, StretchSpan source, StretchSpan window,
                          int32_t margin) {
    const StretchSpan ends = span_between(floor(source_at(axis, window.first + 0.5)),
                                          floor(source_at(axis, window.end - 0.5)),
                                          (StretchSpan){source.first, source.end - 1});
    return span_between((double)ends.first - margin, (double)ends.end + 1 + margin, source);
}

Box stretch_needed(Stretch stretch, Box source, Box window, int32_t margin) {
    const StretchSpan x = needed(stretch.x, (StretchSpan){source.x0, source.x1},
                                 (StretchSpan){window.x0, window.x1}, margin);
    const StretchSpan y = needed(stretch.y, (StretchSpan){source.y0, source.y1},
                                 (StretchSpan){window.y0, window.y1}, margin);
    return (Box){x.first, y.first, x.end, y.end};
}

FloatBox stretch_source(Stretch stretch, Box window, int32_t x, int32_t y) {
    return (FloatBox){
        (float)(source_at(stretch.x, window.x0) + x),
        (float)(source_at(stretch.y, window.y0) + y),
        (float)(source_at(stretch.x, window.x1) + x),
        (float)(source_at(stretch.y, window.y1) + y),
    };
}
