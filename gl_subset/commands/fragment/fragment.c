#include "gl_subset/commands/fragment/fragment.h"

#include <string.h>

#include "backend/scalar.h"
#include "gl_subset/api/blend_names.h"
#include "gl_subset/commands/framebuffer/selection.h"
#include "gl_subset/context/calls.h"
#include "gl_subset/context/topic.h"
#include "gl_subset/pixel/box.h"

/* Each list gives GL's name for every value of a back-end enum. */
static const GLenum stencil_op_names[] = {
    [STENCIL_KEEP] = GL_KEEP,           [STENCIL_ZERO] = GL_ZERO,
    [STENCIL_REPLACE] = GL_REPLACE,     [STENCIL_INCR] = GL_INCR,
    [STENCIL_DECR] = GL_DECR,           [STENCIL_INVERT] = GL_INVERT,
    [STENCIL_INCR_WRAP] = GL_INCR_WRAP, [STENCIL_DECR_WRAP] = GL_DECR_WRAP,
};

/* Turns each of `count` names into its index in the list, which ends at `last`. */
static bool parse_names(Context *context, const char *kind, const GLenum *list, GLenum last,
                        GLenum *names, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        const GLenum index = name_index(list, last, names[i]);
        if (index > last) {
            context_bad_enum(context, kind, names[i]);
            return false;
        }
        names[i] = index;
    }
    return true;
}

static bool check_comparison(Context *context, GLenum func) {
    if (func < GL_NEVER || func > GL_ALWAYS) {
        context_bad_enum(context, "comparison", func);
        return false;
    }
    return true;
}

/* Programs often set what is set already, and that should not cost the back end a new state. */
static void update(Context *context, void *field, const void *value, size_t size) {
    if (memcmp(field, value, size) != 0) {
        memcpy(field, value, size);
        context->dirty |= DIRTY_FRAGMENT;
    }
}

void gl_alpha_func(Context *context, GLenum func, GLfloat reference) {
    if (check_comparison(context, func)) {
        ColorState *color = &context->fragment.color;
        const float clamped = clamp_float(reference, 0, 1);
        update(context, &color->alpha_func, &func, sizeof func);
        update(context, &color->alpha_reference, &clamped, sizeof clamped);
    }
}

void gl_blend_func_separate(Context *context, GLenum source_rgb, GLenum destination_rgb,
                            GLenum source_alpha, GLenum destination_alpha) {
    GLenum sources[] = {source_rgb, source_alpha};
    GLenum destinations[] = {destination_rgb, destination_alpha};
    if (!parse_names(context, "source factor", factor_names, FACTOR_SRC_ALPHA_SATURATE, sources,
                     2) ||
        !parse_names(context, "destination factor", factor_names, FACTOR_SRC_ALPHA_SATURATE - 1,
                     destinations, 2)) {
        return;
    }
    Blend *blend = &context->fragment.color.blend;
    const BlendRule rgb = {sources[0], destinations[0], blend->rgb.equation};
    const BlendRule alpha = {sources[1], destinations[1], blend->alpha.equation};
    update(context, &blend->rgb, &rgb, sizeof rgb);
    update(context, &blend->alpha, &alpha, sizeof alpha);
}

void gl_blend_func(Context *context, GLenum source, GLenum destination) {
    gl_blend_func_separate(context, source, destination, source, destination);
}

void gl_blend_equation_separate(Context *context, GLenum rgb, GLenum alpha) {
    GLenum equations[] = {rgb, alpha};
    if (parse_names(context, "blend equation", equation_names, EQUATION_MAX, equations, 2)) {
        Blend *blend = &context->fragment.color.blend;
        const BlendEquation parsed[] = {equations[0], equations[1]};
        update(context, &blend->rgb.equation, &parsed[0], sizeof *parsed);
        update(context, &blend->alpha.equation, &parsed[1], sizeof *parsed);
    }
}

void gl_blend_equation(Context *context, GLenum equation) {
    gl_blend_equation_separate(context, equation, equation);
}

void gl_blend_color(Context *context, GLfloat red, GLfloat green, GLfloat blue, GLfloat alpha) {
    const float color[] = {clamp_float(red, 0, 1), clamp_float(green, 0, 1),
                           clamp_float(blue, 0, 1), clamp_float(alpha, 0, 1)};
    update(context, context->fragment.color.blend.constant, color, sizeof color);
}

void gl_logic_op(Context *context, GLenum operation) {
    if (operation < GL_CLEAR || operation > GL_SET) {
        context_bad_enum(context, "logic operation", operation);
        return;
    }
    update(context, &context->fragment.color.logic_op, &operation, sizeof operation);
}

void gl_color_mask(Context *context, GLboolean red, GLboolean green, GLboolean blue,
                   GLboolean alpha) {
    const bool mask[] = {red, green, blue, alpha};
    update(context, context->fragment.color.mask, mask, sizeof mask);
}

