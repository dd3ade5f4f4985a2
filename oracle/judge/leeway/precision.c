#include "oracle/judge/leeway/precision.h"

static const char *const NAMES[PRECISION_COUNT] = {
    [PRECISION_INTERPOLATION] = "interpolation",
    [PRECISION_LIGHTING] = "lighting",
    [PRECISION_FILTERING] = "filtering",
    [PRECISION_TEXTURE_FUNCTION] = "texture-function",
    [PRECISION_FOG] = "fog",
    [PRECISION_BLENDING] = "blending",
    [PRECISION_VERTEX_COLORS] = "vertex-colors",
    [PRECISION_TEXELS] = "texels",
    [PRECISION_STORE] = "store",
    [PRECISION_POSITIONS] = "positions",
    [PRECISION_TEXTURE_COORDINATES] = "texture-coordinates",
};

/* Rounding alone gives a colour an error of 1/2, and filter weights of 4 bits one of 17. */
PrecisionScale precision_scale(PrecisionStage stage) {
    if (stage < COLOR_PRECISION_COUNT) {
        return (PrecisionScale){.step = 0.125f, .least = 0.625f, .greatest = 20};
    }
    return (PrecisionScale){
        .step = 0x1p-5f, .least = 0x1p-5f, .greatest = stage == PRECISION_POSITIONS ? 1.5f : 1};
}

const char *precision_name(PrecisionStage stage) {
    return NAMES[stage];
}

const char *precision_unit(PrecisionStage stage) {
    return stage < COLOR_PRECISION_COUNT  ? "of 255"
           : stage == PRECISION_POSITIONS ? "pixels"
                                          : "texels";
}

float precision_allowance(PrecisionStage stage, float size) {
    if (size == 0 || stage >= COLOR_PRECISION_COUNT) {
        return size * 1.25f;
    }
    const float allowance = size * 1.25f + 0.25f;
    return size <= TOLERABLE_SIZE && allowance > TOLERABLE_SIZE ? TOLERABLE_SIZE : allowance;
}
