#include "oracle/judge/images/bounds.h"

#include <math.h>

const char UNDEFINED_TEXELS[] = "texels that were never given a value, which are undefined";
const char COMPRESSED_TEXELS[] = "a texture that the driver compresses in its own way";

TexelBounds bounds_of_color(ColorRange color) {
    color = in_levels_or_finer(&(ColorLevels){splat(255)}, color);
    return bounds_between(vec_to_pixel(color.low), vec_to_pixel(color.high));
}

TexelBounds bounds_of_depth(Range depth, double slack) {
    const bool is_an_end = depth.high <= 0 || depth.low >= DEPTH_MAX;
    depth = range_clamp(range_widen(depth, is_an_end ? 0 : slack), 0, DEPTH_MAX);
    TexelBounds bounds = bounds_between((uint32_t)depth.low, (uint32_t)ceil(depth.high));
    bounds.source = is_an_end ? level_surface(depth.low > 0 ? 1 : 0) : FINGERPRINT_NONE;
    return bounds;
}

static Box pending_box(TexelBounds bounds) {
    return (Box){bounds.x0, bounds.y0, bounds.x1, bounds.y1};
}

const char *bounds_miss(Demands *demands, TexelBounds bounds) {
    if (bounds.knowledge == TEXEL_UNKNOWN) {
        return bounds.feature;
    }
    demands_add(demands, bounds.source, pending_box(bounds), bounds.moment);
    return "a copy of pixels that were not worked out";
}

static TexelBounds either_doubt(Demands *demands, TexelBounds a, TexelBounds b) {
    if (a.knowledge != TEXEL_PENDING || b.knowledge != TEXEL_PENDING) {
        return a.knowledge > b.knowledge ? a : b;
    }
    if (a.source != b.source) {
        bounds_miss(demands, b);
        return a;
    }
    return bounds_pending(a.source, box_around(pending_box(a), pending_box(b)),
                          a.moment > b.moment ? a.moment : b.moment);
}

static TexelBounds either_index(TexelBounds a, TexelBounds b) {
    const uint32_t low = a.low < b.low ? a.low : b.low, high = a.high > b.high ? a.high : b.high;
    const uint32_t indices[] = {a.low, a.high, b.low, b.high};
    for (size_t i = 0; i < sizeof indices / sizeof *indices; i++) {
        if (indices[i] != low && indices[i] != high) {
            return bounds_unknown("a copy of a pixel with more than two possible stencil values");
        }
    }
    return bounds_between(low, high);
}

TexelBounds bounds_either(Demands *demands, Aspect aspect, TexelBounds a, TexelBounds b) {
    if (a.knowledge != TEXEL_BOUNDED || b.knowledge != TEXEL_BOUNDED) {
        return either_doubt(demands, a, b);
    }
    if (aspect == ASPECT_COLOR) {
        const ColorRange hull = color_hull(bounds_color(a), bounds_color(b));
        return bounds_between(vec_to_pixel(hull.low), vec_to_pixel(hull.high));
    }
    if (aspect == ASPECT_STENCIL) {
        return either_index(a, b);
    }
    TexelBounds hull =
        bounds_between(a.low < b.low ? a.low : b.low, a.high > b.high ? a.high : b.high);
    hull.source = a.source == b.source ? a.source : FINGERPRINT_NONE;
    return hull;
}