void gl_index_mask(Context *context, GLuint mask) {
    context->fragment.color.index_mask = mask;
}

void gl_depth_func(Context *context, GLenum func) {
    if (check_comparison(context, func)) {
        update(context, &context->fragment.depth.func, &func, sizeof func);
    }
}

void gl_depth_mask(Context *context, GLboolean flag) {
    const bool mask = flag;
    update(context, &context->fragment.depth.mask, &mask, sizeof mask);
}

void gl_stencil_func(Context *context, GLenum func, GLint reference, GLuint mask) {
    if (check_comparison(context, func)) {
        StencilState stencil = context->fragment.stencil;
        stencil.func = func;
        stencil.reference = reference;
        stencil.value_mask = mask;
        update(context, &context->fragment.stencil, &stencil, sizeof stencil);
    }
}

void gl_stencil_op(Context *context, GLenum fail, GLenum depth_fail, GLenum depth_pass) {
    GLenum ops[] = {fail, depth_fail, depth_pass};
    if (parse_names(context, "stencil operation", stencil_op_names, STENCIL_DECR_WRAP, ops, 3)) {
        StencilState stencil = context->fragment.stencil;
        stencil.fail = ops[0];
        stencil.depth_fail = ops[1];
        stencil.depth_pass = ops[2];
        update(context, &context->fragment.stencil, &stencil, sizeof stencil);
    }
}

void gl_stencil_mask(Context *context, GLuint mask) {
    update(context, &context->fragment.stencil.write_mask, &mask, sizeof mask);
}

void gl_scissor(Context *context, GLint x, GLint y, GLsizei width, GLsizei height) {
    if (width < 0 || height < 0) {
        context_error(context, GL_INVALID_VALUE, "the size is %d by %d", width, height);
        return;
    }
    memcpy(context->fragment.scissor, (GLint[]){x, y, width, height}, sizeof(GLint[4]));
    context->dirty |= DIRTY_BOUNDS;
}

void gl_sample_coverage(Context *context, GLfloat value, GLboolean invert) {
    context->fragment.coverage = (SampleCoverage){clamp_float(value, 0, 1), invert};
}

uint32_t fragment_color_mask(const Context *context) {
    const bool *mask = context->fragment.color.mask;
    return pack_rgba(mask[0], mask[1], mask[2], mask[3]) * UINT8_MAX;
}

Box fragment_scissor(const Context *context, int32_t width, int32_t height) {
    const Box whole = {0, 0, width, height};
    return is_enabled(context, CAP_SCISSOR_TEST)
               ? box_intersect(whole, box_from_rectangle(context->fragment.scissor))
               : whole;
}

static StencilTest describe_stencil(const StencilState *stencil) {
    return (StencilTest){
        .enabled = true,
        .func = stencil->func - GL_NEVER,
        .reference = (uint8_t)clamp_int(stencil->reference, 0, STENCIL_MAX),
        .value_mask = (uint8_t)stencil->value_mask,
        .write_mask = (uint8_t)stencil->write_mask,
        .fail = stencil->fail,
        .depth_fail = stencil->depth_fail,
        .depth_pass = stencil->depth_pass,
    };
}

void fragment_describe(const Context *context, DrawState *state) {
    const ColorState *color = &context->fragment.color;
    const DepthState *depth = &context->fragment.depth;
    const bool logic = is_enabled(context, CAP_COLOR_LOGIC_OP);
    state->alpha = is_enabled(context, CAP_ALPHA_TEST)
                       ? (AlphaTest){color->alpha_func - GL_NEVER,
                                     color_to_byte(color->alpha_reference), color->alpha_reference}
                       : (AlphaTest){.func = COMPARE_ALWAYS};
    state->stencil = is_enabled(context, CAP_STENCIL_TEST) && state->target.stencil.image
                         ? describe_stencil(&context->fragment.stencil)
                         : (StencilTest){.enabled = false};
    state->depth = is_enabled(context, CAP_DEPTH_TEST) && state->target.depth.image
                       ? (DepthTest){depth->func - GL_NEVER, depth->mask}
                       : (DepthTest){COMPARE_ALWAYS, false};
    state->blend = is_enabled(context, CAP_BLEND) && !logic ? color->blend : BLEND_OFF;
    state->logic_op = logic ? (LogicOp)(color->logic_op - GL_CLEAR) : LOGIC_COPY;
    state->dithers = is_enabled(context, CAP_DITHER);
    state->blends = is_enabled(context, CAP_BLEND);
}

