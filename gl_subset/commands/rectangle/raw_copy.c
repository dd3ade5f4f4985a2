#include "gl_subset/commands/rectangle/raw_copy.h"

#include "backend/fragment_stages.h"
#include "gl_subset/commands/draw/describe.h"

enum { SLOT_SOURCE = SLOT_COLOR + 1, COPY_SLOTS };

bool fragments_are_raw(Context *context) {
    const Draw *draw = describe_pixels(context, AUXILIARY_NONE, NULL);
    return draw &&
           stages_within(draw_state_stages(&draw->state), STAGE_COLOR_WRITE | STAGE_SECOND_BUFFER);
}

static DrawState plain_state(Context *context, Box bounds) {
    return (DrawState){
        .version = new_state_version(context),
        .bounds = bounds,
        .slot_count = COPY_SLOTS,
        .alpha.func = COMPARE_ALWAYS,
        .depth.func = COMPARE_ALWAYS,
        .blend = BLEND_OFF,
        .logic_op = LOGIC_COPY,
    };
}

static void draw(Context *context, const DrawState *state, FloatBox from) {
    const FloatBox at = float_box(state->bounds);
    const Vec4 white = {1, 1, 1, 1};
    const Vec4 vertices[3 * COPY_SLOTS] = {
        {at.x0, at.y0, 0, 1}, white, {from.x0, from.y0, 0, 1}, //
        {at.x1, at.y0, 0, 1}, white, {from.x1, from.y0, 0, 1}, //
        {at.x0, at.y1, 0, 1}, white, {from.x0, from.y1, 0, 1},
    };
    const Primitive rectangle = {{0, 1, 2}, SHAPE_RECTANGLE};
    if (!context->backend->draw(context->backend, state, &(Geometry){vertices, 3, &rectangle, 1})) {
        context_out_of_memory(context);
    }
}

void raw_copy_color(Context *context, RawCopy copy, const Target *to, uint32_t mask,
                    Filter filter) {
    const Sampler sampler = {
        .kind = TEXTURE_RECTANGLE,
        .format = BASE_RGBA,
        .images = &copy.image,
        .level_count = 1,
        .mag_filter = filter,
        .min_filter = filter,
        .wrap = {WRAP_CLAMP_TO_EDGE, WRAP_CLAMP_TO_EDGE, WRAP_CLAMP_TO_EDGE},
    };
    DrawState state = plain_state(context, copy.window);
    state.target = (Target){.color = {to->color[0], to->color[1]}};
    state.color_mask = mask;
    state.unit_count = 1;
    state.units[0] = (TextureUnit){SLOT_SOURCE, sampler, {.mode = ENV_REPLACE}};
    draw(context, &state, copy.source);
}

void raw_copy_depth_stencil(Context *context, RawCopy copy, Attachment to, PixelContent content) {
    DrawState state = plain_state(context, copy.window);
    state.target.depth = state.target.stencil = to;
    state.auxiliary = (Auxiliary){AUXILIARY_COPY, SLOT_SOURCE, copy.image};
    state.depth.write = content_has_depth(content);
    state.stencil.write_mask = content_has_stencil(content) ? STENCIL_MAX : 0;
    draw(context, &state, copy.source);
}
