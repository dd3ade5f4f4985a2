#include "raster/program.h"

#include <string.h>

#include "backend/apron.h"
#include "backend/scalar.h"

/* The `count` differences from `first` up. */
#define INTERVAL(first, count)                                                                     \
    { 0x80000000U - (uint32_t)(first), (int32_t)(INT32_MIN + (count)) }

static Comparison compile_comparison(Compare func) {
    enum { FAR = DEPTH_MAX + 1 };
    static const Comparison comparisons[] = {
        [COMPARE_NEVER] = INTERVAL(0, 0),        [COMPARE_LESS] = INTERVAL(-FAR, FAR),
        [COMPARE_EQUAL] = INTERVAL(0, 1),        [COMPARE_LEQUAL] = INTERVAL(-FAR, FAR + 1),
        [COMPARE_GREATER] = INTERVAL(1, FAR),    [COMPARE_NOTEQUAL] = INTERVAL(1, 0xffffffffLL),
        [COMPARE_GEQUAL] = INTERVAL(0, FAR + 1), [COMPARE_ALWAYS] = INTERVAL(-FAR, 2 * FAR),
    };
    return comparisons[func];
}

static void scale_color(float *color, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        color[i] *= 255.0f;
    }
}

static void set_slot(float *values, int32_t slot, Vec4 value) {
    memcpy(values + (ptrdiff_t)slot * 4, &value, sizeof value);
}

/* A wrap mode limits a coordinate to [low, size + margin], or leaves it within the widest range. */
typedef struct WrapLimits {
    float low, margin, nearest_margin;
    bool unlimited;
} WrapLimits;

static const WrapLimits wrap_limits[] = {
    [WRAP_REPEAT] = {-MAX_TEXEL_COORDINATE, MAX_TEXEL_COORDINATE, MAX_TEXEL_COORDINATE, true},
    [WRAP_CLAMP] = {0.0f, 0.0f, -0.5f, false},
    [WRAP_CLAMP_TO_EDGE] = {0.5f, -0.5f, -0.5f, false},
    [WRAP_CLAMP_TO_BORDER] = {-0.5f, 0.5f, 0.5f, false},
    [WRAP_MIRRORED_REPEAT] = {-MAX_TEXEL_COORDINATE, MAX_TEXEL_COORDINATE, MAX_TEXEL_COORDINATE,
                              true},
};

static const Image *sampled_image(const Sampler *sampler, int32_t face, int32_t level) {
    return apron_interior(sampler->images[face * IMAGE_MAX_LEVELS + level]);
}

static Int4 image_size(const Image *image) {
    return (Int4){image->shape.width, image->shape.height, image->shape.depth, 1};
}

/* Returns the level after the unit's last. */
static SampledLevel *compile_levels(SampledUnit *unit, const Sampler *sampler,
                                    SampledLevel *level) {
    const Int4 base = image_size(sampled_image(sampler, 0, 0));
    Vec4 margin = {0};
    Vec4 nearest_margin = {0};
    Vec4 limited = {0};
    Int4 unmasked = {0};
    for (int32_t axis = 0; axis < 3; axis++) {
        const bool one_row = axis == 1 && sampler->kind == TEXTURE_1D;
        const Wrap wrap = one_row ? WRAP_CLAMP_TO_EDGE : sampler->wrap[axis];
        const bool power_of_two = (base[axis] & (base[axis] - 1)) == 0;
        unit->low[axis] = wrap_limits[wrap].low;
        margin[axis] = wrap_limits[wrap].margin;
        nearest_margin[axis] = wrap_limits[wrap].nearest_margin;
        limited[axis] = wrap_limits[wrap].unlimited ? 0.0f : 1.0f;
        unmasked[axis] = wrap == WRAP_REPEAT && power_of_two ? 0 : -1;
        unit->fold[axis] = wrap == WRAP_MIRRORED_REPEAT           ? FOLD_MIRROR
                           : wrap == WRAP_REPEAT && !power_of_two ? FOLD_MODULO
                                                                  : FOLD_NONE;
    }
    unit->folds = unit->fold[0] != FOLD_NONE || unit->fold[1] != FOLD_NONE;
    unit->levels = level;
    for (int32_t face = 0; face < sampler_faces(sampler); face++) {
        for (int32_t number = 0; number < sampler->level_count; number++) {
            const Image *image = sampled_image(sampler, face, number);
            const Vec4 size = __builtin_convertvector(image_size(image), Vec4);
            *level++ = (SampledLevel){
                .texels = image->texels,
                .row_stride = image->row_stride,
                .slice_stride = image->slice_stride,
                .size = size,
                .scale = size / __builtin_convertvector(base, Vec4),
                .high = size * limited + margin,
                .nearest_high = size * limited + nearest_margin,
                .index_mask = (image_size(image) - 1) | unmasked,
            };
        }
    }
    return level;
}