static bool init(Context *context) {
    context->fragment = (FragmentState){
        .color = {GL_ALWAYS, 0, BLEND_OFF, GL_COPY, {true, true, true, true}, UINT32_MAX},
        .depth = {GL_LESS, true},
        .stencil = {.func = GL_ALWAYS, .value_mask = UINT32_MAX, .write_mask = UINT32_MAX},
        .coverage = {1, false},
    };
    return true;
}

static void first_surface(Context *context) {
    gl_scissor(context, 0, 0, context->draw_surface->width, context->draw_surface->height);
}

static void get_stencil_reference(Context *context, GLenum name, double *values) {
    (void)name;
    const int32_t most = (1 << framebuffer_bits(context, GL_STENCIL_BITS)) - 1;
    values[0] = clamp_int(context->fragment.stencil.reference, 0, most);
}

#define NAMED(field, list) QUERY_ENUM, 1, QUERY_FIELD(fragment.field), .names = (list)

static const Query queries[] = {
    {GL_ALPHA_TEST_FUNC, QUERY_ENUM, 1, QUERY_FIELD(fragment.color.alpha_func)},
    {GL_ALPHA_TEST_REF, QUERY_COLOR, 1, QUERY_FIELD(fragment.color.alpha_reference)},
    {GL_BLEND_SRC, NAMED(color.blend.rgb.source, factor_names)},
    {GL_BLEND_DST, NAMED(color.blend.rgb.destination, factor_names)},
    {GL_BLEND_SRC_RGB, NAMED(color.blend.rgb.source, factor_names)},
    {GL_BLEND_DST_RGB, NAMED(color.blend.rgb.destination, factor_names)},
    {GL_BLEND_SRC_ALPHA, NAMED(color.blend.alpha.source, factor_names)},
    {GL_BLEND_DST_ALPHA, NAMED(color.blend.alpha.destination, factor_names)},
    {GL_BLEND_EQUATION_RGB, NAMED(color.blend.rgb.equation, equation_names)},
    {GL_BLEND_EQUATION_ALPHA, NAMED(color.blend.alpha.equation, equation_names)},
    {GL_BLEND_COLOR, QUERY_COLOR, 4, QUERY_FIELD(fragment.color.blend.constant)},
    {GL_LOGIC_OP_MODE, QUERY_ENUM, 1, QUERY_FIELD(fragment.color.logic_op)},
    {GL_COLOR_WRITEMASK, QUERY_BOOL, 4, QUERY_FIELD(fragment.color.mask)},
    {GL_INDEX_WRITEMASK, QUERY_UINT, 1, API_DESKTOP, QUERY_FIELD(fragment.color.index_mask)},
    {GL_DEPTH_FUNC, QUERY_ENUM, 1, QUERY_FIELD(fragment.depth.func)},
    {GL_DEPTH_WRITEMASK, QUERY_BOOL, 1, QUERY_FIELD(fragment.depth.mask)},
    {GL_STENCIL_FUNC, QUERY_ENUM, 1, QUERY_FIELD(fragment.stencil.func)},
    {GL_STENCIL_REF, QUERY_INT, 1, .get = get_stencil_reference},
    {GL_STENCIL_VALUE_MASK, QUERY_UINT, 1, QUERY_FIELD(fragment.stencil.value_mask)},
    {GL_STENCIL_WRITEMASK, QUERY_UINT, 1, QUERY_FIELD(fragment.stencil.write_mask)},
    {GL_STENCIL_FAIL, NAMED(stencil.fail, stencil_op_names)},
    {GL_STENCIL_PASS_DEPTH_FAIL, NAMED(stencil.depth_fail, stencil_op_names)},
    {GL_STENCIL_PASS_DEPTH_PASS, NAMED(stencil.depth_pass, stencil_op_names)},
    {GL_SCISSOR_BOX, QUERY_INT, 4, QUERY_FIELD(fragment.scissor)},
    {GL_SAMPLE_COVERAGE_VALUE, QUERY_FLOAT, 1, QUERY_FIELD(fragment.coverage.value)},
    {GL_SAMPLE_COVERAGE_INVERT, QUERY_BOOL, 1, QUERY_FIELD(fragment.coverage.invert)},
    {0},
};

static const AttribGroup groups[] = {
    {GL_COLOR_BUFFER_BIT, DIRTY_FRAGMENT, ATTRIB_FIELD(fragment.color)},
    {GL_DEPTH_BUFFER_BIT, DIRTY_FRAGMENT, ATTRIB_FIELD(fragment.depth)},
    {GL_STENCIL_BUFFER_BIT, DIRTY_FRAGMENT, ATTRIB_FIELD(fragment.stencil)},
    {GL_SCISSOR_BIT, DIRTY_BOUNDS, ATTRIB_FIELD(fragment.scissor)},
    {GL_MULTISAMPLE_BIT, 0, ATTRIB_FIELD(fragment.coverage)},
    {0},
};

const Topic fragment_topic = {init, first_surface, .queries = queries, .groups = groups};
