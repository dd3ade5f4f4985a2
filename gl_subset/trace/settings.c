#include "gl_subset/trace/settings.h"

#include <string.h>

#include "gl_subset/api/parameter.h"
#include "gl_subset/commands/whole_state/enables.h"
#include "gl_subset/context/calls.h"
#include "gl_subset/context/topic.h"

#define COUNT(array) (sizeof(array) / sizeof *(array))

/* A call whose arguments are the values of some queries, in order. */
typedef struct PlainSetting {
    CallId call;
    GLenum queries[4];
} PlainSetting;

/* Where two rows set the same state, the older call comes first and is often enough. */
static const PlainSetting plain_settings[] = {
    {CALL_VIEWPORT, {GL_VIEWPORT}},
    {CALL_DEPTH_RANGE, {GL_DEPTH_RANGE}},
    {CALL_SHADE_MODEL, {GL_SHADE_MODEL}},
    {CALL_COLOR_MATERIAL, {GL_COLOR_MATERIAL_FACE, GL_COLOR_MATERIAL_PARAMETER}},
    {CALL_COLOR4F, {GL_CURRENT_COLOR}},
    {CALL_NORMAL3F, {GL_CURRENT_NORMAL}},
    {CALL_SECONDARY_COLOR3F, {GL_CURRENT_SECONDARY_COLOR}},
    {CALL_FOG_COORDF, {GL_CURRENT_FOG_COORD}},
    {CALL_EDGE_FLAG, {GL_EDGE_FLAG}},
    {CALL_POINT_SIZE, {GL_POINT_SIZE}},
    {CALL_LINE_WIDTH, {GL_LINE_WIDTH}},
    {CALL_LINE_STIPPLE, {GL_LINE_STIPPLE_REPEAT, GL_LINE_STIPPLE_PATTERN}},
    {CALL_CULL_FACE, {GL_CULL_FACE_MODE}},
    {CALL_FRONT_FACE, {GL_FRONT_FACE}},
    {CALL_POLYGON_OFFSET, {GL_POLYGON_OFFSET_FACTOR, GL_POLYGON_OFFSET_UNITS}},
    {CALL_PIXEL_ZOOM, {GL_ZOOM_X, GL_ZOOM_Y}},
    {CALL_SCISSOR, {GL_SCISSOR_BOX}},
    {CALL_ALPHA_FUNC, {GL_ALPHA_TEST_FUNC, GL_ALPHA_TEST_REF}},
    {CALL_STENCIL_FUNC, {GL_STENCIL_FUNC, GL_STENCIL_REF, GL_STENCIL_VALUE_MASK}},
    {CALL_STENCIL_OP, {GL_STENCIL_FAIL, GL_STENCIL_PASS_DEPTH_FAIL, GL_STENCIL_PASS_DEPTH_PASS}},
    {CALL_DEPTH_FUNC, {GL_DEPTH_FUNC}},
    {CALL_BLEND_FUNC, {GL_BLEND_SRC_RGB, GL_BLEND_DST_RGB}},
    {CALL_BLEND_FUNC_SEPARATE,
     {GL_BLEND_SRC_RGB, GL_BLEND_DST_RGB, GL_BLEND_SRC_ALPHA, GL_BLEND_DST_ALPHA}},
    {CALL_BLEND_EQUATION, {GL_BLEND_EQUATION_RGB}},
    {CALL_BLEND_EQUATION_SEPARATE, {GL_BLEND_EQUATION_RGB, GL_BLEND_EQUATION_ALPHA}},
    {CALL_BLEND_COLOR, {GL_BLEND_COLOR}},
    {CALL_LOGIC_OP, {GL_LOGIC_OP_MODE}},
    {CALL_COLOR_MASK, {GL_COLOR_WRITEMASK}},
    {CALL_DEPTH_MASK, {GL_DEPTH_WRITEMASK}},
    {CALL_STENCIL_MASK, {GL_STENCIL_WRITEMASK}},
    {CALL_CLEAR_COLOR, {GL_COLOR_CLEAR_VALUE}},
    {CALL_CLEAR_DEPTH, {GL_DEPTH_CLEAR_VALUE}},
    {CALL_CLEAR_STENCIL, {GL_STENCIL_CLEAR_VALUE}},
    {CALL_CLEAR_ACCUM, {GL_ACCUM_CLEAR_VALUE}},
    {CALL_MAP_GRID1F, {GL_MAP1_GRID_SEGMENTS, GL_MAP1_GRID_DOMAIN}},
    {CALL_LIST_BASE, {GL_LIST_BASE}},
};