static Vec4 coordinate_scale(const SampledUnit *unit) {
    const Vec4 size = unit->levels[0].size;
    switch (unit->sampler.kind) {
    case TEXTURE_1D:
        return (Vec4){size[0], 0.0f, 1.0f, 1.0f};
    case TEXTURE_2D:
    case TEXTURE_3D:
        return size;
    default:
        return (Vec4){1.0f, 1.0f, 1.0f, 1.0f};
    }
}

/* With ρ = 1 every fragment has the same λ, which its limits can hold it to. */
static void pin_level_of_detail(Sampler *sampler) {
    const float lambda = clamp_float(sampler->lod_bias, sampler->min_lod, sampler->max_lod);
    sampler->min_lod = sampler->max_lod = lambda;
}

static void choose_unit_paths(SampledUnit *unit, const Sampler *sampler) {
    const StageSet stages = sampler_stages(sampler);
    unit->planar = stages_within(stages, STAGE_TEXTURE);
    unit->bilinear = stages_within(stages, STAGE_TEXTURE | STAGE_CUBE_MAP) &&
                     sampler->min_filter == FILTER_LINEAR;
}

static void compile_units(Program *program, const DrawState *state) {
    SampledLevel *levels = (SampledLevel *)&program->units[state->unit_count];
    program->unit_count = state->unit_count;
    for (int32_t i = 0; i < state->unit_count; i++) {
        const TextureUnit *source = &state->units[i];
        const Sampler *sampler = &source->sampler;
        SampledUnit *unit = &program->units[i];
        unit->coordinates = 4 * source->slot;
        unit->sampler = *sampler;
        unit->sampler.images = NULL;
        if (sampler->has_unit_scale) {
            pin_level_of_detail(&unit->sampler);
        }
        unit->env = source->env;
        scale_color(unit->env.color, 4);
        unit->shadow = compile_comparison(sampler->compare_func);
        choose_unit_paths(unit, sampler);
        unit->uses_lod = sampler->level_count > 1 || sampler->min_filter != sampler->mag_filter;
        unit->sets_color = sampler->format != BASE_ALPHA;
        unit->sets_alpha = sampler->format != BASE_LUMINANCE && sampler->format != BASE_RGB;
        levels = compile_levels(unit, sampler, levels);
        set_slot(program->scale, source->slot, coordinate_scale(unit));
        program->neutral[unit->coordinates + 3] = 1.0f;
    }
}

static void compile_interpolation(Program *program, const DrawState *state) {
    const Vec4 full = {255.0f, 255.0f, 255.0f, 255.0f};
    memset(program->scale, 0, sizeof program->scale);
    memset(program->neutral, 0, sizeof program->neutral);
    program->value_count = 4 * state->slot_count;
    program->linear = value_set(VALUE_X, 4);
    set_slot(program->scale, SLOT_POSITION, (Vec4){0.0f, 0.0f, (float)DEPTH_MAX, 0.0f});
    set_slot(program->scale, SLOT_COLOR, full);
    set_slot(program->neutral, SLOT_COLOR, full);
    program->secondary_values = 4 * state->secondary_slot;
    if (has_stage(program, STAGE_COLOR_SUM | STAGE_FOG)) {
        set_slot(program->scale, state->secondary_slot, (Vec4){255.0f, 255.0f, 255.0f, 1.0f});
    }
    program->auxiliary = state->auxiliary.kind;
    program->auxiliary_values = 4 * state->auxiliary.slot;
    program->pixels = state->auxiliary.image;
    if (state->auxiliary.kind != AUXILIARY_NONE) {
        set_slot(program->scale, state->auxiliary.slot, (Vec4){1.0f, 1.0f, 1.0f, 1.0f});
        program->linear |= value_set(program->auxiliary_values, 4);
    }
}

static void compile_fog(Program *program, const DrawState *state) {
    const Fog *fog = &state->fog;
    program->fog = *fog;
    scale_color(program->fog.color, 3);
    program->fog_scale = fog->end == fog->start ? 1.0f : 1.0f / (fog->end - fog->start);
}

