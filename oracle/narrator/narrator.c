#include "oracle/narrator/narrator.h"

#include <stdlib.h>

#include "oracle/model/blending.h"
#include "oracle/model/model.h"
#include "oracle/model/per_fragment.h"
#include "oracle/model/sampling.h"

typedef struct Narrator {
    Backend backend;
    Backend *model;
    Narration narration;
} Narrator;

static const char *const COMPARE_NAMES[] = {"NEVER",   "LESS",     "EQUAL",  "LEQUAL",
                                            "GREATER", "NOTEQUAL", "GEQUAL", "ALWAYS"};
static const char *const ENV_NAMES[] = {"REPLACE", "MODULATE", "DECAL", "BLEND", "ADD", "COMBINE"};
static const char *const EQUATION_NAMES[] = {"ADD", "SUBTRACT", "REVERSE_SUBTRACT", "MIN", "MAX"};
static const char *const LOGIC_NAMES[] = {
    "CLEAR", "AND",   "AND_REVERSE", "COPY",       "AND_INVERTED",  "NOOP",        "XOR",  "OR",
    "NOR",   "EQUIV", "INVERT",      "OR_REVERSE", "COPY_INVERTED", "OR_INVERTED", "NAND", "SET"};

static void say_color(FILE *stream, const char *label, ModelColor color) {
    fprintf(stream, "  %-18s %.5g %.5g %.5g %.5g\n", label, color.c[RED], color.c[GREEN],
            color.c[BLUE], color.c[ALPHA]);
}

static void say_texel(FILE *stream, const Lookup *lookup, const int32_t index[AXES], float weight) {
    const ModelColor texel = model_texel(lookup, index[0], index[1], index[2]);
    fprintf(stream, "      texel (%d, %d", index[0], index[1]);
    if (sampler_axes(lookup->sampler) == 3) {
        fprintf(stream, ", %d", index[2]);
    }
    fprintf(stream, ") = %.5g %.5g %.5g %.5g, weight %.4f%s\n", texel.c[RED], texel.c[GREEN],
            texel.c[BLUE], texel.c[ALPHA], weight,
            model_find_texel(lookup->sampler, lookup->image, index) ? "" : " (border colour)");
}

/* Indices are shown before REPEAT wraps them. */
static void say_texels(FILE *stream, const Lookup *lookup, Filter filter) {
    const int axes = sampler_axes(lookup->sampler);
    for (int corner = 0; corner < 1 << axes; corner++) {
        int32_t index[AXES] = {0};
        float weight = 1;
        for (int axis = 0; axis < axes; axis++) {
            const ModelTap tap = model_select_texel(lookup, axis, filter);
            const int next = corner >> axis & 1;
            index[axis] = tap.index + next;
            weight *= next ? tap.weight : 1 - tap.weight;
        }
        if (weight > 0) {
            say_texel(stream, lookup, index, weight);
        }
    }
}

static void say_sampling(FILE *stream, int32_t number, const Sampler *sampler,
                         const ModelVarying strq[4]) {
    const Sampling sampling = model_choose_levels(sampler, strq);
    fprintf(stream, "  texture %-10d %s, level of detail %.3f\n", number,
            sampling.filter == FILTER_LINEAR ? "LINEAR" : "NEAREST", sampling.lambda);
    for (int32_t i = 0; i < sampling.level_count; i++) {
        const Lookup *lookup = &sampling.lookups[i];
        fprintf(stream, "    level %d at u %.4f, v %.4f, weight %.4f\n", sampling.levels[i],
                lookup->coordinate[0], lookup->coordinate[1],
                i == 0 ? 1 - sampling.weight : sampling.weight);
        say_texels(stream, lookup, sampling.filter);
    }
    say_color(stream, "  filtered", model_sample(sampler, strq));
}

