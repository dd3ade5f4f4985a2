/* Draws a layer row by row, with its stages fused into one loop. A layer is a wide rectangle with
 * one primary colour, one depth and at most one upright texture. It is cut into strips of columns,
 * and each strip takes the cheapest loop that gives the same bytes. */
#ifndef RASTER_SPAN_LAYER_H
#define RASTER_SPAN_LAYER_H

#include "raster/span/blend_bytes.h"
#include "raster/span/coverage.h"
#include "raster/span/strip.h"

typedef enum { LAYER_COLOR, LAYER_TEXELS, LAYER_FILTERED } LayerSource;

typedef struct Layer {
    Planes planes;
    Strip strip;
    U written[STRIP_VECTORS]; /* the bits of each vector that change */
    const Program *program;
    Traits traits;
    bool tests;         /* alpha or depth */
    bool tints;         /* the texture function makes the colour differ from the texel */
    Box box;            /* of the strip in hand */
    int32_t x, vectors; /* that cover the box */
} Layer;

/* Some vectors of one row, and where their colours come from. */
typedef struct RowRun {
    int32_t y, first, count;
    const uint32_t *texels;
    const Color *below, *above;
    float weight;
} RowRun;

INLINE Color run_color(const RowRun *run, LayerSource source, int32_t i) {
    return source == LAYER_TEXELS ? unpack(load_u(run->texels + (ptrdiff_t)i * LANES))
                                  : lerp_color(run->below[i], run->above[i], splat(run->weight));
}

/* Returns the bits that still change after the alpha and depth tests. */
INLINE U test_vector(const Layer *layer, int32_t x, int32_t y, F alpha, U written) {
    const Program *program = layer->program;
    Mask mask = lanes_within(layer->box, x);
    if (has_stage(program, STAGE_ALPHA_TEST)) {
        mask &= passes_alpha(program, alpha);
    }
    if (program->depth.texels) {
        uint32_t *address = buffer_at(program->depth, x, y);
        const I depth = fixed_depth(splat(layer->planes.origin[VALUE_Z]));
        const U stored = load_u(address);
        mask &= passes_depth(program->depth_test, depth, stored);
        if (has_stage(program, STAGE_DEPTH_WRITE)) {
            store_u(address, with_depth(stored, depth, mask));
        }
    }
    return select_u(mask, written, splat_u(0));
}

INLINE void draw_vectors(const Layer *layer, const RowRun run, LayerSource source, BlendKind kind) {
    const Program *program = layer->program;
    const Color primary = flat_color(&layer->planes);
    const bool tests = layer->tests;
    const bool tints = source != LAYER_COLOR && layer->tints;
    const int32_t x = layer->x + run.first * LANES;
    const U *written = layer->written + run.first;
    uint32_t *pixels = buffer_at(program->color[0], x, run.y);
    for (int32_t i = 0; i < run.count; i++, pixels += LANES) {
        Color color = source == LAYER_COLOR ? primary : run_color(&run, source, i);
        if (tints) {
            color = apply_environment(program->units, primary, color);
        }
        const U bits =
            tests ? test_vector(layer, x + i * LANES, run.y, color.a, written[i]) : written[i];
        const U stored = load_u(pixels);
        store_u(pixels, select_bits(bits, blend(program, kind, color, stored), stored));
    }
}

INLINE void draw_run(const Layer *layer, RowRun run, LayerSource source) {
    switch (layer->program->blend_kind) {
    case BLEND_NONE:
        draw_vectors(layer, run, source, BLEND_NONE);
        break;
    case BLEND_TRANSLUCENT:
        draw_vectors(layer, run, source, BLEND_TRANSLUCENT);
        break;
    default:
        draw_vectors(layer, run, source, BLEND_ANY);
        break;
    }
}

/* Whole vectors are stored, so those at the ends of a row must keep the pixels outside the box. */
static void find_written_bits(Layer *layer) {
    const U color_mask = splat_u(layer->program->color_mask);
    for (int32_t i = 0; i < layer->vectors; i++) {
        const Mask lanes = lanes_within(layer->box, layer->x + i * LANES);
        layer->written[i] = select_u(lanes, color_mask, splat_u(0));
    }
}

OUT_OF_LINE void draw_color_rows(Layer *layer) {
    find_written_bits(layer);
    for (int32_t y = layer->box.y0; y < layer->box.y1; y++) {
        draw_run(layer, (RowRun){.y = y, .count = layer->vectors}, LAYER_COLOR);
    }
}

OUT_OF_LINE void draw_texel_rows(Layer *layer) {
    find_written_bits(layer);
    for (int32_t y = layer->box.y0; y < layer->box.y1; y++) {
        const uint32_t *texels = strip_texels(&layer->strip, y - layer->box.y0, layer->vectors);
        draw_run(layer, (RowRun){.y = y, .count = layer->vectors, .texels = texels}, LAYER_TEXELS);
    }
}

OUT_OF_LINE void draw_filtered_rows(Layer *layer) {
    Strip *strip = &layer->strip;
    find_written_bits(layer);
    for (int32_t first = 0; first < layer->vectors; first += FILTERED_VECTORS) {
        RowRun run = {.first = first, .count = min_int(layer->vectors - first, FILTERED_VECTORS)};
        forget_filtered_rows(strip);
        for (run.y = layer->box.y0; run.y < layer->box.y1; run.y++) {
            const int32_t row = strip->row_index[run.y - layer->box.y0];
            run.weight = strip->row_weight[run.y - layer->box.y0];
            run.below = filtered_row(strip, row, first, run.count);
            run.above = filtered_row(strip, row + 1, first, run.count);
            draw_run(layer, run, LAYER_FILTERED);
        }
    }
}

