/* A stage keeps out every fast path that does not name it. */
#include <stdlib.h>
#include <string.h>

#include "oracle/model/model.h"
#include "raster/program.h"
#include "raster/raster.h"
#include "tests/raster/random_state.h"
#include "tests/support/check.h"

enum { SLOT_SECONDARY = SLOT_COLOR + 1, SLOT_AUXILIARY, SLOT_TEXTURE, SLOTS = SLOT_TEXTURE + 2 };
enum { WIDTH = 40, HEIGHT = 8, TEXTURE_SIZE = 4 }; /* wide enough for a layer, and one band */

/* The stages that are kinds of one thing. */
enum {
    AUXILIARIES = STAGE_ANTIALIASING | STAGE_BITMAP | STAGE_PIXEL_COLOR | STAGE_PIXEL_DEPTH |
                  STAGE_PIXEL_COPY,
    SAMPLERS = STAGE_TEXTURE_3D | STAGE_CUBE_MAP | STAGE_DEPTH_TEXTURE,
};

typedef struct Supplies {
    Image *buffers[MAX_COLOR_BUFFERS + 1]; /* the last has depth and stencil */
    Image *flat[CUBE_FACES * IMAGE_MAX_LEVELS], *volume;
    uint32_t stipple[STIPPLE_SIZE];
    _Atomic uint64_t samples_passed;
} Supplies;

static Image *noise(Random *random, ImageShape shape) {
    Image *image = image_create(shape);
    assert_non_null(image);
    random_texels(image, random, BASE_RGBA);
    return image;
}

static void supplies_create(Supplies *supplies) {
    Random random = {1};
    *supplies = (Supplies){0};
    for (int32_t i = 0; i <= MAX_COLOR_BUFFERS; i++) {
        supplies->buffers[i] = noise(&random, (ImageShape){WIDTH, HEIGHT, 1, .dimensions = 2});
    }
    Image *flat = noise(&random, (ImageShape){TEXTURE_SIZE, TEXTURE_SIZE, 1, .dimensions = 2});
    image_row(flat, 1, 0)[1] = 0; /* a bitmap's clear bit */
    for (ptrdiff_t face = 0; face < CUBE_FACES; face++) {
        supplies->flat[face * IMAGE_MAX_LEVELS] = flat;
    }
    supplies->volume = noise(&random, (ImageShape){TEXTURE_SIZE, TEXTURE_SIZE, 2, .dimensions = 3});
    for (int32_t i = 0; i < STIPPLE_SIZE; i++) {
        supplies->stipple[i] = random_bits(&random);
    }
}

static void supplies_release(Supplies *supplies) {
    for (int32_t i = 0; i <= MAX_COLOR_BUFFERS; i++) {
        image_release(supplies->buffers[i]);
    }
    image_release(supplies->flat[0]);
    image_release(supplies->volume);
}

/* No stage is active, but each has its settings. */
static DrawState idle_state(Supplies *supplies) {
    const Attachment depth_stencil = {.image = supplies->buffers[MAX_COLOR_BUFFERS]};
    const TextureUnit unit = {
        .slot = SLOT_TEXTURE,
        .sampler = {.kind = TEXTURE_2D,
                    .format = BASE_RGBA,
                    .images = supplies->flat,
                    .level_count = 1,
                    .wrap = {WRAP_CLAMP_TO_EDGE, WRAP_CLAMP_TO_EDGE, WRAP_CLAMP_TO_EDGE}},
        .env = {.mode = ENV_REPLACE,
                .rgb = {COMBINE_ADD, .scale = 1},
                .alpha = {COMBINE_ADD, {{.alpha = true}, {.alpha = true}, {.alpha = true}}, 1}},
    };
    DrawState state = {
        .target = {.depth = depth_stencil, .stencil = depth_stencil},
        .bounds = {0, 0, WIDTH, HEIGHT},
        .slot_count = SLOTS,
        .secondary_slot = SLOT_SECONDARY,
        .auxiliary = {AUXILIARY_NONE, SLOT_AUXILIARY, supplies->flat[0]},
        .units = {unit, unit},
        .fog = {.end = 1},
        .alpha = {COMPARE_ALWAYS, .reference = 128},
        .stencil = {false, COMPARE_LESS, 128, STENCIL_MAX, STENCIL_MAX, STENCIL_INCR,
                    STENCIL_INVERT, STENCIL_DECR},
        .depth.func = COMPARE_ALWAYS,
        .blend = BLEND_OFF,
        .logic_op = LOGIC_COPY,
        .color_mask = UINT32_MAX,
    };
    state.units[1].slot = SLOT_TEXTURE + 1;
    state.units[1].env.mode = ENV_ADD;
    return state;
}

static AuxiliaryKind auxiliary_kind(FragmentStage stage) {
    return stage == STAGE_ANTIALIASING  ? AUXILIARY_DISC
           : stage == STAGE_BITMAP      ? AUXILIARY_BITMAP
           : stage == STAGE_PIXEL_COLOR ? AUXILIARY_COLOR
           : stage == STAGE_PIXEL_DEPTH ? AUXILIARY_DEPTH
                                        : AUXILIARY_COPY;
}

