/* The ways in which real drivers are known to depart from the specification.
 * docs/reference/judge.md reads each against its text. */
#ifndef ORACLE_JUDGE_LEEWAY_DEVIATION_H
#define ORACLE_JUDGE_LEEWAY_DEVIATION_H

#include <stdint.h>

typedef enum {
    DEVIATION_DROPPED_TEXTURE_BORDER,
    DEVIATION_EARLY_MINIFICATION,
    DEVIATION_UNCLAMPED_COLOR_SUM,
    DEVIATION_UNCLAMPED_LINE_COLOR,
    DEVIATION_UNCLAMPED_ES_COLORS,
    DEVIATION_LOGIC_ON_BYTES,
    DEVIATION_POINT_ATTENUATION_BY_DEPTH,
    DEVIATION_MAGNIFIED_POINTS,
    DEVIATION_FOG_BEHIND_THE_EYE,
    DEVIATION_ABSOLUTE_FOG_COORDINATE,
    DEVIATION_BORDER_IN_NEAREST_CLAMP,
    DEVIATION_IGNORED_EMPTY_STIPPLE,
    DEVIATION_CLAMP_AS_EDGE,
    DEVIATION_UNCLIPPED_POINTS,
    DEVIATION_UNCLIPPED_LINES,
    DEVIATION_UNROUNDED_POINT_SIZE,
    DEVIATION_UNSETTLED_LINE_TIES,
    DEVIATION_UNROUNDED_COLOR_BUFFER,
    DEVIATION_UNCLAMPED_COLOR_BUFFER,
    DEVIATION_MIRRORED_TEXEL_CENTRE,
    DEVIATION_SHIFTED_WIDE_POINTS,
    DEVIATION_UNEVEN_LINE_WIDTH,
    DEVIATION_WRONG_MAJOR_AXIS,
    DEVIATION_UNCLAMPED_LINE_DEPTH,
    DEVIATION_OUTLINED_DIAGONALS,
    DEVIATION_AFFINE_TEXTURING,
    DEVIATION_WRAPPING_BLEND,
    DEVIATION_DOUBLED_EDGES,
    DEVIATION_CRACKED_SEAMS,
    DEVIATION_COUNT,
} Deviation;

/* Bit n stands for Deviation n. */
typedef uint32_t DeviationSet;
#define ALL_DEVIATIONS ((DeviationSet)((1u << DEVIATION_COUNT) - 1))

/* These take the place of the right behaviour. The others are allowed beside it. */
#define DISPLACING_DEVIATIONS                                                                      \
    (1u << DEVIATION_DROPPED_TEXTURE_BORDER | 1u << DEVIATION_POINT_ATTENUATION_BY_DEPTH |         \
     1u << DEVIATION_IGNORED_EMPTY_STIPPLE | 1u << DEVIATION_UNCLIPPED_LINES |                     \
     1u << DEVIATION_AFFINE_TEXTURING | 1u << DEVIATION_WRAPPING_BLEND)

_Static_assert(DEVIATION_COUNT < 32, "every deviation has a bit");

/* Those known of the driver with these GL_RENDERER and GL_VERSION strings. */
DeviationSet deviations_of_driver(const char *renderer, const char *version);

/* Lower-case words joined by hyphens. */
const char *deviation_name(Deviation deviation);

/* One sentence. */
const char *deviation_summary(Deviation deviation);

#endif