static TestOrder choose_test_order(const Program *program, const DrawState *state) {
    if (!has_stage(program, STAGE_STENCIL_TEST | STAGE_DEPTH_TEST | STAGE_DEPTH_WRITE |
                                STAGE_OCCLUSION_QUERY)) {
        return TESTS_NONE;
    }
    if (program->takes[PATH_EARLY_TESTS]) {
        return TESTS_EARLY;
    }
    /* Under NOTEQUAL, a write by an earlier fragment of the batch can turn a failure around. */
    const bool culls = program->takes[PATH_DEPTH_CULL] && state->depth.func != COMPARE_NOTEQUAL;
    return culls ? TESTS_CULLED : TESTS_LATE;
}

static void compile_tests(Program *program, const DrawState *state) {
    const bool copies = has_stage(program, STAGE_PIXEL_COPY);
    const bool uses_depth =
        has_stage(program, copies ? STAGE_DEPTH_WRITE : STAGE_DEPTH_TEST | STAGE_DEPTH_WRITE);
    const bool uses_stencil = copies ? state->stencil.write_mask != 0 : state->stencil.enabled;
    program->depth = uses_depth ? attachment_buffer(state->target.depth) : (Slice){0};
    program->stencil = uses_stencil ? attachment_buffer(state->target.stencil) : (Slice){0};
    program->alpha_reference = state->alpha.reference;
    program->alpha_test = compile_comparison(state->alpha.func);
    program->depth_test = compile_comparison(state->depth.func);
    program->stencil_test = compile_comparison(state->stencil.func);
    program->writes_stencil = program->stencil.texels && state->stencil.write_mask &&
                              (state->stencil.fail | state->stencil.depth_fail |
                               state->stencil.depth_pass) != STENCIL_KEEP;
    program->stencil_state = state->stencil;
    program->samples_passed = state->samples_passed;
    program->test_order = choose_test_order(program, state);
}

static BlendKind choose_blend_kind(const Program *program) {
    if (!program->takes[PATH_BLEND_LOOP] || program->separate_alpha) {
        return BLEND_ANY;
    }
    for (BlendKind kind = BLEND_NONE; kind < BLEND_ANY; kind++) {
        if (same_rule(program->blend.rgb, blend_kind_rule(kind))) {
            return kind;
        }
    }
    return BLEND_ANY;
}

static void compile_output(Program *program, const DrawState *state) {
    for (int32_t i = 0; i < MAX_COLOR_BUFFERS; i++) {
        program->color[i] =
            state->color_mask ? attachment_buffer(state->target.color[i]) : (Slice){0};
    }
    program->color_mask = state->color_mask;
    program->logic_op = state->logic_op;
    program->blend = state->blend;
    scale_color(program->blend.constant, 4);
    if (state->color_mask >> 24 == 0) {
        program->blend.alpha = program->blend.rgb; /* no alpha is stored */
    }
    program->separate_alpha = !same_rule(program->blend.rgb, program->blend.alpha);
    program->blend_kind = choose_blend_kind(program);
    program->command = (CommandHeader){
        .sole_output = program->takes[PATH_HIDEABLE] ? program->color[0].texels : NULL,
        .bits = state->color_mask,
    };
}

static size_t stipple_size(const DrawState *state) {
    return state->stipple ? STIPPLE_SIZE * sizeof *state->stipple : 0;
}

size_t program_size(const DrawState *state) {
    size_t size = sizeof(Program) + stipple_size(state);
    for (int32_t i = 0; i < state->unit_count; i++) {
        const Sampler *sampler = &state->units[i].sampler;
        size += sizeof(SampledUnit) +
                sizeof(SampledLevel) * (size_t)(sampler_faces(sampler) * sampler->level_count);
    }
    return size;
}

void program_compile(Program *program, const DrawState *state) {
    program->stages = draw_state_stages(state);
    choose_paths(program->takes, program->stages);
    program->stipple = NULL;
    if (state->stipple) {
        char *last = (char *)program + program_size(state) - stipple_size(state);
        program->stipple = memcpy(last, state->stipple, stipple_size(state));
    }
    compile_interpolation(program, state);
    compile_units(program, state);
    compile_fog(program, state);
    compile_tests(program, state);
    compile_output(program, state);
}
