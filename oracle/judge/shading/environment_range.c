#include "oracle/judge/shading/environment_range.h"

/* The expressions of tables 3.22 and 3.23, in the fragment f, the texel s and the constant c. */
typedef enum {
    UNDEFINED,
    KEEP,     /* f */
    TAKE,     /* s */
    MULTIPLY, /* f s */
    SUM,      /* f + s */
    COVER,    /* f (1 - As) + s As */
    TINT,     /* f (1 - s) + c s */
} TextureExpression;

typedef struct TextureFunction {
    TextureExpression color, alpha;
} TextureFunction;

/* Tables 3.22 and 3.23. */
static const TextureFunction TEXTURE_FUNCTIONS[BASE_RGBA + 1][ENV_ADD + 1] =
    {
        [BASE_ALPHA] =
            {
                [ENV_REPLACE] = {KEEP, TAKE},
                [ENV_MODULATE] = {KEEP, MULTIPLY},
                [ENV_BLEND] = {KEEP, MULTIPLY},
                [ENV_ADD] = {KEEP, MULTIPLY},
            },
        [BASE_LUMINANCE] =
            {
                [ENV_REPLACE] = {TAKE, KEEP},
                [ENV_MODULATE] = {MULTIPLY, KEEP},
                [ENV_BLEND] = {TINT, KEEP},
                [ENV_ADD] = {SUM, KEEP},
            },
        [BASE_LUMINANCE_ALPHA] =
            {
                [ENV_REPLACE] = {TAKE, TAKE},
                [ENV_MODULATE] = {MULTIPLY, MULTIPLY},
                [ENV_BLEND] = {TINT, MULTIPLY},
                [ENV_ADD] = {SUM, MULTIPLY},
            },
        [BASE_INTENSITY] =
            {
                [ENV_REPLACE] = {TAKE, TAKE},
                [ENV_MODULATE] = {MULTIPLY, MULTIPLY},
                [ENV_BLEND] = {TINT, TINT},
                [ENV_ADD] = {SUM, SUM},
            },
        [BASE_RGB] =
            {
                [ENV_REPLACE] = {TAKE, KEEP},
                [ENV_MODULATE] = {MULTIPLY, KEEP},
                [ENV_DECAL] = {TAKE, KEEP},
                [ENV_BLEND] = {TINT, KEEP},
                [ENV_ADD] = {SUM, KEEP},
            },
        [BASE_RGBA] =
            {
                [ENV_REPLACE] = {TAKE, TAKE},
                [ENV_MODULATE] = {MULTIPLY, MULTIPLY},
                [ENV_DECAL] = {COVER, KEEP},
                [ENV_BLEND] = {TINT, MULTIPLY},
                [ENV_ADD] = {SUM, MULTIPLY},
            },
};

bool texture_function_is_defined(const TextureUnit *texture_unit) {
    const EnvMode mode = texture_unit->env.mode;
    return mode == ENV_COMBINE ||
           TEXTURE_FUNCTIONS[texture_unit->sampler.format][mode].color != UNDEFINED;
}

static ColorRange constant_of(const TextureEnv *env, const Leeway *leeway) {
    const ColorRange color = color_of_state(leeway, env->color);
    const ColorRange given = color_exactly(vec_from_state(env->unclamped_color));
    return overshoot_of(given) > 0 && excuses(leeway, DEVIATION_UNCLAMPED_ES_COLORS)
               ? color_hull(color, given)
               : color;
}

static ColorRange evaluate(TextureExpression expression, ColorRange fragment, ColorRange texel,
                           ColorRange constant) {
    switch (expression) {
    case TAKE:
        return texel;
    case MULTIPLY:
        return color_multiply(fragment, texel);
    case SUM:
        return color_add(fragment, texel);
    case COVER:
        return color_lerp(fragment, texel, color_alpha(texel));
    case TINT:
        return color_lerp(fragment, constant, texel);
    default:
        return fragment;
    }
}

