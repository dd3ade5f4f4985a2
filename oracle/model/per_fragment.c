#include "oracle/model/per_fragment.h"

#include "oracle/model/blending.h"

void model_write_pixel(Attachment attachment, int32_t x, int32_t y, uint32_t value, uint32_t mask) {
    uint32_t *pixel = &image_row(attachment.image, y, attachment.slice)[x];
    *pixel = (*pixel & ~mask) | (value & mask);
}

/* Section 4.1.4. */
static bool alpha_test(AlphaTest test, const Fragment *fragment) {
    return passes(test.func, round_component(fragment->color.c[ALPHA]), test.reference);
}

/* With the write mask applied. */
static uint8_t stencil_after(const StencilTest *test, StencilOp op, uint8_t stored) {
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

/* Section 4.1.5. */
static bool stencil_test(const DrawState *state, const Fragment *fragment) {
    const StencilTest *test = &state->stencil;
    return !test->enabled ||
           passes(test->func, test->reference & test->value_mask,
                  pixel_under(fragment, state->target.stencil) & test->value_mask);
}

/* Section 4.1.6. */
static bool depth_test(const DrawState *state, const Fragment *fragment) {
    return !state->target.depth.image ||
           passes(state->depth.func, fragment->depth,
                  pixel_under(fragment, state->target.depth) >> DEPTH_SHIFT);
}

Fate model_test_stencil_and_depth(const DrawState *state, const Fragment *fragment) {
    if (!stencil_test(state, fragment)) {
        return FAILS_STENCIL_TEST;
    }
    return depth_test(state, fragment) ? PASSES_ALL_TESTS : FAILS_DEPTH_TEST;
}

Fate model_test_fragment(const DrawState *state, const Fragment *fragment) {
    return alpha_test(state->alpha, fragment) ? model_test_stencil_and_depth(state, fragment)
                                              : FAILS_ALPHA_TEST;
}

static void update_stencil(const DrawState *state, const Fragment *fragment, Fate fate) {
    const StencilTest *test = &state->stencil;
    if (test->enabled && fate != FAILS_ALPHA_TEST) {
        const StencilOp op = fate == FAILS_STENCIL_TEST ? test->fail
                             : fate == FAILS_DEPTH_TEST ? test->depth_fail
                                                        : test->depth_pass;
        const uint8_t stored = (uint8_t)pixel_under(fragment, state->target.stencil);
        model_write_pixel(state->target.stencil, fragment->x, fragment->y,
                          stencil_after(test, op, stored), STENCIL_MAX);
    }
}

static void update_depth(const DrawState *state, const Fragment *fragment) {
    if (state->depth.write && state->target.depth.image) {
        model_write_pixel(state->target.depth, fragment->x, fragment->y,
                          fragment->depth << DEPTH_SHIFT, DEPTH_BITS_MASK);
    }
}

void model_record_fate(const DrawState *state, const Fragment *fragment, Fate fate) {
    update_stencil(state, fragment, fate);
    if (fate == PASSES_ALL_TESTS) {
        update_depth(state, fragment);
        if (state->samples_passed) {
            atomic_fetch_add(state->samples_passed, 1);
        }
    }
}

void model_write_color(const DrawState *state, Attachment buffer, const Fragment *fragment,
                       uint32_t blended) {
    const uint32_t value = model_logic_op(state->logic_op, blended, pixel_under(fragment, buffer));
    model_write_pixel(buffer, fragment->x, fragment->y, value, state->color_mask);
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
    const Fate fate = model_test_fragment(state, fragment);
    model_record_fate(state, fragment, fate);
    for (int i = 0; i < MAX_COLOR_BUFFERS && fate == PASSES_ALL_TESTS; i++) {
        const Attachment buffer = state->target.color[i];
        if (buffer.image) {
            const uint32_t stored = pixel_under(fragment, buffer);
            model_write_color(state, buffer, fragment,
                              model_blend(&state->blend, fragment->color, stored));
        }
    }
}
