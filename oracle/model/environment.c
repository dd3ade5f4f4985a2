#include "oracle/model/environment.h"

static float add_signed(float a, float b) {
    return a + b - 127.5f;
}

const EnvArithmetic own_env_arithmetic = {255, lerp, add_signed};

/* unit(), at any scale. */
static float fraction(float component, const EnvSources *sources) {
    return component * (1 / sources->arithmetic.one);
}

static float mix(float a, float b, float component, const EnvSources *sources) {
    return sources->arithmetic.lerp(a, b, fraction(component, sources));
}

/* Tables 3.22 and 3.23, for a component that the texture supplies. */
static float texture_function(EnvMode mode, ModelColor texel, const EnvSources *sources,
                              int channel) {
    const float f = sources->color[SOURCE_PREVIOUS].c[channel];
    const float t = texel.c[channel];
    switch (mode) {
    case ENV_MODULATE:
        return fraction(f, sources) * t;
    case ENV_BLEND:
        return mix(f, sources->color[SOURCE_CONSTANT].c[channel], t, sources);
    case ENV_ADD:
        return min_float(f + t, sources->arithmetic.one);
    default:
        return t;
    }
}

static ModelColor apply_texture_function(EnvMode mode, BaseFormat format, ModelColor texel,
                                         const EnvSources *sources) {
    ModelColor result = sources->color[SOURCE_PREVIOUS];
    for (int i = RED; i <= BLUE && format != BASE_ALPHA; i++) {
        result.c[i] = texture_function(mode, texel, sources, i);
    }
    if (format != BASE_LUMINANCE && format != BASE_RGB) {
        const bool as_color = mode == ENV_REPLACE || format == BASE_INTENSITY;
        result.c[ALPHA] = texture_function(as_color ? mode : ENV_MODULATE, texel, sources, ALPHA);
    }
    return result;
}

/* The texel's alpha mixes its colour in, and the fragment keeps its own alpha. */
static ModelColor decal(BaseFormat format, ModelColor texel, const EnvSources *sources) {
    ModelColor result = sources->color[SOURCE_PREVIOUS];
    for (int i = RED; i <= BLUE; i++) {
        if (format == BASE_RGB) {
            result.c[i] = texel.c[i];
        } else if (format == BASE_RGBA) {
            result.c[i] = mix(result.c[i], texel.c[i], texel.c[ALPHA], sources);
        }
    }
    return result;
}

/* Tables 3.25 and 3.26. */
static float argument(const Combiner *combiner, int n, const EnvSources *sources, int channel) {
    const CombineArgument choice = combiner->arguments[n];
    const float value = sources->color[choice.source].c[choice.alpha ? ALPHA : channel];
    return choice.one_minus ? sources->arithmetic.one - value : value;
}

static float dot3(const Combiner *combiner, const EnvSources *sources) {
    const float half = sources->arithmetic.one / 2;
    float term[3];
    for (int i = RED; i <= BLUE; i++) {
        term[i] =
            (argument(combiner, 0, sources, i) - half) * (argument(combiner, 1, sources, i) - half);
    }
    return fraction(4 * (term[RED] + term[GREEN] + term[BLUE]), sources);
}

/* Table 3.24. */
static float combine_function(const Combiner *combiner, const EnvSources *sources, int channel) {
    const float a = argument(combiner, 0, sources, channel);
    const float b = argument(combiner, 1, sources, channel);
    switch (combiner->function) {
    case COMBINE_REPLACE:
        return a;
    case COMBINE_MODULATE:
        return fraction(a, sources) * b;
    case COMBINE_ADD:
        return a + b;
    case COMBINE_ADD_SIGNED:
        return sources->arithmetic.add_signed(a, b);
    case COMBINE_INTERPOLATE:
        return mix(b, a, argument(combiner, 2, sources, channel), sources);
    case COMBINE_SUBTRACT:
        return a - b;
    default:
        return dot3(combiner, sources);
    }
}

static ModelColor combine(const TextureEnv *env, const EnvSources *sources) {
    ModelColor result;
    for (int i = 0; i < CHANNELS; i++) {
        const Combiner *own = i == ALPHA ? &env->alpha : &env->rgb;
        const Combiner *combiner = env->rgb.function == COMBINE_DOT3_RGBA ? &env->rgb : own;
        const float value = combine_function(combiner, sources, i) * own->scale;
        result.c[i] = clamp_float(value, 0, sources->arithmetic.one);
    }
    return result;
}

ModelColor model_environment(const TextureUnit *texture_unit, int32_t index,
                             const EnvSources *sources) {
    const ModelColor texel = sources->color[SOURCE_TEXTURE0 + index];
    const BaseFormat format = texture_unit->sampler.format;
    switch (texture_unit->env.mode) {
    case ENV_COMBINE:
        return combine(&texture_unit->env, sources);
    case ENV_DECAL:
        return decal(format, texel, sources);
    default:
        return apply_texture_function(texture_unit->env.mode, format, texel, sources);
    }
}
