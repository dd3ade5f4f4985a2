/* Texel coordinates, cube faces and the level of detail (sections 3.8.6 and 3.8.8). */
#ifndef RASTER_SPAN_FOOTPRINT_H
#define RASTER_SPAN_FOOTPRINT_H

#include "raster/span/interpolate.h"

INLINE bool is_projective(Traits traits, const SampledUnit *unit) {
    return !is_neutral(traits, unit->coordinates + 3, 1);
}

INLINE F limit_coordinate(F u) {
    return clamp(u, -MAX_TEXEL_COORDINATE, MAX_TEXEL_COORDINATE);
}

/* The quotient of two varyings, given its value u, and g = 1 / q. */
INLINE Varying quotient(Varying s, Varying q, F u, F g) {
    return (Varying){u, (s.dx - u * q.dx) * g, (s.dy - u * q.dy) * g};
}

INLINE Varying select_varying(Mask mask, Varying set, Varying clear) {
    return (Varying){select_f(mask, set.value, clear.value), select_f(mask, set.dx, clear.dx),
                     select_f(mask, set.dy, clear.dy)};
}

INLINE Varying negate_where(Mask mask, Varying v) {
    return select_varying(mask, (Varying){-v.value, -v.dx, -v.dy}, v);
}

INLINE Varying face_coordinate(Varying sc, Varying ma, F g, float half) {
    const Varying n = quotient(sc, ma, clamp(sc.value * g, -1.0f, 1.0f), g);
    return (Varying){(n.value + 1.0f) * half, n.dx * half, n.dy * half};
}

/* Table 3.20. Returns each lane's face. */
INLINE I project_on_cube(const SampledUnit *unit, Site site, Varying out[2]) {
    const Varying s = differentiate(site, unit->coordinates);
    const Varying t = differentiate(site, unit->coordinates + 1);
    const Varying r = differentiate(site, unit->coordinates + 2);
    const Mask x =
        less_equal_f(abs_f(t.value), abs_f(s.value)) & less_equal_f(abs_f(r.value), abs_f(s.value));
    const Mask y = ~x & less_equal_f(abs_f(r.value), abs_f(t.value));
    const Varying major = select_varying(x, s, select_varying(y, t, r));
    const Mask negative = less_f(major.value, splat(0.0f));
    const Varying ma = negate_where(negative, major);
    const Varying sc = negate_where((x ^ negative) & ~y, select_varying(x, r, s));
    const Varying tc = negate_where(~y | negative, select_varying(y, r, t));
    const F g = 1.0f / abs_f(major.value);
    const float half = unit->levels[0].size[0] * 0.5f;
    out[0] = face_coordinate(sc, ma, g, half);
    out[1] = face_coordinate(tc, ma, g, half);
    const U axis = select_u(x, splat_u(0), select_u(y, splat_u(2), splat_u(4)));
    return (I)select_u(negative, axis + 1, axis);
}

/* Divides the first `count` coordinates by q. */
INLINE void project(const SampledUnit *unit, Site site, bool projective, int32_t count,
                    Varying *out) {
    Varying q = {0};
    F g = splat(1.0f);
    if (projective) {
        q = differentiate(site, unit->coordinates + 3);
        g = 1.0f / q.value;
    }
    UNROLL for (int32_t axis = 0; axis < count; axis++) {
        const Varying s = differentiate(site, unit->coordinates + axis);
        out[axis] = projective ? quotient(s, q, limit_coordinate(s.value * g), g)
                               : (Varying){limit_coordinate(s.value), s.dx, s.dy};
    }
}

INLINE Mask nearest_lanes(Filter filter) {
    return filter == FILTER_NEAREST ? ALL_LANES : 0;
}

/* From the squares of the scale factors along x and y. */
INLINE void choose_level(Footprint *footprint, const Sampler *sampler, F x, F y) {
    const F larger = max_f(min_f(x, splat(0x1p60f)), min_f(y, splat(0x1p60f)));
    const F lambda = clamp(0.5f * log2_f(max_f(larger, splat(0x1p-60f))) + sampler->lod_bias,
                           sampler->min_lod, sampler->max_lod);
    const Mask magnified_nearest = nearest_lanes(sampler->mag_filter);
    const Mask minified_nearest = nearest_lanes(sampler->min_filter);
    const bool late = minified_nearest && !magnified_nearest && sampler->mipmap != MIPMAP_NONE;
    const Mask magnified = less_equal_f(lambda, splat(late ? 0.5f : 0.0f));
    F level = min_f(lambda, splat((float)(sampler->level_count - 1)));
    level = select_f(magnified, splat(0.0f), level);
    footprint->level = sampler->mipmap == MIPMAP_NEAREST ? -floor_f(0.5f - level) : level;
    footprint->nearest = (magnified & magnified_nearest) | (~magnified & minified_nearest);
}

/* `planar` and `uses_lod` are the unit's. As constants, they remove work. */
INLINE void measure(Footprint *footprint, const SampledUnit *unit, Site site, bool projective,
                    bool planar, bool uses_lod) {
    const TextureKind kind = planar ? TEXTURE_2D : unit->sampler.kind;
    Varying v[3] = {0};
    if (kind == TEXTURE_CUBE) {
        footprint->face = project_on_cube(unit, site, v);
    } else {
        project(unit, site, projective, planar ? 2 : 3, v);
    }
    F x = v[0].dx * v[0].dx + v[1].dx * v[1].dx;
    F y = v[0].dy * v[0].dy + v[1].dy * v[1].dy;
    if (kind == TEXTURE_3D) {
        x += v[2].dx * v[2].dx;
        y += v[2].dy * v[2].dy;
    }
    footprint->coordinate[0] = v[0].value;
    footprint->coordinate[1] = v[1].value;
    footprint->coordinate[2] = v[2].value;
    if (uses_lod) {
        choose_level(footprint, &unit->sampler, x, y);
    } else {
        footprint->level = splat(0.0f);
        footprint->nearest = nearest_lanes(unit->sampler.mag_filter);
    }
}

#endif
