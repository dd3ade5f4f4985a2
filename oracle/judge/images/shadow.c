#include "oracle/judge/images/shadow.h"

#include <math.h>
#include <stdlib.h>

static void destroy_shadow(ImageNotes *notes) {
    ImageShadow *shadow = (ImageShadow *)notes;
    for (Aspect aspect = 0; aspect < ASPECT_COUNT; aspect++) {
        free(shadow->layers[aspect].texels);
    }
    free(shadow);
}

ImageShadow *shadow_provide(Image *image, Demands *demands) {
    if (image->notes) {
        return shadow_of(image);
    }
    ImageShadow *shadow = malloc(sizeof *shadow);
    if (!shadow) {
        demands->out_of_memory = true;
        return NULL;
    }
    const ShadowLayer own = {.rest.knowledge = TEXEL_AS_STORED};
    *shadow = (ImageShadow){{destroy_shadow},
                            demands,
                            {.base = BASE_RGBA, .color_bits = {8, 8, 8, 8}},
                            .layers = {own, own, own}};
    image->notes = &shadow->notes;
    return shadow;
}

void shadow_note_derived(ImageShadow *shadow) {
    shadow->is_derived = shadow->demands->has_derived = true;
}

static size_t texel_offset(ImageShape shape, TexelIndex at) {
    return ((size_t)at.z * (size_t)shape.height + (size_t)at.y) * (size_t)shape.width +
           (size_t)at.x;
}

static TexelBounds own_texel(const Image *image, Aspect aspect, TexelIndex at) {
    const uint32_t bits = image_row(image, at.y, at.z)[at.x];
    if (aspect == ASPECT_DEPTH) {
        return bounds_of_depth(range_exactly(bits >> DEPTH_SHIFT), 0);
    }
    const uint32_t value = aspect == ASPECT_COLOR ? bits : bits & STENCIL_MAX;
    return bounds_between(value, value);
}

static TexelBounds outcome_bounds(const PixelOutcome *outcome, Aspect aspect) {
    if (aspect == ASPECT_DEPTH) {
        TexelBounds bounds = bounds_between(
            outcome->depth.low, outcome->depth.high < DEPTH_MAX ? outcome->depth.high : DEPTH_MAX);
        bounds.source = outcome->depth.source;
        return bounds;
    }
    return aspect == ASPECT_COLOR ? bounds_between(outcome->low, outcome->high)
                                  : bounds_between(outcome->stencil, outcome->stencil);
}

static TexelBounds waiting_for(const ImageShadow *shadow, TexelIndex at) {
    return bounds_pending(shadow->number, (Box){at.x, at.y, at.x + 1, at.y + 1},
                          shadow->demands->now);
}

_Static_assert(1 << ASPECT_DEPTH == BUFFER_DEPTH && 1 << ASPECT_STENCIL == BUFFER_STENCIL,
               "an aspect names a buffer of a cell");

static TexelBounds read_ledger(const ImageShadow *shadow, Aspect aspect, TexelIndex at) {
    const Ledger *ledger = shadow->layers[aspect].ledger;
    if (!scope_has(&ledger->scope, at.x, at.y)) {
        return waiting_for(shadow, at);
    }
    const Cell *cell = &ledger->cells[ledger_index(ledger, at.x, at.y)];
    if (cell->unknown >> aspect & 1) {
        return bounds_unknown(ledger->unjudged ? ledger->unjudged : UNDEFINED_TEXELS);
    }
    TexelBounds bounds = outcome_bounds(cell_outcomes(cell), aspect);
    for (int32_t i = 1; i < cell->count; i++) {
        bounds = bounds_either(shadow->demands, aspect, bounds,
                               outcome_bounds(&cell_outcomes(cell)[i], aspect));
    }
    if (aspect == ASPECT_COLOR && ledger->leeway.buffer.is_coarse) {
        return bounds_of_color(values_of_bytes(&ledger->leeway.buffer, bounds_color(bounds)));
    }
    return bounds;
}

TexelBounds shadow_read(const Image *image, Aspect aspect, TexelIndex at) {
    if (at.x < 0 || at.y < 0 || at.x >= image->shape.width || at.y >= image->shape.height) {
        return bounds_unknown("pixels from outside the read buffer, which are undefined");
    }
    const ImageShadow *shadow = shadow_of(image);
    if (!shadow) {
        return own_texel(image, aspect, at);
    }
    const ShadowLayer *layer = &shadow->layers[aspect];
    if (layer->ledger && layer->slice == at.z) {
        return read_ledger(shadow, aspect, at);
    }
    TexelBounds bounds =
        layer->texels ? layer->texels[texel_offset(image->shape, at)] : (TexelBounds){0};
    if (bounds.knowledge == TEXEL_AS_THE_REST) {
        bounds = layer->rest.knowledge == TEXEL_PENDING ? waiting_for(shadow, at) : layer->rest;
    }
    return bounds.knowledge == TEXEL_AS_STORED ? own_texel(image, aspect, at) : bounds;
}

