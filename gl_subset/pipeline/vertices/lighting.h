/* The lighting equation (section 2.14.1). The lights are summed first, and the material is applied
 * once, so it costs little to vary it. */
#ifndef GL_SUBSET_PIPELINE_VERTICES_LIGHTING_H
#define GL_SUBSET_PIPELINE_VERTICES_LIGHTING_H

#include "gl_subset/pipeline/vertices/vector.h"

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

INLINE Ray trace(const Light *light, const VertexGroup *group) {
    Ray ray = {broadcast(&light->place), splat(1)};
    if (light->is_positional) {
        const Vector way = add3(ray.direction, scale3(eye_point(group), splat(-1)));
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

INLINE Vector halfway_vector(const Light *light, const VertexGroup *group, Ray ray) {
    if (group->plan->lighting.local_viewer) {
        return normalize3(add3(ray.direction, scale3(normalize3(eye_point(group)), splat(-1))));
    }
    return light->is_positional ? normalize3(add3(ray.direction, (Vector){.z = splat(1)}))
                                : broadcast(&light->halfway);
}

INLINE void add_light(Illumination *sum, const Light *light, const VertexGroup *group, Face face,
                      bool shines) {
    const Vector normal = face == FACE_BACK ? scale3(group->normal, splat(-1)) : group->normal;
    const Ray ray = trace(light, group);
    const F facing = dot3(normal, ray.direction);
    const F diffuse = keep_where(facing > 0, ray.strength * facing);
    sum->ambient = add3(sum->ambient, scale3(broadcast(&light->ambient), ray.strength));
    sum->diffuse = add3(sum->diffuse, scale3(broadcast(&light->diffuse), diffuse));
    if (shines) {
        const Attribute exponent = group->plan->lighting.materials[face][MATERIAL_SHININESS];
        const F highlight =
            power(dot3(normal, halfway_vector(light, group, ray)), load_input(group, exponent).x);
        const F specular = keep_where(facing > 0, ray.strength * highlight);
        sum->specular = add3(sum->specular, scale3(broadcast(&light->specular), specular));
    }
}

/* A light's arithmetic is one long chain, so the inner loop is over groups, which can overlap. */
INLINE void illuminate(const VertexGroup *groups, int32_t count, Face face, Illumination *sums) {
    const LightingPlan *plan = &groups->plan->lighting;
    const Attribute specular = plan->materials[face][MATERIAL_SPECULAR];
    const bool shiny =
        groups->data->varying >> specular & 1 || !is_black(groups->data->current[specular]);
    for (int32_t i = 0; i < count; i++) {
        sums[i].ambient = broadcast(&plan->ambient);
        sums[i].diffuse = sums[i].specular = (Vector){splat(0), splat(0), splat(0), splat(0)};
    }
    for (const Light *light = plan->lights; light < plan->lights + plan->light_count; light++) {
        const bool shines = shiny && !is_black(light->specular);
        for (int32_t i = 0; i < count; i++) {
            add_light(&sums[i], light, &groups[i], face, shines);
        }
    }
}

INLINE Shade apply_material(const VertexGroup *group, Face face, const Illumination *sum) {
    const LightingPlan *plan = &group->plan->lighting;
    const Attribute *material = plan->materials[face];
    const Vector diffuse = load_input(group, material[MATERIAL_DIFFUSE]);
    Vector color = load_input(group, material[MATERIAL_EMISSION]);
    color = add3(color, multiply3(sum->ambient, load_input(group, material[MATERIAL_AMBIENT])));
    color = add3(color, multiply3(sum->diffuse, diffuse));
    color.w = diffuse.w;
    const Vector highlight =
        multiply3(sum->specular, load_input(group, material[MATERIAL_SPECULAR]));
    const Vector none = {splat(0), splat(0), splat(0), splat(0)};
    return plan->separate_specular ? (Shade){saturate(color), saturate(highlight)}
                                   : (Shade){saturate(add3(color, highlight)), none};
}

#endif
