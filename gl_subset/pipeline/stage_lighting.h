/* The lighting equation (section 2.14.1). The lights are summed first, and the material is applied
 * once, so it costs little to vary it. */
#ifndef GL_SUBSET_PIPELINE_STAGE_LIGHTING_H
#define GL_SUBSET_PIPELINE_STAGE_LIGHTING_H

#include "gl_subset/pipeline/vector.h"

/* An exponent of 128 multiplies the logarithm's error, so it must be small near x = 1. */
INLINE F precise_log2(F x) {
    const int32_t half_root_two = 0x3f3504f3;
    const I exponent = (I)((U)x - half_root_two) >> 23;
    const F m = (F)((U)x - ((U)exponent << 23));
    const F s = (m - 1) / (m + 1);
    const F t = s * s;
    return to_float(exponent) +
           s * (2.88539008f + t * (0.96179669f + t * (0.57707802f + t * 0.41219858f)));
}

/* max(x, 0) to a power that is not negative. 0 to the power of 0 is 1. */
INLINE F power(F x, F exponent) {
    const F y = clamp(exponent * precise_log2(x), -64, 64);
    return keep_where((x > 0) | (exponent == 0), exp2_f(y));
}

/* One light as the vertices see it. */
typedef struct Ray {
    Vector direction; /* to the light */
    F strength;       /* after attenuation and the spotlight */
} Ray;

INLINE Ray trace(const Light *light, Vector point) {
    Ray ray = {broadcast(&light->place), splat(1)};
    if (light->is_positional) {
        const Vector way = add3(ray.direction, scale3(point, splat(-1)));
        const F square = dot3(way, way);
        const F distance = sqrt_f(square);
        const float *k = light->attenuation;
        ray.direction = scale3(way, inverse_length(distance));
        if (light->is_attenuated) {
            ray.strength = 1 / (k[0] + k[1] * distance + k[2] * square);
        }
    }
    if (light->is_spot) {
        const F cosine = -dot3(ray.direction, broadcast(&light->spot_axis));
        ray.strength *=
            keep_where(cosine >= light->spot_cosine, power(cosine, splat(light->spot_exponent)));
    }
    return ray;
}

INLINE bool is_black(Vec4 color) {
    return color[0] == 0 && color[1] == 0 && color[2] == 0;
}

typedef struct Shade {
    Vector primary, secondary;
} Shade;

typedef struct Illumination {
    Vector ambient, diffuse, specular;
} Illumination;

/* `shines` is false when the material would discard the specular sum. */
INLINE Illumination illuminate(const Block *block, Vector normal, bool shines, F shininess) {
    const LightingPlan *plan = &block->plan->lighting;
    const bool local_viewer = plan->state->local_viewer;
    const Vector point = eye_point(block);
    const Vector view =
        shines && local_viewer ? scale3(normalize3(point), splat(-1)) : (Vector){.z = splat(1)};
    Illumination sum = {.ambient = broadcast(&plan->state->ambient)};
    for (uint32_t rest = plan->lights; rest; rest &= rest - 1) {
        const Light *light = &plan->state->lights[__builtin_ctz(rest)];
        const Ray ray = trace(light, point);
        const F facing = dot3(normal, ray.direction);
        const F diffuse = keep_where(facing > 0, ray.strength * facing);
        sum.ambient = add3(sum.ambient, scale3(broadcast(&light->ambient), ray.strength));
        sum.diffuse = add3(sum.diffuse, scale3(broadcast(&light->diffuse), diffuse));
        if (shines && !is_black(light->specular)) {
            const Vector halfway = light->is_positional || local_viewer
                                       ? normalize3(add3(ray.direction, view))
                                       : broadcast(&light->halfway);
            const F specular =
                keep_where(facing > 0, ray.strength * power(dot3(normal, halfway), shininess));
            sum.specular = add3(sum.specular, scale3(broadcast(&light->specular), specular));
        }
    }
    return sum;
}

INLINE Shade shade_face(const Block *block, Face face) {
    const LightingPlan *plan = &block->plan->lighting;
    const Attribute *material = plan->materials[face];
    const Attribute specular = material[MATERIAL_SPECULAR];
    const bool shines =
        block->data->varying >> specular & 1 || !is_black(block->data->current[specular]);
    const Vector normal = scale3(block->normal, splat(face == FACE_BACK ? -1 : 1));
    const Illumination sum =
        illuminate(block, normal, shines, load_input(block, material[MATERIAL_SHININESS]).x);

    const Vector diffuse = load_input(block, material[MATERIAL_DIFFUSE]);
    Vector color = load_input(block, material[MATERIAL_EMISSION]);
    color = add3(color, multiply3(sum.ambient, load_input(block, material[MATERIAL_AMBIENT])));
    color = add3(color, multiply3(sum.diffuse, diffuse));
    color.w = diffuse.w;
    const Vector highlight = multiply3(sum.specular, load_input(block, specular));
    return plan->separate_specular ? (Shade){saturate(color), saturate(highlight)}
                                   : (Shade){.primary = saturate(add3(color, highlight))};
}

#endif
