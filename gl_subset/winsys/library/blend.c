#include <errno.h>
#include <spangl_blend.h>
#include <stdlib.h>

#include "gl_subset/api/blend_names.h"
#include "raster/kernels.h"

struct SpanglBlender {
    const Kernels *kernels;
    ByteBlend blend;
};

SpanglBlender *spangl_create_blender(const SpanglBlendState *state, const char *instruction_set) {
    BlendRule rgb;
    BlendRule alpha;
    Isa isa;
    if (!blend_rule_from_names(state->source_rgb, state->destination_rgb, state->equation_rgb,
                               &rgb) ||
        !blend_rule_from_names(state->source_alpha, state->destination_alpha, state->equation_alpha,
                               &alpha) ||
        !isa_from_name(instruction_set, &isa)) {
        errno = EINVAL;
        return NULL;
    }
    if (!isa_available(isa)) {
        errno = ENOTSUP;
        return NULL;
    }
    SpanglBlender *blender = malloc(sizeof *blender);
    if (blender) {
        const uint8_t *constant = state->constant;
        blender->kernels = isa_kernels(isa);
        blender->blend = byte_blend_compile(
            rgb, alpha, pack_rgba(constant[0], constant[1], constant[2], constant[3]), UINT32_MAX);
    }
    return blender;
}

void spangl_destroy_blender(SpanglBlender *blender) {
    free(blender);
}

void spangl_blend(const SpanglBlender *blender, void *destination, const void *source,
                  size_t count) {
    if (count > 0) {
        blender->kernels->blend_bytes(&blender->blend, destination, source, count);
    }
}

const char *spangl_instruction_set(size_t index) {
    for (Isa isa = 0; isa < ISA_COUNT; isa++) {
        if (isa_available(isa) && index-- == 0) {
            return isa_name(isa);
        }
    }
    return NULL;
}
