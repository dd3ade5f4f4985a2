#include "oracle/judge/images/blit_range.h"

#include <math.h>

#include "oracle/judge/leeway/rounding.h"

/* In pixels of the source, as for a texture's filters. */
#define POSITION_SLACK (1.0 / 128)
/* In pixels of the destination: a driver that clips a stretched blit rounds what is left. */
#define CLIPPING_SLACK 0.5

/* Along one axis. */
typedef struct BlitAxis {
    double origin, step; /* the source's coordinate at the destination's 0, and its change */
    double slack;
    int32_t first, last; /* of the source region's pixels */
    int32_t size;        /* of the source buffer */
} BlitAxis;

typedef struct Blitting {
    const BufferBlit *blit;
    Ledger *ledger;
    Demands *demands;
    Aspect aspect;
    Attachment from;
    BlitAxis x, y;
} Blitting;

static Box upright(Box box) {
    return (Box){min_int(box.x0, box.x1), min_int(box.y0, box.y1), max_int(box.x0, box.x1),
                 max_int(box.y0, box.y1)};
}

static bool box_contains(Box outer, Box inner) {
    return outer.x0 <= inner.x0 && outer.y0 <= inner.y0 && inner.x1 <= outer.x1 &&
           inner.y1 <= outer.y1;
}

static BlitAxis blit_axis(int32_t from0, int32_t from1, int32_t to0, int32_t to1, int32_t size,
                          bool is_clipped) {
    const double step = ((double)from1 - from0) / ((double)to1 - to0);
    const double slack =
        POSITION_SLACK + (is_clipped ? CLIPPING_SLACK * max_double(fabs(step), 1) : 0);
    return (BlitAxis){from0 - step * to0,          step,
                      fabs(step) == 1 ? 0 : slack, min_int(from0, from1),
                      max_int(from0, from1) - 1,   size};
}

/* No error takes it out of the buffer, on a side where the region stays within. */
static Range source_range(const BlitAxis *axis, int32_t pixel) {
    const Range u = range_around(axis->origin + axis->step * (pixel + 0.5), axis->slack);
    return range_clamp(u, axis->first < 0 ? -1 : 0,
                       axis->size + (axis->last < axis->size ? -POSITION_SLACK : 0.5));
}

static TexelBounds source_pixel(const Blitting *b, int32_t x, int32_t y) {
    return shadow_read_kept(b->from.image, b->aspect, (TexelIndex){x, y, b->from.slice},
                            &b->ledger->leeway);
}

static TexelBounds any_pixel_of(const Blitting *b, Box box) {
    TexelBounds all = source_pixel(b, box.x0, box.y0);
    for (int32_t y = box.y0; y < box.y1; y++) {
        for (int32_t x = box.x0 + (y == box.y0); x < box.x1; x++) {
            all = bounds_either(b->demands, b->aspect, all, source_pixel(b, x, y));
        }
    }
    return all;
}

static Box pixels_under(Range u, Range v) {
    return (Box){(int32_t)floor(u.low), (int32_t)floor(v.low), (int32_t)floor(u.high) + 1,
                 (int32_t)floor(v.high) + 1};
}

/* From the first pixel's centre. A filter stops at the buffer's edge, and may at the region's. */
static Range filter_position(const BlitAxis *axis, Range u) {
    u = (Range){u.low - 0.5, u.high - 0.5};
    return range_clamp(range_hull(u, range_clamp(u, axis->first, axis->last)), 0, axis->size - 1);
}

static ColorRange bilinear(const Blitting *b, double u, double v) {
    const int32_t x = (int32_t)u, y = (int32_t)v, x1 = (int32_t)ceil(u), y1 = (int32_t)ceil(v);
    const Vec4 s = splat((float)(u - x)), t = splat((float)(v - y));
    const ColorRange below =
        color_mix(bounds_color(source_pixel(b, x, y)), bounds_color(source_pixel(b, x1, y)), s);
    const ColorRange above =
        color_mix(bounds_color(source_pixel(b, x, y1)), bounds_color(source_pixel(b, x1, y1)), s);
    return color_mix(color_may_round(below), color_may_round(above), t);
}

