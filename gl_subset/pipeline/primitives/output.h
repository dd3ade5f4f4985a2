/* Collects triangles and rectangles, and hands them to the back end in order. */
#ifndef GL_SUBSET_PIPELINE_PRIMITIVES_OUTPUT_H
#define GL_SUBSET_PIPELINE_PRIMITIVES_OUTPUT_H

#include <string.h>

#include "backend/scalar.h"
#include "gl_subset/algebra/vec4.h"
#include "gl_subset/pipeline/primitives/pipeline.h"

enum { SUBPIXELS = 1 << SUBPIXEL_BITS };

/* A window coordinate in subpixels, as the back end will see it. */
static inline int32_t snap(float coordinate) {
    return round_float(clamp_float(coordinate, -GUARD_BAND, GUARD_BAND) * SUBPIXELS);
}

/* Built as one word: a load of all eight bytes would stall behind four small stores. */
static inline Primitive make_primitive(uint32_t a, uint32_t b, uint32_t c, Shape shape) {
    const uint64_t word = (a | b << 16) | (uint64_t)(c | (uint32_t)shape << 16) << 32;
    Primitive primitive;
    memcpy(&primitive, &word, sizeof primitive);
    return primitive;
}

/* Starts on a portion. `in_place` lets primitives name the cache's vertices. */
static inline void output_begin(Pipeline *pipeline, bool in_place) {
    Output *output = &pipeline->output;
    VertexCache *cache = &pipeline->cache;
    output->state = &pipeline->draw->state;
    output->slot_count = output->state->slot_count;
    output->failed = false;
    output->vertex_count = output->kept = in_place ? cache->count : 0;
    output->vertices =
        cache->vertices + (ptrdiff_t)(cache->count - output->kept) * pipeline->draw->plan.stride;
}

void output_flush(Pipeline *pipeline);

/* For a polygon of this face. */
static inline void output_select(Pipeline *pipeline, Face face) {
    const Draw *draw = pipeline->draw;
    const DrawState *state =
        draw->has_back_state && face == FACE_BACK ? &draw->back_state : &draw->state;
    if (pipeline->output.state != state) {
        output_flush(pipeline);
        pipeline->output.state = state;
        pipeline->output.slot_count = state->slot_count;
    }
}

/* Makes room for `count` vertices and as many primitives, and returns where the vertices go. Each
 * has DrawState.slot_count slots. */
static inline Vec4 *output_reserve(Pipeline *pipeline, int32_t count) {
    Output *output = &pipeline->output;
    if (output->vertex_count + count > MAX_BATCH_VERTICES ||
        output->primitive_count + count > MAX_OUTPUT_PRIMITIVES) {
        output_flush(pipeline);
    }
    return output->vertices + (ptrdiff_t)output->vertex_count * output->slot_count;
}

/* Takes `count` reserved vertices as a fan around one of them. Three may be a rectangle's. */
static inline void output_fan(Pipeline *pipeline, int32_t count, int32_t hub, Shape shape) {
    Output *output = &pipeline->output;
    const uint32_t first = (uint32_t)output->vertex_count;
    for (int32_t i = hub + 1; i < hub + count - 1; i++) {
        const int32_t second = i < count ? i : i - count;
        const int32_t third = second + 1 < count ? second + 1 : 0;
        output->primitives[output->primitive_count++] = make_primitive(
            first + (uint32_t)hub, first + (uint32_t)second, first + (uint32_t)third, shape);
    }
    output->vertex_count += count;
}

static inline void copy_vertex(Vec4 *to, const Vec4 *from, int32_t slots) {
    to[SLOT_POSITION] = from[SLOT_POSITION];
    to[SLOT_COLOR] = from[SLOT_COLOR];
    for (int32_t slot = SLOT_FIRST_UNIT; slot < slots; slot++) {
        to[slot] = from[slot];
        __asm__(""); /* or the compiler calls memmove for these few bytes */
    }
}

/* Gives a vertex the colours of one face of another. It keeps its own fog coordinate. */
static inline void copy_colors(const VertexPlan *plan, Vec4 *to, const Vec4 *from, Face face) {
    const bool back = face == FACE_BACK && plan->stride > plan->slot_count;
    to[SLOT_COLOR] = from[back ? plan->slot_count : SLOT_COLOR];
    if (plan->secondary_slot) {
        const Vec4 color = from[back ? plan->slot_count + 1 : plan->secondary_slot];
        to[plan->secondary_slot] =
            vec4_select((Lanes4){-1, -1, -1, 0}, color, to[plan->secondary_slot]);
    }
}

/* For a back end that wants figures. Fills in what the figure takes from the state. */
void output_figure(Pipeline *pipeline, Figure figure);

/* For selection and feedback. */
void output_report(const Pipeline *pipeline, const Vec4 *vertex);

#endif