/* A call that takes a query's name and then its values. */
typedef struct NamedSetting {
    CallId call;
    GLenum names[15];
} NamedSetting;

static const NamedSetting named_settings[] = {
    {CALL_FOGFV,
     {GL_FOG_MODE, GL_FOG_COLOR, GL_FOG_DENSITY, GL_FOG_START, GL_FOG_END, GL_FOG_COORD_SRC}},
    {CALL_LIGHT_MODELFV,
     {GL_LIGHT_MODEL_AMBIENT, GL_LIGHT_MODEL_TWO_SIDE, GL_LIGHT_MODEL_LOCAL_VIEWER,
      GL_LIGHT_MODEL_COLOR_CONTROL}},
    {CALL_POINT_PARAMETERFV,
     {GL_POINT_SIZE_MIN, GL_POINT_SIZE_MAX, GL_POINT_FADE_THRESHOLD_SIZE,
      GL_POINT_DISTANCE_ATTENUATION}},
    {CALL_HINT,
     {GL_PERSPECTIVE_CORRECTION_HINT, GL_POINT_SMOOTH_HINT, GL_LINE_SMOOTH_HINT,
      GL_POLYGON_SMOOTH_HINT, GL_FOG_HINT, GL_GENERATE_MIPMAP_HINT}},
};

static const NamedSetting transfer_settings = {
    CALL_PIXEL_TRANSFERF,
    {GL_MAP_COLOR, GL_MAP_STENCIL, GL_INDEX_SHIFT, GL_INDEX_OFFSET, GL_RED_SCALE, GL_GREEN_SCALE,
     GL_BLUE_SCALE, GL_ALPHA_SCALE, GL_RED_BIAS, GL_GREEN_BIAS, GL_BLUE_BIAS, GL_ALPHA_BIAS,
     GL_DEPTH_SCALE, GL_DEPTH_BIAS}};

static const NamedSetting unpack_settings = {
    CALL_PIXEL_STOREI,
    {GL_UNPACK_ALIGNMENT, GL_UNPACK_ROW_LENGTH, GL_UNPACK_SKIP_PIXELS, GL_UNPACK_SKIP_ROWS,
     GL_UNPACK_SWAP_BYTES, GL_UNPACK_LSB_FIRST, GL_UNPACK_IMAGE_HEIGHT, GL_UNPACK_SKIP_IMAGES}};

/* A call that takes one of some consecutive keys, a name and values, and has a query of its own. */
typedef struct KeyedSetting {
    void (*get)(Context *context, GLenum key, GLenum name, GLfloat *values);
    CallId call;
    GLenum first_key, key_count;
    GLenum names[19];
} KeyedSetting;

static const KeyedSetting lighting_settings[] = {
    {gl_get_lightfv,
     CALL_LIGHTFV,
     GL_LIGHT0,
     MAX_LIGHTS,
     {GL_AMBIENT, GL_DIFFUSE, GL_SPECULAR, GL_POSITION, GL_SPOT_DIRECTION, GL_SPOT_EXPONENT,
      GL_SPOT_CUTOFF, GL_CONSTANT_ATTENUATION, GL_LINEAR_ATTENUATION, GL_QUADRATIC_ATTENUATION}},
    {gl_get_materialfv,
     CALL_MATERIALFV,
     GL_FRONT,
     FACE_COUNT,
     {GL_AMBIENT, GL_DIFFUSE, GL_SPECULAR, GL_EMISSION, GL_SHININESS}},
};

static const KeyedSetting unit_settings[] = {
    {gl_get_tex_genfv,
     CALL_TEX_GENFV,
     GL_S,
     4,
     {GL_TEXTURE_GEN_MODE, GL_OBJECT_PLANE, GL_EYE_PLANE}},
    {gl_get_tex_envfv,
     CALL_TEX_ENVFV,
     GL_TEXTURE_ENV,
     1,
     {GL_TEXTURE_ENV_MODE, GL_TEXTURE_ENV_COLOR, GL_COMBINE_RGB, GL_SRC0_RGB, GL_SRC1_RGB,
      GL_SRC2_RGB, GL_OPERAND0_RGB, GL_OPERAND1_RGB, GL_OPERAND2_RGB, GL_RGB_SCALE,
      GL_COMBINE_ALPHA, GL_SRC0_ALPHA, GL_SRC1_ALPHA, GL_SRC2_ALPHA, GL_OPERAND0_ALPHA,
      GL_OPERAND1_ALPHA, GL_OPERAND2_ALPHA, GL_ALPHA_SCALE}},
    {gl_get_tex_envfv, CALL_TEX_ENVFV, GL_TEXTURE_FILTER_CONTROL, 1, {GL_TEXTURE_LOD_BIAS}},
    {gl_get_tex_envfv, CALL_TEX_ENVFV, GL_POINT_SPRITE, 1, {GL_COORD_REPLACE}},
};

