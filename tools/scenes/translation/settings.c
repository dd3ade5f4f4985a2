#include "tools/scenes/translation/settings.h"

#include "gl_subset/commands/texture/target.h"
#include "gl_subset/context/calls.h"
#include "gl_subset/entry/dispatch.h"
#include "tools/scenes/player/invoke.h"

/* The first few numbers say which state a call sets. Its values come from a getter that takes the
 * same numbers, or from glGet: with each of `queries`, or with the first number. */
static const struct Setter {
    CallId family;
    int selectors;
    CallId getter;
    GLenum queries[4];
} setters[] = {
#define PLAIN(family, ...)                                                                         \
    {                                                                                              \
        family, 0, CALL_GET_DOUBLEV, {                                                             \
            __VA_ARGS__                                                                            \
        }                                                                                          \
    }
    PLAIN(CALL_VIEWPORT, GL_VIEWPORT),
    PLAIN(CALL_DEPTH_RANGE, GL_DEPTH_RANGE),
    PLAIN(CALL_SHADE_MODEL, GL_SHADE_MODEL),
    PLAIN(CALL_COLOR_MATERIAL, GL_COLOR_MATERIAL_FACE, GL_COLOR_MATERIAL_PARAMETER),
    PLAIN(CALL_POINT_SIZE, GL_POINT_SIZE),
    PLAIN(CALL_LINE_WIDTH, GL_LINE_WIDTH),
    PLAIN(CALL_LINE_STIPPLE, GL_LINE_STIPPLE_REPEAT, GL_LINE_STIPPLE_PATTERN),
    PLAIN(CALL_CULL_FACE, GL_CULL_FACE_MODE),
    PLAIN(CALL_FRONT_FACE, GL_FRONT_FACE),
    PLAIN(CALL_POLYGON_OFFSET, GL_POLYGON_OFFSET_FACTOR, GL_POLYGON_OFFSET_UNITS),
    PLAIN(CALL_PIXEL_ZOOM, GL_ZOOM_X, GL_ZOOM_Y),
    PLAIN(CALL_SCISSOR, GL_SCISSOR_BOX),
    PLAIN(CALL_SAMPLE_COVERAGE, GL_SAMPLE_COVERAGE_VALUE, GL_SAMPLE_COVERAGE_INVERT),
    PLAIN(CALL_ALPHA_FUNC, GL_ALPHA_TEST_FUNC, GL_ALPHA_TEST_REF),
    PLAIN(CALL_STENCIL_FUNC, GL_STENCIL_FUNC, GL_STENCIL_REF, GL_STENCIL_VALUE_MASK),
    PLAIN(CALL_STENCIL_OP, GL_STENCIL_FAIL, GL_STENCIL_PASS_DEPTH_FAIL, GL_STENCIL_PASS_DEPTH_PASS),
    PLAIN(CALL_DEPTH_FUNC, GL_DEPTH_FUNC),
    PLAIN(CALL_BLEND_FUNC_SEPARATE, GL_BLEND_SRC_RGB, GL_BLEND_DST_RGB, GL_BLEND_SRC_ALPHA,
          GL_BLEND_DST_ALPHA),
    PLAIN(CALL_BLEND_EQUATION_SEPARATE, GL_BLEND_EQUATION_RGB, GL_BLEND_EQUATION_ALPHA),
    PLAIN(CALL_BLEND_COLOR, GL_BLEND_COLOR),
    PLAIN(CALL_LOGIC_OP, GL_LOGIC_OP_MODE),
    PLAIN(CALL_DRAW_BUFFER, GL_DRAW_BUFFER),
    PLAIN(CALL_READ_BUFFER, GL_READ_BUFFER),
    PLAIN(CALL_COLOR_MASK, GL_COLOR_WRITEMASK),
    PLAIN(CALL_DEPTH_MASK, GL_DEPTH_WRITEMASK),
    PLAIN(CALL_STENCIL_MASK, GL_STENCIL_WRITEMASK),
    PLAIN(CALL_CLEAR_COLOR, GL_COLOR_CLEAR_VALUE),
    PLAIN(CALL_CLEAR_DEPTH, GL_DEPTH_CLEAR_VALUE),
    PLAIN(CALL_CLEAR_STENCIL, GL_STENCIL_CLEAR_VALUE),
    PLAIN(CALL_CLEAR_ACCUM, GL_ACCUM_CLEAR_VALUE),
    PLAIN(CALL_LIST_BASE, GL_LIST_BASE),
    {CALL_LIGHT_MODELFV, 1, CALL_GET_DOUBLEV},
    {CALL_FOGFV, 1, CALL_GET_DOUBLEV},
    {CALL_POINT_PARAMETERFV, 1, CALL_GET_DOUBLEV},
    {CALL_PIXEL_STOREI, 1, CALL_GET_DOUBLEV},
    {CALL_PIXEL_TRANSFERI, 1, CALL_GET_DOUBLEV},
    {CALL_HINT, 1, CALL_GET_DOUBLEV},
    {CALL_CLIP_PLANE, 1, CALL_GET_CLIP_PLANE},
    {CALL_LIGHTFV, 2, CALL_GET_LIGHTFV},
    {CALL_MATERIALFV, 2, CALL_GET_MATERIALFV},
    {CALL_TEX_GENFV, 2, CALL_GET_TEX_GENFV},
    {CALL_TEX_ENVFV, 2, CALL_GET_TEX_ENVFV},
    {CALL_TEX_PARAMETERFV, 2, CALL_GET_TEX_PARAMETERFV},
    /* These three are read in ways of their own. */
    {CALL_ENABLE, 1},
    {CALL_BIND_TEXTURE, 1},
    {CALL_POLYGON_MODE, 1},
};

