#include "oracle/judge/shading/fog_range.h"

#include <math.h>

#include "oracle/judge/leeway/rounding.h"
#include "oracle/judge/range/transcendental.h"

/* The error of a fog factor, whose exponential a driver may approximate. */
#define FOG_ERROR 0x1p-12

/* Equations 3.26 to 3.28, not yet clamped. */
static double fog_factor(const Fog *fog, double c) {
    const double dc = fog->density * c;
    switch (fog->mode) {
    case FOG_EXP:
        return portable_exp(-dc);
    case FOG_EXP2:
        return portable_exp(-(dc * dc));
    default:
        return (fog->end - c) / ((double)fog->end - fog->start);
    }
}

/* c in those equations. EXP2 squares it, so there its magnitude serves. */
static Range fog_distance(const Fog *fog, Range coordinate, const Leeway *leeway) {
    const Range magnitude = range_abs(coordinate);
    if (!fog->is_signed || fog->mode == FOG_EXP2) {
        return magnitude;
    }
    return excuses(leeway, DEVIATION_ABSOLUTE_FOG_COORDINATE) ? magnitude : coordinate;
}

Range fog_factors(const Fog *fog, Range coordinate, const Leeway *leeway) {
    if (coordinate.high == INFINITY || (fog->mode == FOG_LINEAR && fog->end == fog->start)) {
        return (Range){0, 1};
    }
    const Range c = fog_distance(fog, coordinate, leeway);
    return range_clamp(range_hull(range_around(fog_factor(fog, c.low), FOG_ERROR),
                                  range_around(fog_factor(fog, c.high), FOG_ERROR)),
                       0, 1);
}

static Range coordinate_at(const Interpolant *interpolant, WindowPoint at) {
    if (!interpolant->has_eye) {
        const Estimate c =
            interpolant_estimate(interpolant, &interpolant->fog, &interpolant->one, at);
        return range_around(c.value, c.radius);
    }
    double squares = 0, radii = 0;
    for (int i = 0; i < 3; i++) {
        const Estimate c =
            interpolant_estimate(interpolant, &interpolant->eye[i], &interpolant->eye[3], at);
        squares += c.value * c.value;
        radii += c.radius * c.radius;
    }
    return range_around(sqrt(squares), sqrt(radii));
}

/* Runs to 255, and a driver may round it as it would a colour. */
static ColorRange fog_factor_range(const Fog *fog, const Interpolant *interpolant, WindowPoint at,
                                   const Leeway *leeway) {
    const Range factor = fog_factors(fog, coordinate_at(interpolant, at), leeway);
    return color_may_round(
        (ColorRange){splat((float)factor.low * 255), splat((float)factor.high * 255)});
}

ColorRange fogged(const Fog *fog, const Interpolant *interpolant, WindowPoint at,
                  const Leeway *leeway, ColorRange color) {
    const float *c = fog->color;
    const ColorRange tint = color_of_state(leeway, (const float[]){c[RED], c[GREEN], c[BLUE], 0});
    const ColorRange mixed =
        color_lerp(tint, color, fog_factor_range(fog, interpolant, at, leeway));
    return color_join(or_imprecise(leeway, PRECISION_FOG, mixed, mixed), color);
}
