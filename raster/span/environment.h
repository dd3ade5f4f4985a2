/* The texture functions (section 3.8.13). */
#ifndef RASTER_SPAN_ENVIRONMENT_H
#define RASTER_SPAN_ENVIRONMENT_H

#include "raster/program.h"
#include "raster/span/pixels.h"

INLINE F modulate(F a, F b) {
    return unit(a) * b;
}

INLINE F add_components(F a, F b) {
    return min_f(a + b, splat(255.0f));
}

INLINE Color env_modulate(Color f, Color t) {
    return (Color){modulate(f.r, t.r), modulate(f.g, t.g), modulate(f.b, t.b), modulate(f.a, t.a)};
}

/* The specification defines it for two formats. */
INLINE Color env_decal(Color f, Color t, BaseFormat format) {
    const Color color = format == BASE_RGBA  ? lerp_color(f, t, unit(t.a))
                        : format == BASE_RGB ? t
                                             : f;
    return (Color){color.r, color.g, color.b, f.a};
}

INLINE Color env_blend(Color f, Color t, Color c, BaseFormat format) {
    return (Color){
        lerp(f.r, c.r, unit(t.r)),
        lerp(f.g, c.g, unit(t.g)),
        lerp(f.b, c.b, unit(t.b)),
        format == BASE_INTENSITY ? lerp(f.a, c.a, unit(t.a)) : modulate(f.a, t.a),
    };
}

INLINE Color env_add(Color f, Color t, BaseFormat format) {
    return (Color){
        add_components(f.r, t.r),
        add_components(f.g, t.g),
        add_components(f.b, t.b),
        format == BASE_INTENSITY ? add_components(f.a, t.a) : modulate(f.a, t.a),
    };
}

/* Every mode but COMBINE. The components that the format lacks pass unchanged. */
INLINE Color apply_environment(const SampledUnit *unit, Color fragment, Color texel) {
    const EnvMode mode = unit->env.mode;
    Color color = texel;
    if (__builtin_expect(mode == ENV_MODULATE, 1)) {
        color = env_modulate(fragment, texel);
    } else if (mode == ENV_DECAL) {
        color = env_decal(fragment, texel, unit->sampler.format);
    } else if (mode == ENV_BLEND) {
        color = env_blend(fragment, texel, splat_color(unit->env.color), unit->sampler.format);
    } else if (mode == ENV_ADD) {
        color = env_add(fragment, texel, unit->sampler.format);
    }
    if (!unit->sets_color) {
        color = (Color){fragment.r, fragment.g, fragment.b, color.a};
    } else if (!unit->sets_alpha) {
        color.a = fragment.a;
    }
    return color;
}

/* Whether that gives the texel itself. */
INLINE bool passes_texel(const SampledUnit *unit, bool white) {
    const EnvMode mode = unit->env.mode;
    const bool replaces =
        mode == ENV_REPLACE || (mode == ENV_DECAL && unit->sampler.format == BASE_RGB);
    return unit->sets_color &&
           ((replaces && unit->sets_alpha) || (white && (replaces || mode == ENV_MODULATE)));
}

/* What a combiner's arguments can name, in the order of CombineSource. */
typedef struct Sources {
    const Color *color[SOURCE_TEXTURE0 + MAX_TEXTURE_UNITS];
} Sources;

INLINE Color combine_argument(const Sources *sources, const CombineArgument *argument) {
    const Color *source = sources->color[argument->source];
    const Color x = argument->alpha ? (Color){source->a, source->a, source->a, source->a} : *source;
    return argument->one_minus ? (Color){255.0f - x.r, 255.0f - x.g, 255.0f - x.b, 255.0f - x.a}
                               : x;
}

INLINE Color add_colors(Color a, Color b, float sign, float bias) {
    return (Color){a.r + b.r * sign - bias, a.g + b.g * sign - bias, a.b + b.b * sign - bias,
                   a.a + b.a * sign - bias};
}

INLINE Color dot3(Color a, Color b) {
    const F sum = (a.r - 127.5f) * (b.r - 127.5f) + (a.g - 127.5f) * (b.g - 127.5f) +
                  (a.b - 127.5f) * (b.b - 127.5f);
    const F value = unit(4.0f * sum);
    return (Color){value, value, value, value};
}

INLINE Color combine_function(const Sources *sources, const Combiner *combiner) {
    const Color a = combine_argument(sources, &combiner->arguments[0]);
    if (combiner->function == COMBINE_REPLACE) {
        return a;
    }
    const Color b = combine_argument(sources, &combiner->arguments[1]);
    switch (combiner->function) {
    case COMBINE_MODULATE:
        return env_modulate(a, b);
    case COMBINE_ADD:
        return add_colors(a, b, 1.0f, 0.0f);
    case COMBINE_ADD_SIGNED:
        return add_colors(a, b, 1.0f, 127.5f);
    case COMBINE_SUBTRACT:
        return add_colors(a, b, -1.0f, 0.0f);
    case COMBINE_INTERPOLATE: {
        const Color c = combine_argument(sources, &combiner->arguments[2]);
        return (Color){lerp(b.r, a.r, unit(c.r)), lerp(b.g, a.g, unit(c.g)),
                       lerp(b.b, a.b, unit(c.b)), lerp(b.a, a.a, unit(c.a))};
    }
    default:
        return dot3(a, b);
    }
}

INLINE F scale_component(F value, const Combiner *combiner) {
    return clamp(value * combiner->scale, 0.0f, 255.0f);
}

INLINE Color combine(const TextureEnv *env, const Sources *sources) {
    const Color rgb = combine_function(sources, &env->rgb);
    const F alpha = env->rgb.function == COMBINE_DOT3_RGBA
                        ? scale_component(rgb.r, &env->alpha)
                        : scale_component(combine_function(sources, &env->alpha).a, &env->alpha);
    return (Color){scale_component(rgb.r, &env->rgb), scale_component(rgb.g, &env->rgb),
                   scale_component(rgb.b, &env->rgb), alpha};
}

#endif