static const struct Setter *find_setter(CallId family) {
    for (size_t i = 0; i < sizeof setters / sizeof *setters; i++) {
        if (setters[i].family == family) {
            return &setters[i];
        }
    }
    return NULL;
}

bool settings_key(Meaning *meaning) {
    meaning->family = meaning->family == CALL_DISABLE ? CALL_ENABLE : meaning->family;
    const struct Setter *setter = find_setter(meaning->family);
    for (int i = setter ? setter->selectors : meaning->count; i < meaning->count; i++) {
        meaning->numbers[i] = 0;
    }
    return setter;
}

/* Both faces' materials are the same wherever a key names both. */
static void read_by_getter(const struct Setter *setter, Meaning *meaning) {
    union {
        GLfloat floats[MEANING_MAX_NUMBERS];
        GLdouble doubles[MEANING_MAX_NUMBERS];
    } answer = {0};
    Argument arguments[CALL_MAX_PARAMETERS] = {0};
    for (int i = 0; i < setter->selectors; i++) {
        arguments[i].i =
            meaning->numbers[i] == GL_FRONT_AND_BACK ? GL_FRONT : (int64_t)meaning->numbers[i];
    }
    arguments[setter->selectors].p = &answer;
    call_invoke(setter->getter, dispatch_functions[setter->getter], arguments);
    const ValueType type = call_signatures[setter->getter].parameters[setter->selectors].type;
    for (int i = 0; setter->selectors + i < meaning->count; i++) {
        meaning->numbers[setter->selectors + i] =
            type == VALUE_FLOAT ? answer.floats[i] : answer.doubles[i];
    }
}

static GLuint bound_name(Context *context, GLenum target) {
    const Texture *texture = target_bound_texture(context, target);
    return texture ? texture->object.name : 0;
}

static void read_values(Context *context, Meaning *meaning) {
    const struct Setter *setter = find_setter(meaning->family);
    const GLenum first = (GLenum)meaning->numbers[0];
    if (setter->family == CALL_ENABLE) {
        meaning->family = gl_is_enabled(context, first) ? CALL_ENABLE : CALL_DISABLE;
    } else if (setter->family == CALL_BIND_TEXTURE) {
        meaning->numbers[1] = bound_name(context, first);
    } else if (setter->family == CALL_POLYGON_MODE) {
        meaning->numbers[1] = context->rasterization.polygon.modes[first == GL_BACK];
    } else if (setter->selectors > 0) {
        read_by_getter(setter, meaning);
    } else {
        for (int i = 0; i < 4 && setter->queries[i]; i++) {
            gl_get_doublev(context, setter->queries[i], &meaning->numbers[i]);
        }
    }
}

StateSetting settings_read(Context *context, const Meaning *key, int32_t unit) {
    const int32_t active = context->active_texture;
    StateSetting setting = {*key, unit};
    context->active_texture = unit;
    read_values(context, &setting.meaning);
    if (key->family == CALL_TEX_PARAMETERFV) {
        setting.texture = bound_name(context, (GLenum)key->numbers[0]);
    }
    context->active_texture = active;
    return setting;
}
