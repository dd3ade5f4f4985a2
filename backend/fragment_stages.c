#include "backend/fragment_stages.h"

static StageSet stage_if(bool active, FragmentStage stage) {
    return active ? stage : 0;
}

/* The switches have no default, so that the compiler asks for the stage of a new kind. */
static StageSet auxiliary_stages(AuxiliaryKind kind) {
    switch (kind) {
    case AUXILIARY_NONE:
        break;
    case AUXILIARY_DISC:
    case AUXILIARY_EDGES:
        return STAGE_ANTIALIASING;
    case AUXILIARY_BITMAP:
        return STAGE_BITMAP;
    case AUXILIARY_COLOR:
        return STAGE_PIXEL_COLOR;
    case AUXILIARY_DEPTH:
        return STAGE_PIXEL_DEPTH;
    case AUXILIARY_COPY:
        return STAGE_PIXEL_COPY;
    }
    return 0;
}

static StageSet texture_kind_stages(TextureKind kind) {
    switch (kind) {
    case TEXTURE_1D:
    case TEXTURE_2D:
    case TEXTURE_RECTANGLE:
        break;
    case TEXTURE_3D:
        return STAGE_TEXTURE_3D;
    case TEXTURE_CUBE:
        return STAGE_CUBE_MAP;
    }
    return 0;
}

StageSet sampler_stages(const Sampler *sampler) {
    return STAGE_TEXTURE | texture_kind_stages(sampler->kind) |
           stage_if(sampler->holds_depth, STAGE_DEPTH_TEXTURE);
}

static StageSet coloring_stages(const DrawState *state) {
    StageSet stages = stage_if(state->unit_count > 1, STAGE_MULTITEXTURE) |
                      stage_if(state->color_sum, STAGE_COLOR_SUM) |
                      stage_if(state->fog.mode != FOG_OFF, STAGE_FOG);
    for (int32_t i = 0; i < state->unit_count; i++) {
        const TextureUnit *unit = &state->units[i];
        stages |= sampler_stages(&unit->sampler);
        stages |= stage_if(unit->env.mode == ENV_COMBINE, STAGE_COMBINE);
    }
    return stages;
}

static StageSet testing_stages(const DrawState *state) {
    return stage_if(state->alpha.func != COMPARE_ALWAYS, STAGE_ALPHA_TEST) |
           stage_if(state->stencil.enabled, STAGE_STENCIL_TEST) |
           stage_if(state->depth.func != COMPARE_ALWAYS, STAGE_DEPTH_TEST) |
           stage_if(state->depth.write, STAGE_DEPTH_WRITE) |
           stage_if(state->samples_passed != NULL, STAGE_OCCLUSION_QUERY);
}

/* The rule for alpha counts only where alpha is stored. */
static bool blends(const DrawState *state) {
    return !same_rule(state->blend.rgb, BLEND_OFF.rgb) ||
           (state->color_mask & ALPHA_BYTE && !same_rule(state->blend.alpha, BLEND_OFF.alpha));
}

static StageSet output_stages(const DrawState *state) {
    const Attachment *buffers = state->target.color;
    return stage_if(blends(state), STAGE_BLEND) |
           stage_if(state->logic_op != LOGIC_COPY, STAGE_LOGIC_OP) |
           stage_if(state->color_mask && buffers[0].image, STAGE_COLOR_WRITE) |
           stage_if(state->color_mask && buffers[1].image, STAGE_SECOND_BUFFER);
}

StageSet draw_state_stages(const DrawState *state) {
    return stage_if(state->stipple != NULL, STAGE_STIPPLE) |
           auxiliary_stages(state->auxiliary.kind) | coloring_stages(state) |
           testing_stages(state) | output_stages(state);
}
