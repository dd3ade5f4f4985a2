#include "oracle/model/environment.h"

/* Tables 3.22 and 3.23, for a component that the texture supplies. */
static float texture_function(EnvMode mode, float fragment, float texel, float constant) {
    switch (mode) {
    case ENV_MODULATE:
        return unit(fragment) * texel;
    case ENV_BLEND:
        return lerp(fragment, constant, unit(texel));
    case ENV_ADD:
        return min_float(fragment + texel, 255.0f);
    default:
        return texel;
    }
}

static Color apply_texture_function(EnvMode mode, BaseFormat format, Color fragment, Color texel,
                                    Color constant) {
    if (format != BASE_ALPHA) {
        for (int i = RED; i <= BLUE; i++) {
            fragment.c[i] = texture_function(mode, fragment.c[i], texel.c[i], constant.c[i]);
        }
    }
    if (format != BASE_LUMINANCE && format != BASE_RGB) {
        const bool as_color = mode == ENV_REPLACE || format == BASE_INTENSITY;
        fragment.c[ALPHA] = texture_function(as_color ? mode : ENV_MODULATE, fragment.c[ALPHA],
                                             texel.c[ALPHA], constant.c[ALPHA]);
    }
    return fragment;
}

/* The texel's alpha mixes its colour in, and the fragment keeps its own alpha. */
static Color decal(BaseFormat format, Color fragment, Color texel) {
    for (int i = RED; i <= BLUE; i++) {
        if (format == BASE_RGB) {
            fragment.c[i] = texel.c[i];
        } else if (format == BASE_RGBA) {
            fragment.c[i] = lerp(fragment.c[i], texel.c[i], unit(texel.c[ALPHA]));
        }
    }
    return fragment;
}

/* Tables 3.25 and 3.26. */
static float argument(const Combiner *combiner, int n, const EnvSources *sources, int channel) {
    const CombineArgument choice = combiner->arguments[n];
    const float value = sources->color[choice.source].c[choice.alpha ? ALPHA : channel];
    return choice.one_minus ? 255.0f - value : value;
}

static float dot3(const Combiner *combiner, const EnvSources *sources) {
    float term[3];
    for (int i = RED; i <= BLUE; i++) {
        term[i] = (argument(combiner, 0, sources, i) - 127.5f) *
                  (argument(combiner, 1, sources, i) - 127.5f);
    }
    return unit(4 * (term[RED] + term[GREEN] + term[BLUE]));
}

/* Table 3.24. */
static float combine_function(const Combiner *combiner, const EnvSources *sources, int channel) {
    const float a = argument(combiner, 0, sources, channel);
    const float b = argument(combiner, 1, sources, channel);
    switch (combiner->function) {
    case COMBINE_REPLACE:
        return a;
    case COMBINE_MODULATE:
        return unit(a) * b;
    case COMBINE_ADD:
        return a + b;
    case COMBINE_ADD_SIGNED:
        return a + b - 127.5f;
    case COMBINE_INTERPOLATE:
        return lerp(b, a, unit(argument(combiner, 2, sources, channel)));
    case COMBINE_SUBTRACT:
        return a - b;
    default:
        return dot3(combiner, sources);
    }
}

static Color combine(const TextureEnv *env, const EnvSources *sources) {
    Color result;
    for (int i = 0; i < CHANNELS; i++) {
        const bool own_alpha = i == ALPHA && env->rgb.function != COMBINE_DOT3_RGBA;
        const Combiner *combiner = own_alpha ? &env->alpha : &env->rgb;
        result.c[i] = clamp_component(combine_function(combiner, sources, i) * combiner->scale);
    }
    return result;
}

Color model_environment(const TextureUnit *texture_unit, int32_t index, const EnvSources *sources) {
    const Color fragment = sources->color[SOURCE_PREVIOUS];
    const Color texel = sources->color[SOURCE_TEXTURE0 + index];
    const BaseFormat format = texture_unit->sampler.format;
    switch (texture_unit->env.mode) {
    case ENV_COMBINE:
        return combine(&texture_unit->env, sources);
    case ENV_DECAL:
        return decal(format, fragment, texel);
    default:
        return apply_texture_function(texture_unit->env.mode, format, fragment, texel,
                                      sources->color[SOURCE_CONSTANT]);
    }
}
