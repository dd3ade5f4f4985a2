#include "oracle/judge/vertex/lighting_range.h"

#include "oracle/judge/vertex/series.h"

#define NO_CUTOFF 180

Lamp lamp_of(const RawLight *light) {
    const InexactVector position = inexact_vector(&light->position);
    Lamp lamp = {
        .light = light,
        .place = light->position.value[3] == 0 ? inexact_unit(&position) : inexact_point(&position),
    };
    if (light->spot_cutoff != NO_CUTOFF) {
        const InexactVector axis = inexact_vector(&light->spot_direction);
        lamp.spot_axis = inexact_unit(&axis);
        lamp.cutoff = (Inexact){series_cosine(light->spot_cutoff), 2 * STEP_ERROR};
    }
    return lamp;
}

static Inexact raised(Inexact cosine, double exponent) {
    return inexact_within((Range){series_power(cosine.value - cosine.error, exponent),
                                  series_power(cosine.value + cosine.error, exponent)});
}

/* For a factor that is not negative, on the brink of a step to 0. */
static Inexact or_nothing(Inexact factor) {
    return inexact_within((Range){0, factor.value + factor.error});
}

/* Equation 2.5. */
static Inexact spot_towards(const Lamp *lamp, const InexactVector *to_light) {
    const Inexact cosine = inexact_negate(inexact_dot(to_light, &lamp->spot_axis, 3));
    const Inexact lead = inexact_subtract(cosine, lamp->cutoff);
    if (lead.value < -lead.error) {
        return exactly(0);
    }
    const Inexact spot = raised(cosine, lamp->light->spot_exponent);
    return lead.value > lead.error ? spot : or_nothing(spot);
}

/* Equation 2.3. */
static Inexact highlight_towards(const LitSurface *surface, const InexactVector *to_light) {
    InexactVector to_eye = exact_vector((Vec4){0, 0, 1});
    if (surface->local_viewer) {
        const InexactVector away = inexact_scale(&surface->point, exactly(-1));
        to_eye = inexact_unit(&away);
    }
    const InexactVector sum = inexact_sum(to_light, &to_eye), halfway = inexact_unit(&sum);
    return raised(inexact_dot(&surface->normal, &halfway, 3),
                  surface->material[MATERIAL_SHININESS][0]);
}

bool lamp_shines(const Lamp *lamp, const LitSurface *surface) {
    const Vec4 color = lamp->light->specular * surface->material[MATERIAL_SPECULAR];
    return color[0] != 0 || color[1] != 0 || color[2] != 0;
}

static Inexact or_dimmed(Inexact highlight, const RawLight *light, const LitSurface *surface,
                         double facing) {
    const float *k = light->attenuation;
    const bool varies = light->spot_cutoff != NO_CUTOFF ||
                        (light->position.value[3] != 0 && (k[0] != 1 || k[1] != 0 || k[2] != 0));
    if (!varies || surface->material[MATERIAL_SHININESS][0] != 0 ||
        !excuses(surface->leeway, DEVIATION_DIMMED_DULL_HIGHLIGHT)) {
        return highlight;
    }
    return inexact_within(
        range_hull(inexact_range(highlight), range_exactly(series_power(facing, facing))));
}

LightFactors light_factors(const Lamp *lamp, const LitSurface *surface) {
    LightFactors factors = {.attenuation = exactly(1), .spot = exactly(1)};
    InexactVector to_light = lamp->place;
    if (lamp->light->position.value[3] != 0) {
        const InexactVector back = inexact_scale(&surface->point, exactly(-1));
        const InexactVector way = inexact_sum(&lamp->place, &back);
        to_light = inexact_unit(&way);
        factors.attenuation = inexact_divide(
            exactly(1), quadratic_at(lamp->light->attenuation, inexact_length(&way)));
    }
    if (lamp->light->spot_cutoff != NO_CUTOFF) {
        factors.spot = spot_towards(lamp, &to_light);
    }
    const Inexact facing = inexact_dot(&surface->normal, &to_light, 3);
    factors.diffuse = inexact_clamp(facing, 0, INFINITY);
    if (facing.value > -facing.error && lamp_shines(lamp, surface)) {
        const Inexact highlight = or_dimmed(highlight_towards(surface, &to_light), lamp->light,
                                            surface, factors.diffuse.value);
        factors.specular = facing.value > facing.error ? highlight : or_nothing(highlight);
    }
    return factors;
}

static Inexact strength_of(const LightFactors *factors, MaterialTerm term) {
    const Inexact strength = inexact_multiply(factors->attenuation, factors->spot);
    return term == MATERIAL_AMBIENT
               ? strength
               : inexact_multiply(strength,
                                  term == MATERIAL_DIFFUSE ? factors->diffuse : factors->specular);
}

static Inexact tinted(Inexact strength, const Lamp *lamp, const LitSurface *surface,
                      MaterialTerm term, int channel) {
    const RawLight *light = lamp->light;
    const Vec4 color = term == MATERIAL_AMBIENT   ? light->ambient
                       : term == MATERIAL_DIFFUSE ? light->diffuse
                                                  : light->specular;
    const double tint = (double)color[channel] * surface->material[term][channel];
    return (Inexact){strength.value * tint,
                     (strength.error + 2 * STEP_ERROR * fabs(strength.value)) * fabs(tint)};
}

Inexact light_term(const Lamp *lamp, const LitSurface *surface, const LightFactors *factors,
                   MaterialTerm term, int channel) {
    return tinted(strength_of(factors, term), lamp, surface, term, channel);
}

static void add_light(const Lamp *lamp, const LitSurface *surface, bool separates,
                      InexactVector colors[2]) {
    const LightFactors factors = light_factors(lamp, surface);
    for (MaterialTerm term = MATERIAL_AMBIENT; term <= MATERIAL_SPECULAR; term++) {
        const Inexact strength = strength_of(&factors, term);
        Inexact *sums = colors[separates && term == MATERIAL_SPECULAR].at;
        for (int c = 0; c < 3; c++) {
            const Inexact part = tinted(strength, lamp, surface, term, c);
            sums[c] = (Inexact){sums[c].value + part.value, sums[c].error + part.error};
        }
    }
}

void lit_colors(const RawLighting *lighting, const Lamp *lamps, const LitSurface *surface,
                InexactVector colors[2]) {
    const Vec4 *material = surface->material;
    colors[0] = exact_vector(material[MATERIAL_DIFFUSE]);
    colors[1] = (InexactVector){0};
    for (int c = 0; c < 3; c++) {
        colors[0].at[c] = inexact_add(exactly(material[MATERIAL_EMISSION][c]),
                                      inexact_multiply(exactly(material[MATERIAL_AMBIENT][c]),
                                                       exactly(lighting->ambient[c])));
    }
    for (int32_t i = 0; i < lighting->light_count; i++) {
        add_light(&lamps[i], surface, lighting->separate_specular, colors);
    }
}
