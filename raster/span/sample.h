/* Gives each fragment of a batch its texel from one unit: first every index, then every load. */
#ifndef RASTER_SPAN_SAMPLE_H
#define RASTER_SPAN_SAMPLE_H

#include "raster/span/filter.h"
#include "raster/span/footprint.h"
#include "raster/span/wrap.h"

INLINE void locate(Fetch *fetch, const SampledLevel *level, Tap column, Tap row, bool filters) {
    fetch->index[0].vector = row.index * level->row_stride + column.index;
    if (filters) {
        fetch->index[1].vector = fetch->index[0].vector + level->row_stride;
        fetch->weight[0] = column.weight;
        fetch->weight[1] = row.weight;
    }
}

/* `plain` promises that q is 1 and that no axis folds. */
INLINE void locate_blocks(Batch *restrict batch, const SampledUnit *restrict unit, bool nearest,
                          bool plain, bool perspective) {
    const bool projective = !plain && is_projective(batch->traits, unit);
    const SampledLevel *level = unit->levels;
    const Mask lanes = nearest ? ALL_LANES : 0;
    const int32_t count = batch->count;
    for (int32_t i = 0; i < count; i++) {
        const Site site = batch_site(batch, i, perspective);
        F u = interpolate(site, unit->coordinates);
        F v = interpolate(site, unit->coordinates + 1);
        if (projective) {
            const F g = 1.0f / interpolate(site, unit->coordinates + 3);
            u *= g;
            v *= g;
        }
        locate(&batch->fetches[i], level, wrap(unit, level, 0, u, lanes, !plain),
               wrap(unit, level, 1, v, lanes, !plain), !nearest);
    }
}

/* A block's first fetch replaces every lane, so even those without a fragment come to hold numbers.
 */
INLINE void merge_fetch(Color *texels, const Fetch *fetch, Color color) {
    Color *texel = &texels[fetch->block];
    if (fetch->filled) {
        color = select_color(fetch->filled, lerp_color(*texel, color, fetch->share), color);
    }
    *texel = color;
}

/* `simple` promises one fetch for each block, all from the base level. Loading a fetch ahead keeps
 * the arithmetic from waiting. */
INLINE void filter_fetches(const Fetch *restrict fetches, int32_t count,
                           const SampledUnit *restrict unit, bool simple, Color *restrict texels) {
    TexelSquare square =
        gather_square((simple ? unit->levels : fetches->level)->texels, fetches->index);
    for (int32_t i = 0; i < count; i++) {
        const Fetch *ahead = &fetches[min_int(i + 1, count - 1)];
        const TexelSquare next =
            gather_square((simple ? unit->levels : ahead->level)->texels, ahead->index);
        const Color color = filter_bilinear(unit, square, &fetches[i]);
        if (simple) {
            texels[i] = color;
        } else {
            merge_fetch(texels, &fetches[i], color);
        }
        square = next;
    }
}

/* For a planar texture with one level and one filter. */
INLINE void sample_base_level(Batch *batch, const SampledUnit *unit, Color *texels, bool nearest) {
    if (unit->folds || is_projective(batch->traits, unit)) {
        locate_blocks(batch, unit, nearest, false, has_perspective(batch->traits));
    } else if (has_perspective(batch->traits)) {
        locate_blocks(batch, unit, nearest, true, true);
    } else {
        locate_blocks(batch, unit, nearest, true, false);
    }
    const int32_t count = batch->count;

    if (!nearest) {
        filter_fetches(batch->fetches, count, unit, true, texels);
        return;
    }
    for (int32_t i = 0; i < count; i++) {
        texels[i] = unpack(gather(unit->levels->texels, batch->fetches[i].index));
    }
}

OUT_OF_LINE void run_fetches(const Batch *batch, const SampledUnit *unit, Color *texels,
                             int32_t count) {
    if (unit->bilinear && count > 0) {
        filter_fetches(batch->fetches, count, unit, false, texels);
        return;
    }
    const bool volume = unit->sampler.kind == TEXTURE_3D;
    const bool depth = unit->sampler.holds_depth;
    for (const Fetch *fetch = batch->fetches; fetch < batch->fetches + count; fetch++) {
        Color color;
        if (volume || depth) {
            Color filtered;
            (volume ? filter_volume : filter_depth)(unit, fetch, &filtered);
            color = filtered;
        } else {
            color = filter_planar(unit, fetch->level, fetch, fetch->nearest);
        }
        merge_fetch(texels, fetch, color);
    }
}

/* The fetches that wait in a batch, for one unit. */
typedef struct Plan {
    Batch *batch;
    const SampledUnit *unit;
    Color *texels;
    int32_t count;
} Plan;

