#include "gl_subset/commands/texture/environment.h"

#include <string.h>

#include "gl_subset/api/convert.h"
#include "gl_subset/commands/texture/setting.h"
#include "gl_subset/context/calls.h"

/* In the order of EnvMode, CombineFunction and CombineSource, each followed by what they lack. */
static const GLenum modes[] = {GL_REPLACE, GL_MODULATE, GL_DECAL,      GL_BLEND,
                               GL_ADD,     GL_COMBINE,  GL_REPLACE_EXT};
static const GLenum functions[] = {
    GL_REPLACE,  GL_MODULATE, GL_ADD,       GL_ADD_SIGNED,   GL_INTERPOLATE,
    GL_SUBTRACT, GL_DOT3_RGB, GL_DOT3_RGBA, GL_DOT3_RGB_EXT, GL_DOT3_RGBA_EXT,
};
static const GLenum sources[] = {
    GL_PREVIOUS, GL_PRIMARY_COLOR, GL_CONSTANT, GL_TEXTURE0, GL_TEXTURE1, GL_TEXTURE2,
    GL_TEXTURE3, GL_TEXTURE4,      GL_TEXTURE5, GL_TEXTURE6, GL_TEXTURE7, GL_TEXTURE,
};
enum { SOURCE_OWN_TEXTURE = SOURCE_TEXTURE0 + MAX_TEXTURE_UNITS };

/* The alpha combiner has the first two alone. */
static const GLenum operands[] = {GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_SRC_COLOR,
                                  GL_ONE_MINUS_SRC_COLOR};
enum { OPERAND_ALPHA = 0, OPERAND_ONE_MINUS = 1, OPERAND_COLOR = 2 };

const Environment initial_environment = {
    .mode = ENV_MODULATE,
    .rgb = {COMBINE_MODULATE,
            {SOURCE_OWN_TEXTURE, SOURCE_PREVIOUS, SOURCE_CONSTANT},
            {OPERAND_COLOR, OPERAND_COLOR, OPERAND_ALPHA},
            1.0f},
    .alpha = {COMBINE_MODULATE,
              {SOURCE_OWN_TEXTURE, SOURCE_PREVIOUS, SOURCE_CONSTANT},
              {OPERAND_ALPHA, OPERAND_ALPHA, OPERAND_ALPHA},
              1.0f},
};

#define AT(field) .offset = offsetof(Environment, field)
#define FIRST(count, array) .choices = (array), .choice_count = (count)

static const Setting environment_settings[] = {
    {GL_TEXTURE_ENV_MODE, SETTING_CHOICE, AT(mode), CHOICES(modes), .desktop_choices = 1},
    {GL_TEXTURE_ENV_COLOR, SETTING_COLOR, AT(color)},
    {GL_COMBINE_RGB, SETTING_CHOICE, AT(rgb.function), CHOICES(functions), .desktop_choices = 2},
    {GL_SRC0_RGB, SETTING_CHOICE, AT(rgb.source[0]), CHOICES(sources)},
    {GL_SRC1_RGB, SETTING_CHOICE, AT(rgb.source[1]), CHOICES(sources)},
    {GL_SRC2_RGB, SETTING_CHOICE, AT(rgb.source[2]), CHOICES(sources)},
    {GL_OPERAND0_RGB, SETTING_CHOICE, AT(rgb.operand[0]), CHOICES(operands)},
    {GL_OPERAND1_RGB, SETTING_CHOICE, AT(rgb.operand[1]), CHOICES(operands)},
    {GL_OPERAND2_RGB, SETTING_CHOICE, AT(rgb.operand[2]), CHOICES(operands)},
    {GL_RGB_SCALE, SETTING_SCALE, AT(rgb.scale)},
    {GL_COMBINE_ALPHA, SETTING_CHOICE, AT(alpha.function), FIRST(COMBINE_DOT3_RGB, functions)},
    {GL_SRC0_ALPHA, SETTING_CHOICE, AT(alpha.source[0]), CHOICES(sources)},
    {GL_SRC1_ALPHA, SETTING_CHOICE, AT(alpha.source[1]), CHOICES(sources)},
    {GL_SRC2_ALPHA, SETTING_CHOICE, AT(alpha.source[2]), CHOICES(sources)},
    {GL_OPERAND0_ALPHA, SETTING_CHOICE, AT(alpha.operand[0]), FIRST(OPERAND_COLOR, operands)},
    {GL_OPERAND1_ALPHA, SETTING_CHOICE, AT(alpha.operand[1]), FIRST(OPERAND_COLOR, operands)},
    {GL_OPERAND2_ALPHA, SETTING_CHOICE, AT(alpha.operand[2]), FIRST(OPERAND_COLOR, operands)},
    {GL_ALPHA_SCALE, SETTING_SCALE, AT(alpha.scale)},
    {0},
};