void shadow_write(const Image *image, Aspect aspect, TexelIndex at, TexelBounds bounds) {
    ImageShadow *shadow = shadow_of(image);
    ShadowLayer *layer = &shadow->layers[aspect];
    if (!layer->texels && !shadow->demands->out_of_memory) {
        const size_t count = texel_offset(image->shape, (TexelIndex){.z = image->shape.depth});
        layer->texels = calloc(count, sizeof *layer->texels);
        shadow->demands->out_of_memory = !layer->texels;
    }
    if (layer->texels) {
        layer->texels[texel_offset(image->shape, at)] = bounds;
    }
}

void shadow_fill(const Image *image, Aspect aspect, TexelBounds bounds) {
    ShadowLayer *layer = &shadow_of(image)->layers[aspect];
    free(layer->texels);
    layer->texels = NULL;
    layer->rest = bounds;
}

void shadow_settle(const Image *image, Aspect aspect) {
    ImageShadow *shadow = shadow_of(image);
    ShadowLayer *layer = &shadow->layers[aspect];
    Box box = {0, 0, image->shape.width, image->shape.height};
    const bool is_flat = image->shape.depth == 1;
    if (is_flat) {
        shadow_fill(image, aspect, (TexelBounds){.knowledge = TEXEL_PENDING});
        box = ledger_clip(layer->ledger, box);
    }
    for (TexelIndex at = {0, box.y0, layer->slice}; at.y < box.y1; at.y++) {
        for (at.x = box.x0; at.x < box.x1; at.x++) {
            shadow_write(image, aspect, at, read_ledger(shadow, aspect, at));
        }
    }
    layer->ledger = NULL;
}

static ColorLevels levels_by_habit(const ImageShadow *shadow, const Leeway *leeway) {
    const TexelFormat *format = &shadow->format;
    const int32_t habit = shadow->has_format
                              ? habit_of(leeway, texel_habit(format->base, format->resolution))
                              : TEXELS_OF_BYTES;
    return color_levels(habit / 10);
}

/* Every byte is a level of 16 bits. */
ColorLevels format_levels(const TexelFormat *format) {
    ColorLevels levels = {0};
    for (int c = 0; c < CHANNELS; c++) {
        const int32_t bits = format->color_bits[c];
        levels.top[c] = bits == 16 ? 255 : (float)((1 << bits) - 1);
        levels.is_coarse |= bits != 8;
    }
    return levels;
}

ColorLevels shadow_levels(const ImageShadow *shadow, const Leeway *leeway) {
    const ColorLevels asked = format_levels(&shadow->format);
    const ColorLevels usual = levels_by_habit(shadow, leeway);
    return usual.is_coarse ? (ColorLevels){vec_min(asked.top, usual.top), true} : asked;
}

/* Section 3.8.1 lets a driver give fewer bits than are asked for, but it has its depth buffer's. */
double shadow_depth_step(const ImageShadow *shadow, const Leeway *leeway) {
    if (!shadow->has_format) {
        return 1;
    }
    const int32_t asked = shadow->format.depth_bits ? shadow->format.depth_bits : LEAST_DEPTH_BITS;
    const int32_t bits = min_int(asked, habit_of(leeway, HABIT_DEPTH_BITS));
    return max_double(ldexp(DEPTH_MAX + 1, -bits), 1);
}

TexelBounds shadow_read_kept(const Image *image, Aspect aspect, TexelIndex at,
                             const Leeway *leeway) {
    const TexelBounds bounds = shadow_read(image, aspect, at);
    const ImageShadow *shadow = shadow_of(image);
    if (aspect != ASPECT_COLOR || bounds.knowledge != TEXEL_BOUNDED || !shadow ||
        !shadow->has_format ||
        habit_of(leeway, texel_habit(shadow->format.base, shadow->format.resolution)) ==
            TEXELS_OF_BYTES) {
        return bounds;
    }
    const ColorLevels levels = levels_by_habit(shadow, leeway);
    return bounds_of_color(in_levels_or_finer(&levels, bounds_color(bounds)));
}