INLINE Fetch *plan_fetch(Plan *plan, int32_t block, const SampledLevel *level, Mask lanes) {
    if (plan->count == BATCH_BLOCKS) {
        run_fetches(plan->batch, plan->unit, plan->texels, plan->count);
        plan->count = 0;
    }
    const SampledUnit *unit = plan->unit;
    const Footprint *footprint = &plan->batch->footprints[block];
    Fetch *fetch = &plan->batch->fetches[plan->count++];
    const Mask some = footprint->nearest & lanes;
    const Mask nearest = some == lanes ? ALL_LANES : some;
    const F u = footprint->coordinate[0] * level->scale[0];
    const F v = footprint->coordinate[1] * level->scale[1];
    if (nearest == 0 && !unit->folds) {
        locate(fetch, level, wrap(unit, level, 0, u, 0, false), wrap(unit, level, 1, v, 0, false),
               true);
    } else {
        locate(fetch, level, wrap(unit, level, 0, u, nearest, true),
               wrap(unit, level, 1, v, nearest, true), true);
    }
    if (unit->sampler.kind == TEXTURE_3D) {
        const Tap slice =
            wrap(unit, level, 2, footprint->coordinate[2] * level->scale[2], nearest, true);
        fetch->index[0].vector += slice.index * level->slice_stride;
        fetch->index[1].vector += slice.index * level->slice_stride;
        fetch->weight[2] = slice.weight;
    } else if (unit->sampler.holds_depth) {
        fetch->weight[2] = footprint->coordinate[2];
    }
    fetch->level = level;
    fetch->block = block;
    fetch->nearest = nearest == ALL_LANES;
    return fetch;
}

/* Neighbouring fragments' levels are close, so counting down from any one of them ends soon. */
INLINE int32_t finest_level(const Footprint *footprint, Mask lanes) {
    int32_t finest = (int32_t)footprint->level[__builtin_ctz(lanes)];
    while (lanes & less_i(to_int(footprint->level), splat_i(finest))) {
        finest--;
    }
    return finest;
}

/* Plans one fetch for each level that some of the lanes read, from the finest. A lane reads its own
 * level, and blends the next one in if it lies between the two. `filled` has the block's lanes that
 * have a colour already, from other faces of a cube. */
INLINE void plan_levels(Plan *plan, int32_t block, const SampledLevel *levels, Mask lanes,
                        Mask filled) {
    const Footprint *footprint = &plan->batch->footprints[block];
    const I own_level = to_int(footprint->level);
    const F fraction = footprint->level - to_float(own_level);
    const Mask between_levels = less_f(splat(0.0f), fraction);
    Mask blending = 0; /* the lanes whose own level was the one before */
    for (int32_t number = finest_level(footprint, lanes); (lanes & ~filled) | blending; number++) {
        const Mask starting = lanes & equal_i(own_level, splat_i(number));
        if (starting | blending) {
            Fetch *fetch = plan_fetch(plan, block, &levels[number], starting | blending);
            fetch->filled = filled;
            fetch->share = select_f(blending, fraction, splat(0.0f));
        }
        filled |= starting;
        blending = starting & between_levels;
    }
}

OUT_OF_LINE void sample_footprints(Batch *batch, const SampledUnit *unit, Color *texels) {
    Plan plan = {batch, unit, texels, 0};
    const bool cube = unit->sampler.kind == TEXTURE_CUBE;
    for (int32_t i = 0; i < batch->count; i++) {
        const I *faces = &batch->footprints[i].face;
        const Mask fragments = batch->blocks[i].mask;
        for (Mask rest = fragments; rest;) {
            const ptrdiff_t face = cube ? (*faces)[__builtin_ctz(rest)] : 0;
            const Mask lanes = cube ? rest & equal_i(*faces, splat_i((int32_t)face)) : rest;
            plan_levels(&plan, i, unit->levels + face * unit->sampler.level_count, lanes,
                        fragments & ~rest);
            rest &= ~lanes;
        }
    }
    run_fetches(batch, unit, texels, plan.count);
}

INLINE void measure_batch(Batch *batch, const SampledUnit *unit, bool planar, bool uses_lod) {
    const bool perspective = has_perspective(batch->traits);
    const bool projective = is_projective(batch->traits, unit);
    for (int32_t i = 0; i < batch->count; i++) {
        measure(&batch->footprints[i], unit, batch_site(batch, i, perspective), projective, planar,
                uses_lod);
    }
}

OUT_OF_LINE void sample_batch(Batch *batch, const SampledUnit *unit, Color *texels) {
    if (unit->planar && !unit->uses_lod) {
        if (unit->sampler.mag_filter == FILTER_NEAREST) {
            sample_base_level(batch, unit, texels, true);
        } else {
            sample_base_level(batch, unit, texels, false);
        }
        return;
    }
    if (unit->planar) {
        measure_batch(batch, unit, true, true);
    } else if (unit->uses_lod) {
        measure_batch(batch, unit, false, true);
    } else {
        measure_batch(batch, unit, false, false);
    }
    sample_footprints(batch, unit, texels);
}

#endif