static const KeyedSetting texture_settings = {
    gl_get_tex_parameterfv, CALL_TEX_PARAMETERFV,
    .names = {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER, GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T,
              GL_TEXTURE_WRAP_R, GL_TEXTURE_BORDER_COLOR, GL_TEXTURE_MIN_LOD, GL_TEXTURE_MAX_LOD,
              GL_TEXTURE_LOD_BIAS, GL_TEXTURE_BASE_LEVEL, GL_TEXTURE_MAX_LEVEL,
              GL_DEPTH_TEXTURE_MODE, GL_TEXTURE_COMPARE_MODE, GL_TEXTURE_COMPARE_FUNC,
              GL_GENERATE_MIPMAP}};

bool bytes_differ(const void *a, const void *b, size_t size) {
    return memcmp(a, b, size) != 0;
}

void mirror_select_unit(Trace *trace, int32_t unit) {
    if (trace->mirror->active_texture != unit) {
        SAY(trace, CALL_ACTIVE_TEXTURE, GL_TEXTURE0 + unit);
    }
}

void mirror_select_stack(Trace *trace, int32_t stack) {
    const GLenum mode = stack < STACK_TEXTURE0 ? GL_MODELVIEW + (GLenum)stack : GL_TEXTURE;
    if (mode == GL_TEXTURE) {
        mirror_select_unit(trace, stack - STACK_TEXTURE0);
    }
    if (trace->mirror->transform.matrix_mode != mode) {
        SAY(trace, CALL_MATRIX_MODE, mode);
    }
}

void mirror_load_matrix(Trace *trace, int32_t stack, const Matrix *matrix) {
    if (bytes_differ(&trace->mirror->transform.matrices[stack], matrix, sizeof *matrix)) {
        const bool is_identity = !bytes_differ(matrix, &MATRIX_IDENTITY, sizeof *matrix);
        mirror_select_stack(trace, stack);
        trace_say(trace, is_identity ? CALL_LOAD_IDENTITY : CALL_LOAD_MATRIXF,
                  &(Argument){.p = matrix});
    }
}

static Argument argument_of(const Parameter *parameter, double value) {
    Argument argument = {0};
    if (parameter->type == VALUE_FLOAT) {
        argument.f = (float)value;
    } else if (parameter->type == VALUE_DOUBLE) {
        argument.d = value;
    } else {
        argument.i = (int64_t)value;
    }
    return argument;
}

/* A row's queries but the last have one value each. */
static void read_plain(Context *context, const PlainSetting *setting, Argument *arguments) {
    const Signature *signature = &call_signatures[setting->call];
    double values[2 * MAX_QUERY_VALUES] = {0};
    for (size_t i = 0; i < COUNT(setting->queries) && setting->queries[i]; i++) {
        gl_get_doublev(context, setting->queries[i], values + i);
    }
    for (int i = 0; i < signature->parameter_count; i++) {
        arguments[i] = argument_of(&signature->parameters[i], values[i]);
    }
}

static void match_plain(Trace *trace, Context *model, const PlainSetting *setting) {
    Argument wanted[CALL_MAX_PARAMETERS] = {0}, held[CALL_MAX_PARAMETERS] = {0};
    read_plain(model, setting, wanted);
    read_plain(trace->mirror, setting, held);
    if (setting->call == CALL_COLOR_MASK && !trace->mirror->framebuffers.draw) {
        wanted[3].i &= trace->surface->format.alpha;
    }
    if (bytes_differ(wanted, held, sizeof held)) {
        trace_say(trace, setting->call, wanted);
    }
}

static void match_named(Trace *trace, Context *model, const NamedSetting *setting) {
    const Parameter *last = &call_signatures[setting->call].parameters[1];
    for (const GLenum *name = setting->names; *name; name++) {
        float wanted[PARAMETER_MAX_COUNT] = {0}, held[PARAMETER_MAX_COUNT] = {0};
        gl_get_floatv(model, *name, wanted);
        gl_get_floatv(trace->mirror, *name, held);
        if (bytes_differ(wanted, held, sizeof held)) {
            const Argument value =
                last->data ? (Argument){.p = wanted} : argument_of(last, *wanted);
            trace_say(trace, setting->call, (Argument[]){{.i = *name}, value});
        }
    }
}

/* Eye coordinates go in as they are under the identity. */
static void enter_eye_space(Trace *trace) {
    mirror_load_matrix(trace, STACK_MODELVIEW, &MATRIX_IDENTITY);
}