INLINE bool is_whole(const float components[4]) {
    bool whole = true;
    for (int32_t i = 0; i < 4; i++) {
        whole &= (float)(int32_t)components[i] == components[i];
    }
    return whole;
}

/* Whether only a blend with 8-bit inputs stands between an 8-bit source and the pixel. */
INLINE bool blends_bytes(const Program *program) {
    const Blend *blend = &program->blend;
    const bool constant =
        blend_rule_uses_constant(blend->rgb) || blend_rule_uses_constant(blend->alpha);
    return program->takes[PATH_BYTE_LAYER] && (!constant || is_whole(blend->constant));
}

static void draw_byte_rows(Layer *layer, bool textured) {
    const Program *program = layer->program;
    const Box box = layer->box;
    const ByteBlend blend =
        byte_blend_compile(program->blend.rgb, program->blend.alpha,
                           pack(splat_color(program->blend.constant))[0], program->color_mask);
    const bool copies = !has_stage(program, STAGE_BLEND) && program->color_mask == UINT32_MAX;
    const size_t count = (size_t)(box.x1 - box.x0);
    for (int32_t i = 0; !textured && i < layer->vectors; i++) {
        layer->strip.texels[i] = pack(flat_color(&layer->planes));
    }
    for (int32_t y = box.y0; y < box.y1; y++) {
        const uint32_t *source = textured ? strip_texels(&layer->strip, y - box.y0, layer->vectors)
                                          : (const uint32_t *)layer->strip.texels;
        uint32_t *pixels = buffer_at(program->color[0], box.x0, y);
        if (copies) {
            memmove(pixels, source + (box.x0 - layer->x), count * sizeof *pixels);
        } else {
            blend_bytes(&blend, pixels, source + (box.x0 - layer->x), count);
        }
    }
}

static void draw_color_strip(Layer *layer) {
    const Program *program = layer->program;
    if (program->takes[PATH_FILL_LAYER]) {
        fill_box(program->color[0], layer->box, pack(flat_color(&layer->planes))[0],
                 program->color_mask);
    } else if (blends_bytes(program) && is_whole(flat_components(&layer->planes))) {
        draw_byte_rows(layer, false);
    } else {
        draw_color_rows(layer);
    }
}

static void draw_textured_strip(Layer *layer, const Mapping *mapping) {
    map_strip(&layer->strip, mapping, layer->box, layer->x);
    if (layer->strip.filters) {
        draw_filtered_rows(layer);
    } else if (blends_bytes(layer->program) && !layer->tints) {
        draw_byte_rows(layer, true);
    } else {
        draw_texel_rows(layer);
    }
}

/* False unless the texture is upright and one level and one filter serve the whole rectangle. */
static bool map_layer(const Layer *layer, const Piece *piece, Mapping *mapping) {
    const SampledUnit *unit = layer->program->units;
    const Planes *planes = &layer->planes;
    const int32_t s = unit->coordinates;
    /* Within this slope nothing overflows, so the derivatives are the same at every pixel. */
    const bool tame = __builtin_fabsf(planes->dx[s]) + __builtin_fabsf(planes->dy[s + 1]) < 0x1p60f;
    if (!tame || planes->dy[s] != 0.0f || planes->dx[s + 1] != 0.0f ||
        is_projective(layer->traits, unit)) {
        return false;
    }
    Footprint footprint;
    measure(&footprint, unit, (Site){.planes = planes, .r = splat(1.0f)}, false, true,
            unit->uses_lod);

    const int32_t level = (int32_t)footprint.level[0];
    *mapping = (Mapping){unit,
                         &unit->levels[level],
                         footprint.nearest,
                         planes,
                         first_centre(piece->corners.x0),
                         first_centre(piece->corners.y0)};
    return (float)level == footprint.level[0];
}

/* Returns false, having drawn nothing, for a rectangle that is no layer. Otherwise it first draws
 * what waits in the batch. */
OUT_OF_LINE bool draw_layer(Layer *layer, Batch *batch, const Piece *piece) {
    const Program *program = batch->program;
    const bool textured = has_stage(program, STAGE_TEXTURE);
    layer->program = program;
    layer->traits = set_up_planes(&layer->planes, program, &piece->corners, true);
    Mapping mapping = {0};
    if (varies(layer->traits, VALUE_Z, 1) || has_perspective(layer->traits) ||
        varies(layer->traits, VALUE_COLOR, 4) || (textured && !map_layer(layer, piece, &mapping))) {
        return false;
    }
    empty_batch(batch);
    layer->tests = has_stage(program, STAGE_ALPHA_TEST | STAGE_DEPTH_TEST | STAGE_DEPTH_WRITE);
    layer->tints = textured && !passes_texel(program->units, is_white(layer->traits));
    for (layer->x = piece->box.x0 & -LANES; layer->x < piece->box.x1; layer->x += STRIP_COLUMNS) {
        layer->box =
            box_intersect(piece->box, (Box){layer->x, 0, layer->x + STRIP_COLUMNS, INT32_MAX});
        layer->vectors = (layer->box.x1 - layer->x + LANES - 1) / LANES;
        if (textured) {
            draw_textured_strip(layer, &mapping);
        } else {
            draw_color_strip(layer);
        }
    }
    return true;
}

#endif