static ColorRange apply_texture_function(const TextureUnit *unit, ColorRange texel,
                                         const SourceRanges *sources) {
    const TextureFunction function = TEXTURE_FUNCTIONS[unit->sampler.format][unit->env.mode];
    const ColorRange fragment = sources->color[SOURCE_PREVIOUS];
    const ColorRange constant =
        function.color == TINT ? constant_of(&unit->env, sources->leeway) : fragment;
    const ColorRange color = evaluate(function.color, fragment, texel, constant);
    return function.alpha == function.color
               ? color
               : color_join(color, evaluate(function.alpha, fragment, texel, constant));
}

/* Tables 3.25 and 3.26. */
static ColorRange argument(const TextureEnv *env, CombineArgument choice,
                           const SourceRanges *sources) {
    ColorRange value = choice.source == SOURCE_CONSTANT ? constant_of(env, sources->leeway)
                                                        : sources->color[choice.source];
    value = choice.alpha ? color_alpha(value) : value;
    return choice.one_minus ? color_complement(value) : value;
}

static ColorRange dot3(ColorRange a, ColorRange b) {
    const ColorRange half = color_exactly(splat(127.5f));
    const ColorRange terms = color_multiply(color_subtract(a, half), color_subtract(b, half));
    const float low = terms.low[RED] + terms.low[GREEN] + terms.low[BLUE];
    const float high = terms.high[RED] + terms.high[GREEN] + terms.high[BLUE];
    return (ColorRange){splat(4 * low), splat(4 * high)};
}

/* Table 3.24. */
static ColorRange combine_function(CombineFunction function, const ColorRange a[3]) {
    switch (function) {
    case COMBINE_REPLACE:
        return a[0];
    case COMBINE_MODULATE:
        return color_multiply(a[0], a[1]);
    case COMBINE_ADD:
        return color_add(a[0], a[1]);
    case COMBINE_ADD_SIGNED:
        return color_subtract(color_add(a[0], a[1]), color_exactly(splat(127.5f)));
    case COMBINE_INTERPOLATE:
        return color_lerp(a[1], a[0], a[2]);
    case COMBINE_SUBTRACT:
        return color_subtract(a[0], a[1]);
    default:
        return dot3(a[0], a[1]);
    }
}

static ColorRange apply_combiner(const TextureEnv *env, const Combiner *combiner,
                                 const SourceRanges *sources) {
    ColorRange arguments[3];
    for (int i = 0; i < 3; i++) {
        arguments[i] = argument(env, combiner->arguments[i], sources);
    }
    return combine_function(combiner->function, arguments);
}

static ColorRange combine(const TextureEnv *env, const SourceRanges *sources) {
    ColorRange value = apply_combiner(env, &env->rgb, sources);
    if (env->rgb.function != COMBINE_DOT3_RGBA) {
        value = color_join(value, apply_combiner(env, &env->alpha, sources));
    }
    const Vec4 scale = {env->rgb.scale, env->rgb.scale, env->rgb.scale, env->alpha.scale};
    return (ColorRange){value.low * scale, value.high * scale};
}

ColorRange environment_range(const TextureUnit *texture_unit, int32_t index,
                             const SourceRanges *sources) {
    const TextureEnv *env = &texture_unit->env;
    const ColorRange result =
        env->mode == ENV_COMBINE
            ? combine(env, sources)
            : apply_texture_function(texture_unit, sources->color[SOURCE_TEXTURE0 + index],
                                     sources);
    const ColorRange limits = color_widen(color_anything(), sources->overshoot);
    const ColorRange kept = {vec_max(result.low, limits.low), vec_min(result.high, limits.high)};
    ColorRange clamped = carried(sources->leeway, color_clamp(result));
    if (env->mode != ENV_REPLACE) {
        clamped = color_clamp(or_imprecise(sources->leeway, PRECISION_TEXTURE_FUNCTION, clamped,
                                           color_clamp(result)));
    }
    return sources->overshoot > 0 ? color_hull(clamped, kept) : clamped;
}