/* The mirror's unit is changed only for what differs, so that unused units are never named. */
static void match_keyed(Trace *trace, Context *model, const KeyedSetting *setting, GLenum key) {
    Context *mirror = trace->mirror;
    for (const GLenum *name = setting->names; *name; name++) {
        float wanted[PARAMETER_MAX_COUNT] = {0}, held[PARAMETER_MAX_COUNT] = {0};
        const int32_t unit = mirror->active_texture;
        setting->get(model, key, *name, wanted);
        mirror->active_texture = model->active_texture;
        setting->get(mirror, key, *name, held);
        mirror->active_texture = unit;
        if (!bytes_differ(wanted, held, sizeof held)) {
            continue;
        }
        if (*name == GL_POSITION || *name == GL_SPOT_DIRECTION || *name == GL_EYE_PLANE) {
            enter_eye_space(trace);
        }
        mirror_select_unit(trace, model->active_texture);
        trace_say(trace, setting->call, (Argument[]){{.i = key}, {.i = *name}, {.p = wanted}});
    }
}

static void match_keys(Trace *trace, Context *model, const KeyedSetting *settings, size_t count) {
    for (size_t i = 0; i < count; i++) {
        for (GLenum key = 0; key < settings[i].key_count; key++) {
            match_keyed(trace, model, &settings[i], settings[i].first_key + key);
        }
    }
}

static void match_clip_planes(Trace *trace, const Context *model) {
    for (int32_t i = 0; i < MAX_CLIP_PLANES; i++) {
        const Vec4 plane = model->transform.clip_planes[i];
        if (bytes_differ(&plane, &trace->mirror->transform.clip_planes[i], sizeof plane)) {
            const GLdouble equation[] = {plane[0], plane[1], plane[2], plane[3]};
            enter_eye_space(trace);
            trace_say(trace, CALL_CLIP_PLANE,
                      (Argument[]){{.i = GL_CLIP_PLANE0 + i}, {.p = equation}});
        }
    }
}

void match_keyed_settings(Trace *trace, Context *model) {
    const int32_t active = model->active_texture;
    match_keys(trace, model, lighting_settings, COUNT(lighting_settings));
    match_clip_planes(trace, model);
    for (model->active_texture = 0; model->active_texture < MAX_TEXTURE_UNITS;
         model->active_texture++) {
        match_keys(trace, model, unit_settings, COUNT(unit_settings));
    }
    model->active_texture = active;
}

void match_texture_parameters(Trace *trace, Context *model, GLenum target) {
    match_keyed(trace, model, &texture_settings, target);
}

/* A test of a buffer that the window lacks does nothing, and the scene's target has every buffer.
 */
static bool is_wanted(const Trace *trace, const Context *model, GLenum name) {
    bool enabled = false;
    enables_find(model, name, &enabled);
    return enabled && (!trace_lacks_test(trace, name) || trace->mirror->framebuffers.draw);
}

static void match_enables_of_unit(Trace *trace, const Context *model) {
    GLenum name;
    for (uint32_t i = 0; (name = enables_name(i)); i++) {
        const bool wanted = is_wanted(trace, model, name);
        if (wanted != gl_is_enabled(trace->mirror, name)) {
            SAY(trace, wanted ? CALL_ENABLE : CALL_DISABLE, name);
        }
    }
}

static void match_enables(Trace *trace, Context *model) {
    const int32_t active = model->active_texture;
    for (int32_t unit = 0; unit < MAX_TEXTURE_UNITS; unit++) {
        if (model->enables.units[unit] != trace->mirror->enables.units[unit]) {
            mirror_select_unit(trace, model->active_texture = unit);
            match_enables_of_unit(trace, model);
        }
    }
    model->active_texture = trace->mirror->active_texture;
    match_enables_of_unit(trace, model);
    model->active_texture = active;
}

void match_pixel_transfer(Trace *trace, Context *model) {
    match_named(trace, model, &transfer_settings);
}

void match_unpack_modes(Trace *trace, const PixelStore *store) {
    trace->pristine->pixels.unpack = *store;
    match_named(trace, trace->pristine, &unpack_settings);
}

void match_settings(Trace *trace, Context *model) {
    for (size_t i = 0; i < COUNT(plain_settings); i++) {
        match_plain(trace, model, &plain_settings[i]);
    }
    for (size_t i = 0; i < COUNT(named_settings); i++) {
        match_named(trace, model, &named_settings[i]);
    }
    match_pixel_transfer(trace, model);
    match_enables(trace, model);
}
