/* The stages at which a driver may have the right formula and work it too coarsely. A size is how
 * far the stage's result lies from the ideal one: for a colour, in 255ths and once it is a byte. */
#ifndef ORACLE_JUDGE_LEEWAY_PRECISION_H
#define ORACLE_JUDGE_LEEWAY_PRECISION_H

#include <stdbool.h>
#include <stdint.h>

/* Of two that explain a picture equally well, the earlier is the likelier. */
typedef enum {
    PRECISION_INTERPOLATION,
    PRECISION_LIGHTING,
    PRECISION_FILTERING,
    PRECISION_TEXTURE_FUNCTION,
    PRECISION_FOG,
    PRECISION_BLENDING,
    /* These do no arithmetic that depends on the state, so one measurement holds everywhere. */
    PRECISION_VERTEX_COLORS,
    PRECISION_TEXELS,
    PRECISION_STORE,
    COLOR_PRECISION_COUNT,
    /* The judge grants these all that the specification does, so any more fails. */
    PRECISION_POSITIONS = COLOR_PRECISION_COUNT,
    PRECISION_TEXTURE_COORDINATES,
    PRECISION_COUNT,
} PrecisionStage;

/* Bit n stands for PrecisionStage n. */
typedef uint32_t PrecisionSet;

/* The sizes that are told apart: the multiples of a step, from the least to the greatest. A greater
 * error is simply wrong. */
typedef struct PrecisionScale {
    float step, least, greatest;
} PrecisionScale;

/* The greatest size of a colour's error that passes. */
#define TOLERABLE_SIZE 1.875f

PrecisionScale precision_scale(PrecisionStage stage);

/* Lower-case words joined by hyphens. */
const char *precision_name(PrecisionStage stage);

/* What follows a size: "of 255". */
const char *precision_unit(PrecisionStage stage);

/* What to allow elsewhere, since a size was found on a sample. One that passes stays so. */
float precision_allowance(PrecisionStage stage, float size);

#endif
