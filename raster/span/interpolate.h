/* A primitive's planes, and their values at its fragments. */
#ifndef RASTER_SPAN_INTERPOLATE_H
#define RASTER_SPAN_INTERPOLATE_H

#include "backend/scalar.h"
#include "raster/queue.h"
#include "raster/span/batch.h"

/* A primitive's vertices. Positions are in subpixels, with 1 and 2 counted from vertex 0. */
typedef struct SnappedCorners {
    const float *vertex[3];
    int32_t x0, y0, x1, y1, x2, y2;
} SnappedCorners;

INLINE int32_t snapped(const float *vertex, int32_t value) {
    int32_t biased;
    memcpy(&biased, vertex + value, sizeof biased);
    return biased - SNAPPED_BIAS;
}

INLINE SnappedCorners make_corners(const float *v0, const float *v1, const float *v2) {
    const int32_t x = snapped(v0, VALUE_X);
    const int32_t y = snapped(v0, VALUE_Y);
    return (SnappedCorners){{v0, v1, v2},
                            x,
                            y,
                            snapped(v1, VALUE_X) - x,
                            snapped(v1, VALUE_Y) - y,
                            snapped(v2, VALUE_X) - x,
                            snapped(v2, VALUE_Y) - y};
}

/* Twice the signed area. */
INLINE int64_t corners_area(const SnappedCorners *c) {
    return (int64_t)c->x1 * c->y2 - (int64_t)c->x2 * c->y1;
}

INLINE float to_pixels(int32_t subpixels) {
    return (float)subpixels * (1.0f / SUBPIXELS);
}

/* From a vertex's coordinate to the centre of pixel 0. */
INLINE float first_centre(int32_t subpixels) {
    return to_pixels(SUBPIXELS / 2 - subpixels);
}

INLINE F load_f(const float *values) {
    return (F)load_u(values);
}

/* A vertex's values from `first`, less vertex 0's, ready for the slope equations. */
INLINE F differences(const Program *program, const SnappedCorners *c, int32_t vertex, F origin,
                     int32_t first) {
    const float *values = c->vertex[vertex];
    const F q = clamp(splat(c->vertex[0][VALUE_W]) / values[VALUE_W], 0x1p-30f, 0x1p30f);
    const F plain = load_f(values + first) * load_f(program->scale + first) - origin;
    const F divided = select_f((Mask)(program->linear >> first), plain, plain * q);
    return first == 0 ? select_f(1 << VALUE_W, q - 1.0f, divided) : divided;
}

/* The lanes here are a vertex's values, not pixels. Those past the last value are ignored. */
INLINE void set_up_values(Planes *restrict planes, Traits *traits, const Program *program,
                          const SnappedCorners *c, bool rectangle, int32_t first) {
    const float x1 = to_pixels(c->x1);
    const float y1 = to_pixels(c->y1);
    const float x2 = to_pixels(c->x2);
    const float y2 = to_pixels(c->y2);
    const float area = (float)corners_area(c) * (1.0f / SUBPIXELS / SUBPIXELS);
    const F origin = load_f(c->vertex[0] + first) * load_f(program->scale + first);
    const F d1 = differences(program, c, 1, origin, first);
    const F d2 = differences(program, c, 2, origin, first);
    const F dx = rectangle ? d1 / x1 : (d1 * y2 - d2 * y1) / area;
    const F dy = rectangle ? d2 / y2 : (d2 * x1 - d1 * x2) / area;
    store_u(planes->origin + first, (U)origin);
    store_u(planes->dx + first, (U)dx);
    store_u(planes->dy + first, (U)dy);
    if (first == VALUE_COLOR / LANES * LANES) {
        store_u(planes->clamped, (U)clamp(origin, 0.0f, 255.0f));
    }
    const Mask level = equal_f((F)((U)dx | (U)dy), splat(0.0f));
    const Mask neutral = equal_f(origin, load_f(program->neutral + first));
    traits->varying |= (ValueSet)(level ^ ALL_LANES) << first;
    traits->unusual |= (ValueSet)(neutral ^ ALL_LANES) << first;
}

INLINE Traits set_up_planes(Planes *planes, const Program *program, const SnappedCorners *c,
                            bool rectangle) {
    Traits traits = {0};
    set_up_values(planes, &traits, program, c, rectangle, 0);
    for (int32_t first = LANES; first < program->value_count; first += LANES) {
        set_up_values(planes, &traits, program, c, rectangle, first);
    }
    return traits;
}

/* The primary colour of a primitive in which it does not vary. */
INLINE const float *flat_components(const Planes *planes) {
    return planes->clamped + VALUE_COLOR % LANES;
}

INLINE Color flat_color(const Planes *planes) {
    return splat_color(flat_components(planes));
}

/* Some pixels of a primitive: their offsets from its vertex 0, and r there. */
typedef struct Site {
    const Planes *planes;
    F x, y, r;
} Site;

INLINE I lane_columns(void) {
    return lane_numbers() & (BLOCK_COLUMNS - 1);
}

INLINE I lane_rows(void) {
    return lane_numbers() / BLOCK_COLUMNS;
}

/* Enough for the values that have no perspective. */
INLINE Site window_site(const Block *block) {
    return (Site){block->planes, to_float(lane_columns()) + block->x,
                  to_float(lane_rows()) + block->y, splat(1.0f)};
}

INLINE F rise(Site site, int32_t value) {
    return site.planes->dx[value] * site.x + site.planes->dy[value] * site.y;
}

INLINE F interpolate_linear(Site site, int32_t value) {
    return site.planes->origin[value] + rise(site, value);
}

INLINE F interpolate(Site site, int32_t value) {
    return site.planes->origin[value] + rise(site, value) * site.r;
}

INLINE bool has_perspective(Traits traits) {
    return varies(traits, VALUE_W, 1);
}

static void divide_perspective(Batch *batch) {
    for (int32_t i = 0; i < batch->count; i++) {
        const F q = 1.0f + rise(window_site(&batch->blocks[i]), VALUE_W);
        batch->reciprocals[i] = 1.0f / max_f(q, splat(0x1p-30f));
    }
}

INLINE Site batch_site(const Batch *batch, int32_t index, bool perspective) {
    Site site = window_site(&batch->blocks[index]);
    if (perspective) {
        site.r = batch->reciprocals[index];
    }
    return site;
}

/* A value with its derivatives in the window. */
typedef struct Varying {
    F value, dx, dy;
} Varying;

INLINE Varying differentiate(Site site, int32_t value) {
    const Planes *planes = site.planes;
    const F p = rise(site, value) * site.r;
    return (Varying){
        planes->origin[value] + p,
        (planes->dx[value] - p * planes->dx[VALUE_W]) * site.r,
        (planes->dy[value] - p * planes->dy[VALUE_W]) * site.r,
    };
}

/* The pixel of Program.pixels under each fragment. The caller may still be filling other parts of
 * the image, so lanes with no fragment read its first pixel. */
INLINE U auxiliary_pixels(const Program *program, Site site, Mask fragments) {
    const Image *image = program->pixels;
    const F a = interpolate_linear(site, program->auxiliary_values);
    const F b = interpolate_linear(site, program->auxiliary_values + 1);
    const I x = to_int(clamp(a, 0.0f, (float)(image->shape.width - 1)));
    const I y = to_int(clamp(b, 0.0f, (float)(image->shape.height - 1)));
    const U index = select_u(fragments, (U)(y * image->row_stride + x), (U)splat_i(0));
    return gather(image->texels, &(Indices){(I)index});
}

#endif