static const Setting filter_control_settings[] = {
    {GL_TEXTURE_LOD_BIAS, SETTING_REAL, AT(lod_bias), .only = API_DESKTOP},
    {0},
};

static const Setting *find_settings(Context *context, GLenum target) {
    if (target == GL_TEXTURE_ENV) {
        return environment_settings;
    }
    if (target == GL_TEXTURE_FILTER_CONTROL) {
        return filter_control_settings;
    }
    context_bad_enum(context, "texture environment target for this parameter", target);
    return NULL;
}

static void set_coord_replace(Context *context, GLenum value) {
    if (value != GL_TRUE && value != GL_FALSE) {
        context_error(context, GL_INVALID_VALUE, "GL_COORD_REPLACE is GL_TRUE or GL_FALSE");
        return;
    }
    const uint32_t others = context->textures.coord_replace & ~(1U << context->active_texture);
    context->textures.coord_replace = (uint8_t)(others | value << context->active_texture);
    context->dirty |= DIRTY_RASTER;
}

void gl_tex_envfv(Context *context, GLenum target, GLenum name, const GLfloat *values) {
    if (target == GL_POINT_SPRITE && name == GL_COORD_REPLACE) {
        set_coord_replace(context, float_to_enum(values[0]));
        return;
    }
    const Setting *settings = find_settings(context, target);
    Environment *environment = &context->textures.units[context->active_texture].environment;
    if (settings && setting_write(context, settings, name, environment, values)) {
        context->dirty |= DIRTY_TEXTURE;
    }
    if (target == GL_TEXTURE_ENV && name == GL_TEXTURE_ENV_COLOR) {
        memcpy(environment->unclamped_color, values, sizeof environment->unclamped_color);
        context->dirty |= context->backend->draw_raw ? DIRTY_TEXTURE : 0;
    }
}

void gl_get_tex_envfv(Context *context, GLenum target, GLenum name, GLfloat *values) {
    if (target == GL_POINT_SPRITE && name == GL_COORD_REPLACE) {
        values[0] = (float)(context->textures.coord_replace >> context->active_texture & 1);
        return;
    }
    const Setting *settings = find_settings(context, target);
    if (settings) {
        setting_read(context, settings, name,
                     &context->textures.units[context->active_texture].environment, values);
    }
}

static int32_t argument_count(CombineFunction function) {
    return function == COMBINE_REPLACE ? 1 : function == COMBINE_INTERPOLATE ? 3 : 2;
}

/* False when an argument that the function uses names a unit that does not apply. */
static bool describe_combiner(const CombinerSettings *settings, int32_t unit, const int32_t *places,
                              Combiner *combiner) {
    /* EXT_texture_env_dot3's functions are the standard ones without the scale. */
    const bool unscaled = settings->function > COMBINE_DOT3_RGBA;
    combiner->function = (CombineFunction)(settings->function - (unscaled ? 2 : 0));
    combiner->scale = unscaled ? 1.0f : settings->scale;
    for (int32_t i = 0; i < 3; i++) {
        int32_t source = i < argument_count(combiner->function) ? settings->source[i] : 0;
        if (source >= SOURCE_TEXTURE0) {
            const int32_t place =
                places[source == SOURCE_OWN_TEXTURE ? unit : source - SOURCE_TEXTURE0];
            if (place < 0) {
                return false;
            }
            source = SOURCE_TEXTURE0 + place;
        }
        combiner->arguments[i] = (CombineArgument){
            (CombineSource)source,
            .alpha = settings->operand[i] < OPERAND_COLOR,
            .one_minus = settings->operand[i] & OPERAND_ONE_MINUS,
        };
    }
    return true;
}

void environment_describe(const Environment *environment, int32_t unit,
                          const int32_t places[MAX_TEXTURE_UNITS], TextureEnv *env) {
    env->mode =
        modes[environment->mode] == GL_REPLACE_EXT ? ENV_REPLACE : (EnvMode)environment->mode;
    env->lacks_source = false;
    memcpy(env->color, environment->color, sizeof env->color);
    memcpy(env->unclamped_color, environment->unclamped_color, sizeof env->unclamped_color);
    if (env->mode != ENV_COMBINE ||
        (describe_combiner(&environment->rgb, unit, places, &env->rgb) &&
         describe_combiner(&environment->alpha, unit, places, &env->alpha))) {
        if (environment->rgb.function == COMBINE_DOT3_RGBA + 2) { /* the EXT form */
            env->alpha.scale = 1.0f;
        }
        return;
    }
    /* ARB_texture_env_crossbar: the unit then passes the fragment on. */
    env->lacks_source = true;
    env->rgb = (Combiner){COMBINE_REPLACE, .scale = 1.0f};
    env->alpha =
        (Combiner){COMBINE_REPLACE, {{.alpha = true}, {.alpha = true}, {.alpha = true}}, 1.0f};
}
