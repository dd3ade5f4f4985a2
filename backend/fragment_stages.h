/* Which stages a DrawState applies to its fragments.
 *
 * Code that takes a short cut names the stages that it handles, and asks stages_within(). It never
 * looks for the fields that must be off, so a stage that is added later keeps it out. */
#ifndef BACKEND_FRAGMENT_STAGES_H
#define BACKEND_FRAGMENT_STAGES_H

#include "backend/draw_state.h"

/* In the order in which a fragment meets them. With none, it is made and nothing comes of it. */
typedef enum {
    STAGE_STIPPLE = 1 << 0,
    STAGE_ANTIALIASING = 1 << 1, /* AUXILIARY_DISC or AUXILIARY_EDGES */
    STAGE_BITMAP = 1 << 2,
    STAGE_PIXEL_COLOR = 1 << 3,
    STAGE_PIXEL_DEPTH = 1 << 4,
    STAGE_PIXEL_COPY = 1 << 5, /* overrides those below, which may still be in the set */

    STAGE_TEXTURE = 1 << 6, /* alone: one unit, a 1D, 2D or rectangle texture of colours */
    STAGE_MULTITEXTURE = 1 << 7,
    STAGE_TEXTURE_3D = 1 << 8,
    STAGE_CUBE_MAP = 1 << 9,
    STAGE_DEPTH_TEXTURE = 1 << 10,
    STAGE_COMBINE = 1 << 11,
    STAGE_COLOR_SUM = 1 << 12,
    STAGE_FOG = 1 << 13,

    STAGE_ALPHA_TEST = 1 << 14,
    STAGE_STENCIL_TEST = 1 << 15,
    STAGE_DEPTH_TEST = 1 << 16,
    STAGE_DEPTH_WRITE = 1 << 17,
    STAGE_OCCLUSION_QUERY = 1 << 18,

    STAGE_BLEND = 1 << 19,
    STAGE_LOGIC_OP = 1 << 20,
    STAGE_COLOR_WRITE = 1 << 21, /* to colour buffer 0, under a mask that is not empty */
    STAGE_SECOND_BUFFER = 1 << 22,

    STAGE_END = 1 << 23, /* the first bit that is no stage */
} FragmentStage;

typedef uint32_t StageSet;

StageSet draw_state_stages(const DrawState *state);

/* The part of that set which comes from one sampler. */
StageSet sampler_stages(const Sampler *sampler);

static inline bool stages_within(StageSet active, StageSet handled) {
    return (active & ~handled) == 0;
}

#endif