static void choose_texture(Sampler *sampler, FragmentStage stage, const Supplies *supplies) {
    if (stage == STAGE_TEXTURE_3D) {
        sampler->kind = TEXTURE_3D;
        sampler->images = &supplies->volume;
    } else if (stage == STAGE_CUBE_MAP) {
        sampler->kind = TEXTURE_CUBE;
    } else {
        sampler->holds_depth = true;
        sampler->format = BASE_INTENSITY;
    }
}

/* Returns the stages that the field needs, which must be turned on too. */
static StageSet turn_on(DrawState *state, FragmentStage stage, Supplies *supplies) {
    enum { LOGIC_XOR = 6 };
    switch (stage) {
    case STAGE_STIPPLE:
        state->stipple = supplies->stipple;
        return 0;
    case STAGE_ANTIALIASING:
    case STAGE_BITMAP:
    case STAGE_PIXEL_COLOR:
    case STAGE_PIXEL_DEPTH:
    case STAGE_PIXEL_COPY:
        state->auxiliary.kind = auxiliary_kind(stage);
        return 0;
    case STAGE_TEXTURE:
        state->unit_count += state->unit_count == 0;
        return 0;
    case STAGE_MULTITEXTURE:
        state->unit_count = 2;
        return STAGE_TEXTURE;
    case STAGE_TEXTURE_3D:
    case STAGE_CUBE_MAP:
    case STAGE_DEPTH_TEXTURE:
        choose_texture(&state->units[0].sampler, stage, supplies);
        return STAGE_TEXTURE;
    case STAGE_COMBINE:
        state->units[0].env.mode = ENV_COMBINE;
        return STAGE_TEXTURE;
    case STAGE_COLOR_SUM:
        state->color_sum = true;
        return 0;
    case STAGE_FOG:
        state->fog.mode = FOG_LINEAR;
        return 0;
    case STAGE_ALPHA_TEST:
        state->alpha.func = COMPARE_LESS;
        return 0;
    case STAGE_STENCIL_TEST:
        state->stencil.enabled = true;
        return 0;
    case STAGE_DEPTH_TEST:
        state->depth.func = COMPARE_LESS;
        return 0;
    case STAGE_DEPTH_WRITE:
        state->depth.write = true;
        return 0;
    case STAGE_OCCLUSION_QUERY:
        state->samples_passed = &supplies->samples_passed;
        return 0;
    case STAGE_BLEND:
        state->blend.rgb = state->blend.alpha = blend_kind_rule(BLEND_TRANSLUCENT);
        return 0;
    case STAGE_LOGIC_OP:
        state->logic_op = LOGIC_XOR;
        return 0;
    case STAGE_COLOR_WRITE:
        state->target.color[0].image = supplies->buffers[0];
        return 0;
    case STAGE_SECOND_BUFFER:
        state->target.color[1].image = supplies->buffers[1];
        return STAGE_COLOR_WRITE;
    case STAGE_END:
        break;
    }
    fail_msg("no state turns on stage %#x", stage);
    return 0;
}

/* Returns the stages with those that they need. */
static StageSet make_state(DrawState *state, StageSet stages, Supplies *supplies) {
    *state = idle_state(supplies);
    for (FragmentStage stage = STAGE_END >> 1; stage != 0; stage >>= 1) {
        stages |= stages & stage ? turn_on(state, stage, supplies) : 0;
    }
    return stages;
}

static void each_stage_is_active_when_its_field_is_set_and_only_then(void **unused) {
    (void)unused;
    Supplies supplies;
    supplies_create(&supplies);
    DrawState state = idle_state(&supplies);
    assert_int_equal(draw_state_stages(&state), 0);
    for (FragmentStage stage = 1; stage < STAGE_END; stage <<= 1) {
        const StageSet expected = make_state(&state, stage, &supplies);
        assert_int_equal(draw_state_stages(&state), expected);
    }
    supplies_release(&supplies);
}

static bool takes_path(FastPath path, StageSet stages, Supplies *supplies) {
    DrawState state;
    make_state(&state, stages, supplies);
    Program *program = malloc(program_size(&state));
    assert_non_null(program);
    program_compile(program, &state);
    const bool takes = program->takes[path];
    free(program);
    return takes;
}

static void each_stage_alone_keeps_out_the_paths_that_do_not_name_it(void **unused) {
    (void)unused;
    Supplies supplies;
    supplies_create(&supplies);
    for (FastPath path = 0; path < PATH_COUNT; path++) {
        const StageSet required = path_stages[path].required;
        const StageSet named = required | path_stages[path].optional;
        assert_true(takes_path(path, required, &supplies));
        assert_int_equal(takes_path(path, 0, &supplies), required == 0);
        for (FragmentStage stage = 1; stage < STAGE_END; stage <<= 1) {
            if (takes_path(path, required | stage, &supplies) != ((named & stage) != 0)) {
                fail_msg("path %d with stage %#x", path, stage);
            }
        }
    }
    supplies_release(&supplies);
}