static void say_shading(FILE *stream, const DrawState *state, const ModelPlanes *planes,
                        const Fragment *fragment) {
    say_color(stream, "primary colour", fragment->primary);
    const Location at = model_locate(planes, fragment->x, fragment->y);
    for (int32_t i = 0; i < state->unit_count; i++) {
        ModelVarying strq[4];
        model_texture_coordinates(planes, at, state->units[i].slot, strq);
        say_sampling(stream, i, &state->units[i].sampler, strq);
        char label[32];
        snprintf(label, sizeof label, "  after %s", ENV_NAMES[state->units[i].env.mode]);
        say_color(stream, label, fragment->after_unit[i]);
    }
    if (state->color_sum || state->fog.mode != FOG_OFF || state->auxiliary.kind != AUXILIARY_NONE) {
        say_color(stream, "final colour", fragment->color);
    }
}

static void say_test(FILE *stream, const char *label, uint32_t incoming, Compare func,
                     uint32_t other, bool fails) {
    fprintf(stream, "  %-18s %u %s %u: %s\n", label, incoming, COMPARE_NAMES[func], other,
            fails ? "fails" : "passes");
}

static void say_tests(FILE *stream, const DrawState *state, const Fragment *fragment, Fate fate) {
    const StencilTest *stencil = &state->stencil;
    if (state->alpha.func != COMPARE_ALWAYS) {
        say_test(stream, "alpha test", round_component(fragment->color.c[ALPHA]), state->alpha.func,
                 state->alpha.reference, fate == FAILS_ALPHA_TEST);
    }
    if (stencil->enabled && fate >= FAILS_STENCIL_TEST) {
        say_test(stream, "stencil test", stencil->reference & stencil->value_mask, stencil->func,
                 pixel_under(fragment, state->target.stencil) & stencil->value_mask,
                 fate == FAILS_STENCIL_TEST);
    }
    if (state->depth.func != COMPARE_ALWAYS && fate >= FAILS_DEPTH_TEST) {
        say_test(stream, "depth test", fragment->depth, state->depth.func,
                 pixel_under(fragment, state->target.depth) >> DEPTH_SHIFT,
                 fate == FAILS_DEPTH_TEST);
    }
}

static void say_blending(FILE *stream, const Blend *blend, ModelColor source, uint32_t stored) {
    const BlendInputs in = {source, color_from_pixel(stored), color_from_state(blend->constant)};
    ModelColor factors[2];
    for (int i = 0; i < CHANNELS; i++) {
        factors[0].c[i] = model_blend_factor(blend_rule(blend, i).source, &in, i);
        factors[1].c[i] = model_blend_factor(blend_rule(blend, i).destination, &in, i);
    }
    fprintf(stream, "  %-18s %s, and %s for alpha\n", "blend", EQUATION_NAMES[blend->rgb.equation],
            EQUATION_NAMES[blend->alpha.equation]);
    say_color(stream, "  source factor", factors[0]);
    say_color(stream, "  dest. factor", factors[1]);
    say_color(stream, "  destination", in.destination);
}

static void say_mask(FILE *stream, uint32_t mask) {
    static const char *const names[CHANNELS] = {" red", " green", " blue", " alpha"};
    if (mask == UINT32_MAX) {
        return;
    }
    fprintf(stream, "  %-18s keeps the old", "colour mask");
    for (int c = 0; c < CHANNELS; c++) {
        fputs(byte_of(mask, c) ? "" : names[c], stream);
    }
    fputc('\n', stream);
}

static void say_output(FILE *stream, const DrawState *state, const Fragment *fragment) {
    const uint32_t stored = pixel_under(fragment, state->target.color[0]);
    if (!blend_is_off(&state->blend)) {
        say_blending(stream, &state->blend, fragment->color, stored);
    }
    if (state->logic_op != LOGIC_COPY) {
        fprintf(stream, "  %-18s %s\n", "logic operation", LOGIC_NAMES[state->logic_op]);
        say_color(stream, "  destination", color_from_pixel(stored));
    }
    say_mask(stream, state->color_mask);
}

static Box pixel_of(const Narration *narration) {
    return (Box){narration->x, narration->y, narration->x + 1, narration->y + 1};
}

