/* From a texel coordinate to an index and a weight (sections 3.8.7 and 3.8.8). Indices run from -1
 * to the size: the apron has what lies outside the image. */
#ifndef RASTER_SPAN_WRAP_H
#define RASTER_SPAN_WRAP_H

#include "raster/program.h"
#include "simd/lanes.h"

typedef struct Tap {
    I index;
    F weight; /* of the texel after it */
} Tap;

INLINE F mirror(F u, float size) {
    const float period = 2.0f * size;
    const F m = u - floor_f(u / period) * period;
    return clamp(min_f(m, period - m), 0.5f, size - 0.5f);
}

/* For whole numbers. The quotient can err by one, and all the other steps are exact. */
INLINE F modulo(F index, float size) {
    const F rest = index - floor_f(index * (1.0f / size)) * size;
    const F raised = select_f(less_f(rest, splat(0.0f)), rest + size, rest);
    return select_f(less_f(raised, splat(size)), raised, raised - size);
}

/* A lane with the filter NEAREST is one whose weight is 0. `folds` is a constant, which may be
 * false only if SampledUnit.folds is. */
INLINE Tap wrap(const SampledUnit *unit, const SampledLevel *level, int32_t axis, F u, Mask nearest,
                bool folds) {
    const bool mixed = nearest != 0 && nearest != ALL_LANES;
    const Fold fold = folds ? unit->fold[axis] : FOLD_NONE;
    F high = splat(nearest ? level->nearest_high[axis] : level->high[axis]);
    if (mixed) {
        high = select_f(nearest, high, splat(level->high[axis]));
    }
    u = min_f(max_f(u, splat(unit->low[axis])), high);
    if (fold == FOLD_MIRROR) {
        u = mirror(u, level->size[axis]);
    }
    u = mixed ? select_f(nearest, floor_f(u), u - 0.5f) : nearest ? floor_f(u) : u - 0.5f;
    const F whole = nearest == ALL_LANES ? u : floor_f(u);
    const F index = fold == FOLD_MODULO ? modulo(whole, level->size[axis]) : whole;
    return (Tap){to_int(index) & level->index_mask[axis], u - whole};
}

#endif