static void a_stage_that_is_yet_to_be_written_keeps_out_every_path(void **unused) {
    (void)unused;
    for (FastPath path = 0; path < PATH_COUNT; path++) {
        bool takes[PATH_COUNT];
        choose_paths(takes, path_stages[path].required | STAGE_END);
        assert_false(takes[path]);
    }
}

/* The whole target, in one colour of whole bytes and at one depth, as the most paths would like. */
static void draw_rectangle(Backend *backend, DrawState *state, float alpha) {
    static uint64_t version;
    Vec4 vertices[3 * SLOTS];
    for (ptrdiff_t i = 0; i < 3; i++) {
        const float x = i == 1;
        const float y = i == 2;
        Vec4 *vertex = &vertices[i * SLOTS];
        vertex[SLOT_POSITION] = (Vec4){x * WIDTH, y * HEIGHT, 1 - alpha, 1};
        vertex[SLOT_COLOR] = (Vec4){0.2f, 0.4f, 1, alpha};
        vertex[SLOT_SECONDARY] = (Vec4){0.2f, 0.2f, 0, 0.5f};
        vertex[SLOT_AUXILIARY] = (Vec4){x * TEXTURE_SIZE, y * TEXTURE_SIZE, 3, 0};
        vertex[SLOT_TEXTURE] = vertex[SLOT_TEXTURE + 1] = (Vec4){x, y, 0.75f, 1};
    }
    state->version = ++version;
    const Primitive rectangle = {{0, 1, 2}, SHAPE_RECTANGLE};
    assert_true(backend->draw(backend, state, &(Geometry){vertices, 3, &rectangle, 1}));
}

/* The stages go over a clear, which they may hide, and perhaps under a rectangle that hides them.
 */
static void draw_stages(Backend *backend, StageSet stages, bool covered, Supplies *supplies) {
    DrawState state;
    supplies_create(supplies);
    make_state(&state, STAGE_COLOR_WRITE, supplies);
    backend->clear(backend, &(Clear){state.target, state.bounds, 0x40302010, UINT32_MAX});
    make_state(&state, stages, supplies);
    draw_rectangle(backend, &state, 0.6f);
    state.bounds.y1 /= 2; /* leaves some of the first in sight */
    draw_rectangle(backend, &state, 0.4f);
    if (covered) {
        make_state(&state, STAGE_COLOR_WRITE, supplies);
        draw_rectangle(backend, &state, 1);
    }
    backend->finish(backend);
}

static bool same_result(const Supplies *expected, const Supplies *actual) {
    bool same = expected->samples_passed == actual->samples_passed;
    for (int32_t i = 0; i <= MAX_COLOR_BUFFERS; i++) {
        for (int32_t y = 0; y < HEIGHT; y++) {
            same &= memcmp(image_row(expected->buffers[i], y, 0),
                           image_row(actual->buffers[i], y, 0), WIDTH * sizeof(uint32_t)) == 0;
        }
    }
    return same;
}

static void check_stages(Backend *model, Backend *raster, StageSet stages) {
    const bool is_possible = __builtin_popcount(stages & AUXILIARIES) <= 1 &&
                             __builtin_popcount(stages & SAMPLERS) <= 1 &&
                             !(stages & STAGE_BLEND && stages & STAGE_LOGIC_OP);
    for (int covered = 0; is_possible && covered <= 1; covered++) {
        Supplies expected;
        Supplies actual;
        draw_stages(model, stages, covered, &expected);
        draw_stages(raster, stages, covered, &actual);
        if (!same_result(&expected, &actual)) {
            fail_msg("stages %#x%s", stages, covered ? ", under a cover" : "");
        }
        supplies_release(&expected);
        supplies_release(&actual);
    }
}

/* This looks for a path that names a stage which it does not handle. */
static void any_two_stages_on_any_path_give_the_models_bytes(void **unused) {
    (void)unused;
    RasterOptions options = {.threads = 1};
    assert_true(isa_from_name("auto", &options.isa));
    Backend *model = model_create();
    Backend *raster = raster_create(options);
    for (FragmentStage first = 1; first < STAGE_END; first <<= 1) {
        for (FragmentStage second = first; second < STAGE_END; second <<= 1) {
            check_stages(model, raster, first | second);
            check_stages(model, raster, first | second | STAGE_COLOR_WRITE);
            check_stages(model, raster,
                         first | second | STAGE_COLOR_WRITE | STAGE_TEXTURE | STAGE_DEPTH_TEST);
        }
    }
    raster->destroy(raster);
    model->destroy(model);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_stage_is_active_when_its_field_is_set_and_only_then),
        cmocka_unit_test(each_stage_alone_keeps_out_the_paths_that_do_not_name_it),
        cmocka_unit_test(a_stage_that_is_yet_to_be_written_keeps_out_every_path),
        cmocka_unit_test(any_two_stages_on_any_path_give_the_models_bytes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
