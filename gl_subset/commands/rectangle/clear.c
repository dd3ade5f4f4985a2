/* Clearing the buffers (section 4.2.3). */
#include "backend/scalar.h"
#include "gl_subset/api/convert.h"
#include "gl_subset/commands/fragment/fragment.h"
#include "gl_subset/commands/framebuffer/selection.h"
#include "gl_subset/commands/rectangle/accum.h"
#include "gl_subset/context/calls.h"
#include "gl_subset/context/topic.h"

static void store_clamped(float stored[4], Vec4 color, float least) {
    for (int32_t i = 0; i < 4; i++) {
        stored[i] = clamp_float(color[i], least, 1);
    }
}

void gl_clear_color(Context *context, GLfloat red, GLfloat green, GLfloat blue, GLfloat alpha) {
    store_clamped(context->framebuffers.clear.color, (Vec4){red, green, blue, alpha}, 0);
}

void gl_clear_accum(Context *context, GLfloat red, GLfloat green, GLfloat blue, GLfloat alpha) {
    store_clamped(context->framebuffers.clear.accum, (Vec4){red, green, blue, alpha}, -1);
}

void gl_clear_index(Context *context, GLfloat index) {
    context->framebuffers.clear.index = index;
}

void gl_clear_depth(Context *context, GLdouble depth) {
    context->framebuffers.clear.depth = clamp_float(double_to_float(depth), 0, 1);
}

void gl_clear_stencil(Context *context, GLint index) {
    context->framebuffers.clear.stencil = index;
}

/* A component that the buffers lack is cleared to the value that it always has, which lets a
 * clear of all the others write whole pixels. */
static void describe_color(const Context *context, uint32_t stored, Clear *clear) {
    const uint32_t mask = fragment_color_mask(context) & stored;
    clear->color_mask = mask ? mask | ~stored : 0;
    for (int32_t i = 0; i < 4; i++) {
        const float absent = i == 3 ? 1.0f : 0.0f;
        const float value = stored >> 8 * i & 1 ? context->framebuffers.clear.color[i] : absent;
        clear->unrounded_color[i] = value;
        clear->color |= (uint32_t)color_to_byte(value) << 8 * i;
    }
}

static Clear describe_clear(const Context *context, const Buffers *buffers, GLbitfield mask) {
    Clear clear = {
        .target = buffers->target,
        .bounds = fragment_scissor(context, buffers->width, buffers->height),
        .depth = depth_to_fixed(context->framebuffers.clear.depth),
        .depth_mask = mask & GL_DEPTH_BUFFER_BIT && context->fragment.depth.mask,
        .stencil = (uint8_t)context->framebuffers.clear.stencil,
        .dithers = is_enabled(context, CAP_DITHER),
    };
    if (mask & GL_COLOR_BUFFER_BIT) {
        describe_color(context, buffers->color_mask, &clear);
    }
    if (mask & GL_STENCIL_BUFFER_BIT) {
        clear.stencil_mask = (uint8_t)context->fragment.stencil.write_mask;
    }
    return clear;
}

static FrontUse color_use(const Context *context, GLbitfield mask) {
    if (!(mask & GL_COLOR_BUFFER_BIT) || context->render_mode.mode != GL_RENDER) {
        return FRONT_UNUSED;
    }
    const bool replaces =
        fragment_color_mask(context) == UINT32_MAX && !is_enabled(context, CAP_SCISSOR_TEST);
    return replaces ? FRONT_REPLACED : FRONT_DRAWN;
}

void gl_clear(Context *context, GLbitfield mask) {
    const GLbitfield accum = context->api == API_DESKTOP ? GL_ACCUM_BUFFER_BIT : 0;
    if (mask & ~(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT | accum)) {
        context_error(context, GL_INVALID_VALUE, "the mask 0x%X names no buffer", mask);
        return;
    }
    const Buffers *buffers = framebuffer_prepare_for(context, color_use(context, mask));
    if (!buffers || context->render_mode.mode != GL_RENDER) {
        return;
    }
    const Clear clear = describe_clear(context, buffers, mask);
    context->backend->clear(context->backend, &clear);
    if (mask & accum) {
        accum_clear(context, clear.bounds);
    }
    context->dirty |= context->textures.reads_snapshot ? DIRTY_TEXTURE : 0;
}

static bool init(Context *context) {
    context->framebuffers.clear.depth = 1.0f;
    return true;
}

static const Query queries[] = {
    {GL_COLOR_CLEAR_VALUE, QUERY_COLOR, 4, API_ANY, QUERY_FIELD(framebuffers.clear.color)},
    {GL_INDEX_CLEAR_VALUE, QUERY_FLOAT, 1, API_DESKTOP, QUERY_FIELD(framebuffers.clear.index)},
    {GL_DEPTH_CLEAR_VALUE, QUERY_COLOR, 1, API_ANY, QUERY_FIELD(framebuffers.clear.depth)},
    {GL_STENCIL_CLEAR_VALUE, QUERY_INT, 1, API_ANY, QUERY_FIELD(framebuffers.clear.stencil)},
    {GL_ACCUM_CLEAR_VALUE, QUERY_COLOR, 4, API_DESKTOP, QUERY_FIELD(framebuffers.clear.accum)},
    {0},
};

static const AttribGroup groups[] = {
    {GL_COLOR_BUFFER_BIT, ATTRIB_FIELD(framebuffers.clear.color)},
    {GL_COLOR_BUFFER_BIT, ATTRIB_FIELD(framebuffers.clear.index)},
    {GL_DEPTH_BUFFER_BIT, ATTRIB_FIELD(framebuffers.clear.depth)},
    {GL_STENCIL_BUFFER_BIT, ATTRIB_FIELD(framebuffers.clear.stencil)},
    {GL_ACCUM_BUFFER_BIT, ATTRIB_FIELD(framebuffers.clear.accum)},
    {0},
};

const Topic clear_topic = {.init = init, .queries = queries, .groups = groups};