static bool contains(Box box, const Narration *narration) {
    return !box_is_empty(box_intersect(box, pixel_of(narration)));
}

/* The fragment that the geometry's first primitive makes at the pixel, if it makes one. */
static bool find_fragment(const Narration *narration, const DrawState *state,
                          const Geometry *geometry, ModelPlanes *planes, Fragment *fragment) {
    const Vec4 *vertices[3];
    model_find_vertices(state, geometry, geometry->primitives[0], vertices);
    const Outline outline = model_snap(vertices, (Shape)geometry->primitives[0].shape);
    if (model_is_culled(&outline, state->cull) || state->auxiliary.kind == AUXILIARY_COPY ||
        !contains(box_intersect(model_bounding_box(&outline), state->bounds), narration) ||
        !model_covers(&outline, narration->x, narration->y)) {
        return false;
    }
    model_set_up_planes(planes, state, &outline, vertices);
    return model_shade(state, planes, narration->x, narration->y, fragment);
}

/* Tells of the primitive's fragment at the pixel. Returns whether one reaches the colour buffer. */
static bool say_fragment(const Narration *narration, const DrawState *state,
                         const Geometry *geometry) {
    ModelPlanes planes;
    Fragment fragment;
    if (!find_fragment(narration, state, geometry, &planes, &fragment)) {
        return false;
    }
    narration->introduce(narration->user);
    say_shading(narration->stream, state, &planes, &fragment);
    const Fate fate = model_test_fragment(state, &fragment);
    say_tests(narration->stream, state, &fragment, fate);
    const bool stored = fate == PASSES_ALL_TESTS && state->target.color[0].image;
    if (stored) {
        say_output(narration->stream, state, &fragment);
    }
    return stored;
}

static void say_stored(const Narration *narration, Attachment buffer) {
    const uint32_t pixel = image_row(buffer.image, narration->y, buffer.slice)[narration->x];
    say_color(narration->stream, "stored", color_from_pixel(pixel));
}

static Box part_to_draw(const Narration *narration, Box bounds) {
    return narration->draws_all ? bounds : box_intersect(bounds, pixel_of(narration));
}

static bool draw(Backend *backend, const DrawState *whole, const Geometry *geometry) {
    const Narrator *self = (Narrator *)backend;
    DrawState part = *whole;
    part.bounds = part_to_draw(&self->narration, part.bounds);
    const DrawState *state = &part;
    Geometry one = *geometry;
    one.primitive_count = 1;
    for (int32_t i = 0; i < geometry->primitive_count; i++) {
        one.primitives = &geometry->primitives[i];
        const bool stored = say_fragment(&self->narration, state, &one);
        self->model->draw(self->model, state, &one);
        if (stored) {
            say_stored(&self->narration, state->target.color[0]);
        }
    }
    return true;
}

static void clear_buffers(Backend *backend, const Clear *clear) {
    const Narrator *self = (Narrator *)backend;
    Clear part = *clear;
    part.bounds = part_to_draw(&self->narration, part.bounds);
    self->model->clear(self->model, &part);
    if (contains(clear->bounds, &self->narration) && clear->target.color[0].image &&
        clear->color_mask != 0) {
        self->narration.introduce(self->narration.user);
        say_mask(self->narration.stream, clear->color_mask);
        say_stored(&self->narration, clear->target.color[0]);
    }
}

static void finish(Backend *backend) {
    (void)backend;
}

static void destroy(Backend *backend) {
    Narrator *self = (Narrator *)backend;
    self->model->destroy(self->model);
    free(self);
}

Backend *narrator_create(Narration narration) {
    Narrator *self = malloc(sizeof *self);
    Backend *model = self ? model_create() : NULL;
    if (!model) {
        free(self);
        return NULL;
    }
    *self = (Narrator){
        {.draw = draw, .clear = clear_buffers, .finish = finish, .destroy = destroy},
        model,
        narration,
    };
    return &self->backend;
}
