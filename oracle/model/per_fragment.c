#include "oracle/model/per_fragment.h"

#include "oracle/model/blending.h"

static uint32_t read_pixel(Attachment attachment, const Fragment *fragment) {
    return image_row(attachment.image, fragment->y, attachment.slice)[fragment->x];
}

void model_write_pixel(Attachment attachment, int32_t x, int32_t y, uint32_t value, uint32_t mask) {
    uint32_t *pixel = &image_row(attachment.image, y, attachment.slice)[x];
    *pixel = (*pixel & ~mask) | (value & mask);
}

/* Section 4.1.4. */
static bool alpha_test(AlphaTest test, const Fragment *fragment) {
    return passes(test.func, round_component(fragment->color.c[ALPHA]), test.reference);
}

/* Section 4.1.5. */
bool model_stencil_passes(const StencilTest *test, uint8_t stored) {
    return passes(test->func, test->reference & test->value_mask, stored & test->value_mask);
}

uint8_t model_stencil_after(const StencilTest *test, StencilOp op, uint8_t stored) {
    const int32_t results[] = {
        [STENCIL_KEEP] = stored,
        [STENCIL_ZERO] = 0,
        [STENCIL_REPLACE] = test->reference,
        [STENCIL_INCR] = min_int(stored + 1, STENCIL_MAX),
        [STENCIL_DECR] = max_int(stored - 1, 0),
        [STENCIL_INVERT] = ~stored,
        [STENCIL_INCR_WRAP] = stored + 1,
        [STENCIL_DECR_WRAP] = stored - 1,
    };
    return (uint8_t)((stored & ~test->write_mask) | (results[op] & test->write_mask));
}

static bool stencil_test(const DrawState *state, const Fragment *fragment) {
    return !state->stencil.enabled ||
           model_stencil_passes(&state->stencil,
                                (uint8_t)read_pixel(state->target.stencil, fragment));
}

static void update_stencil(const DrawState *state, const Fragment *fragment, StencilOp op) {
    if (state->stencil.enabled) {
        const uint8_t stored = (uint8_t)read_pixel(state->target.stencil, fragment);
        model_write_pixel(state->target.stencil, fragment->x, fragment->y,
                          model_stencil_after(&state->stencil, op, stored), STENCIL_MAX);
    }
}

/* Section 4.1.6. */
static bool depth_test(const DrawState *state, const Fragment *fragment) {
    return !state->target.depth.image ||
           passes(state->depth.func, fragment->depth,
                  read_pixel(state->target.depth, fragment) >> DEPTH_SHIFT);
}

static void update_depth(const DrawState *state, const Fragment *fragment) {
    if (state->depth.write && state->target.depth.image) {
        model_write_pixel(state->target.depth, fragment->x, fragment->y,
                          fragment->depth << DEPTH_SHIFT, DEPTH_BITS_MASK);
    }
}

static void update_color(const DrawState *state, Attachment buffer, const Fragment *fragment) {
    const uint32_t stored = read_pixel(buffer, fragment);
    const uint32_t blended = model_blend(&state->blend, fragment->color, stored);
    model_write_pixel(buffer, fragment->x, fragment->y,
                      model_logic_op(state->logic_op, blended, stored), state->color_mask);
}

/* Section 4.3.1: only the masks apply. */
static void copy_depth_and_stencil(const DrawState *state, const Fragment *fragment) {
    update_depth(state, fragment);
    if (state->target.stencil.image) {
        model_write_pixel(state->target.stencil, fragment->x, fragment->y, fragment->stencil,
                          state->stencil.write_mask);
    }
}

void model_store_fragment(const DrawState *state, const Fragment *fragment) {
    if (state->auxiliary.kind == AUXILIARY_COPY) {
        copy_depth_and_stencil(state, fragment);
        return;
    }
    if (!alpha_test(state->alpha, fragment)) {
        return;
    }
    if (!stencil_test(state, fragment)) {
        update_stencil(state, fragment, state->stencil.fail);
        return;
    }
    if (!depth_test(state, fragment)) {
        update_stencil(state, fragment, state->stencil.depth_fail);
        return;
    }
    update_stencil(state, fragment, state->stencil.depth_pass);
    update_depth(state, fragment);
    if (state->samples_passed) {
        atomic_fetch_add(state->samples_passed, 1);
    }
    for (int i = 0; i < MAX_COLOR_BUFFERS && state->target.color[i].image; i++) {
        update_color(state, state->target.color[i], fragment);
    }
}