/* The extremes lie at the ends of each range, and at the centres within it. */
static ColorRange filtered(const Blitting *b, Range u, Range v) {
    ColorRange result = bilinear(b, u.low, v.low);
    for (int32_t y = (int32_t)v.low; y < v.high + 1; y++) {
        for (int32_t x = (int32_t)u.low; x < u.high + 1; x++) {
            result =
                color_hull(result, bilinear(b, range_clamp(range_exactly(x), u.low, u.high).low,
                                            range_clamp(range_exactly(y), v.low, v.high).low));
        }
    }
    return or_imprecise(&b->ledger->leeway, PRECISION_FILTERING, color_may_round(result), result);
}

/* A driver may draw a blit, or convert its pixels as it does a texture's. */
static TexelBounds stored_color(const Blitting *b, ColorRange color) {
    const Leeway *leeway = &b->ledger->leeway;
    color = color_clamp(color);
    if (!(b->blit->color_mask & RGB_BYTES)) {
        color = color_join(color_exactly(splat(0)), color);
    }
    if (!leeway->buffer.is_coarse) {
        return bounds_of_color(
            color_hull(buffered(leeway, HABIT_STORE, false, color, ROUNDING_SLACK),
                       buffered(leeway, HABIT_STORE, false, color_round(color, 0), 0)));
    }
    return bounds_of_color(
        bytes_of_levels(&leeway->buffer, levels_of(&leeway->buffer, color, ROUND_EITHER_WAY, 0)));
}

static TexelBounds blitted(const Blitting *b, int32_t x, int32_t y) {
    Range u = source_range(&b->x, x), v = source_range(&b->y, y);
    TexelBounds bounds = any_pixel_of(b, pixels_under(u, v));
    if (bounds.knowledge == TEXEL_UNKNOWN) {
        return bounds;
    }
    const bool filters = b->blit->filter == FILTER_LINEAR;
    if (filters) {
        u = filter_position(&b->x, u);
        v = filter_position(&b->y, v);
        bounds = any_pixel_of(
            b, pixels_under((Range){u.low, ceil(u.high)}, (Range){v.low, ceil(v.high)}));
    }
    if (bounds.knowledge != TEXEL_BOUNDED || b->aspect == ASPECT_STENCIL) {
        return bounds;
    }
    if (b->aspect == ASPECT_COLOR) {
        return stored_color(b, filters ? filtered(b, u, v) : bounds_color(bounds));
    }
    const Fingerprint surface = bounds.source;
    bounds = bounds_of_depth((Range){bounds.low, bounds.high}, b->ledger->leeway.depth_step + 1);
    bounds.source = surface;
    return bounds;
}

static void blit_aspect(Blitting b) {
    const Box from = b.blit->source, to = b.blit->destination;
    const ImageShape shape = b.from.image->shape;
    const Attachment written = target_buffer(&b.blit->to, b.aspect);
    const bool is_clipped = !box_contains(b.blit->bounds, upright(to)) ||
                            !box_contains((Box){0, 0, shape.width, shape.height}, upright(from));
    const bool overlaps = written.image == b.from.image && written.slice == b.from.slice &&
                          !box_is_empty(box_intersect(upright(from), upright(to)));
    b.x = blit_axis(from.x0, from.x1, to.x0, to.x1, shape.width, is_clipped);
    b.y = blit_axis(from.y0, from.y1, to.y0, to.y1, shape.height, is_clipped);
    const Box box = ledger_clip(b.ledger, box_intersect(upright(to), b.blit->bounds));
    for (TexelIndex at = {0, box.y0}; at.y < box.y1; at.y++) {
        for (at.x = box.x0; at.x < box.x1; at.x++) {
            if (ledger_wants(b.ledger, at.x, at.y)) {
                put_texel(b.ledger, b.demands, b.aspect, at,
                          overlaps
                              ? bounds_unknown("a blit onto its own source, which is undefined")
                              : blitted(&b, at.x, at.y));
            }
        }
    }
}

void blit_ranges(Sheets *sheets, const BufferBlit *blit) {
    sheets_meet(sheets, &blit->from);
    Ledger *ledger = sheets_ledger(sheets, &blit->to);
    for (Aspect aspect = 0; ledger && aspect < ASPECT_COUNT; aspect++) {
        if (blit->buffers >> aspect & 1 && !box_is_empty(upright(blit->destination))) {
            blit_aspect((Blitting){blit, ledger, sheets->demands, aspect,
                                   target_buffer(&blit->from, aspect)});
        }
    }
}
