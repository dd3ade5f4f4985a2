/* glTexParameter and its queries (section 3.8.4). */
#include "gl_subset/commands/image/changes.h"
#include "gl_subset/commands/texture/setting.h"
#include "gl_subset/commands/texture/target.h"
#include "gl_subset/context/calls.h"
#include "gl_subset/context/image_lock.h"

/* In the orders that TextureParameters gives. */
static const GLenum mag_filters[] = {GL_NEAREST, GL_LINEAR};
static const GLenum min_filters[] = {
    GL_NEAREST,
    GL_LINEAR,
    GL_NEAREST_MIPMAP_NEAREST,
    GL_LINEAR_MIPMAP_NEAREST,
    GL_NEAREST_MIPMAP_LINEAR,
    GL_LINEAR_MIPMAP_LINEAR,
};
static const GLenum wraps[] = {GL_REPEAT, GL_CLAMP, GL_CLAMP_TO_EDGE, GL_CLAMP_TO_BORDER,
                               GL_MIRRORED_REPEAT};
static const GLenum depth_modes[] = {GL_LUMINANCE, GL_INTENSITY, GL_ALPHA};
static const GLenum compare_modes[] = {GL_NONE, GL_COMPARE_R_TO_TEXTURE};
static const GLenum compare_funcs[] = {GL_NEVER,   GL_LESS,     GL_EQUAL,  GL_LEQUAL,
                                       GL_GREATER, GL_NOTEQUAL, GL_GEQUAL, GL_ALWAYS};

#define AT(field) .offset = offsetof(TextureParameters, field)
#define DESKTOP .only = API_DESKTOP

static const Setting settings[] = {
    {GL_TEXTURE_MIN_FILTER, SETTING_CHOICE, AT(min_filter), CHOICES(min_filters)},
    {GL_TEXTURE_MAG_FILTER, SETTING_CHOICE, AT(mag_filter), CHOICES(mag_filters)},
    {GL_TEXTURE_WRAP_S, SETTING_CHOICE, AT(wrap[0]), CHOICES(wraps)},
    {GL_TEXTURE_WRAP_T, SETTING_CHOICE, AT(wrap[1]), CHOICES(wraps)},
    {GL_GENERATE_MIPMAP, SETTING_FLAG, AT(generates_mipmaps)},
    {GL_TEXTURE_WRAP_R, SETTING_CHOICE, AT(wrap[2]), CHOICES(wraps), DESKTOP},
    {GL_TEXTURE_BORDER_COLOR, SETTING_COLOR, AT(border_color), DESKTOP},
    {GL_TEXTURE_PRIORITY, SETTING_FRACTION, AT(priority), DESKTOP},
    {GL_TEXTURE_MIN_LOD, SETTING_REAL, AT(min_lod), DESKTOP},
    {GL_TEXTURE_MAX_LOD, SETTING_REAL, AT(max_lod), DESKTOP},
    {GL_TEXTURE_LOD_BIAS, SETTING_REAL, AT(lod_bias), DESKTOP},
    {GL_TEXTURE_BASE_LEVEL, SETTING_LEVEL, AT(base_level), DESKTOP},
    {GL_TEXTURE_MAX_LEVEL, SETTING_LEVEL, AT(max_level), DESKTOP},
    {GL_DEPTH_TEXTURE_MODE, SETTING_CHOICE, AT(depth_mode), CHOICES(depth_modes), DESKTOP},
    {GL_TEXTURE_COMPARE_MODE, SETTING_CHOICE, AT(compares), CHOICES(compare_modes), DESKTOP},
    {GL_TEXTURE_COMPARE_FUNC, SETTING_CHOICE, AT(compare_func), CHOICES(compare_funcs), DESKTOP},
    {0},
};

static bool repeats(int32_t wrap) {
    return wrap == WRAP_REPEAT || wrap == WRAP_MIRRORED_REPEAT;
}

static bool check_rectangle(Context *context, const TextureParameters *parameters) {
    if (parameters->min_filter >= FILTERS || repeats(parameters->wrap[0]) ||
        repeats(parameters->wrap[1]) || repeats(parameters->wrap[2])) {
        context_error(context, GL_INVALID_ENUM, "a rectangle texture has no mipmap or repeat");
        return false;
    }
    if (parameters->base_level != 0) {
        context_error(context, GL_INVALID_VALUE, "a rectangle texture has one level");
    }
    return parameters->base_level == 0;
}

void gl_tex_parameterfv(Context *context, GLenum target, GLenum name, const GLfloat *values) {
    Texture *texture = target_bound_texture(context, target);
    if (!texture) {
        return;
    }
    HOLD_IMAGE_LOCK(context);
    TextureParameters parameters = texture->parameters;
    if (setting_write(context, settings, name, &parameters, values) &&
        (texture->kind != TEXTURE_RECTANGLE || check_rectangle(context, &parameters))) {
        texture->parameters = parameters;
        texture_changed(context, texture);
    }
}

void gl_get_tex_parameterfv(Context *context, GLenum target, GLenum name, GLfloat *values) {
    const Texture *texture = target_bound_texture(context, target);
    if (texture && name == GL_TEXTURE_RESIDENT && context->api == API_DESKTOP) {
        values[0] = GL_TRUE;
    } else if (texture) {
        HOLD_IMAGE_LOCK(context);
        setting_read(context, settings, name, &texture->parameters, values);
    }
}
