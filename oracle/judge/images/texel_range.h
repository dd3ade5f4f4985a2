/* What a driver may hold in a texel of any image: a texture's level, or a pixel rectangle.
 *
 * Coordinates count from the corner of any border. A texel that the judge does not know allows
 * every value, and leaves a note in the leeway: the next fragment that a ledger gets is then
 * unjudged, if the texel showed in it. So read a fragment's texels just before applying it, and
 * only for a pixel that is wanted. */
#ifndef ORACLE_JUDGE_IMAGES_TEXEL_RANGE_H
#define ORACLE_JUDGE_IMAGES_TEXEL_RANGE_H

#include "oracle/judge/images/bounds.h"

/* With the bits that its internal format asks for, but before the driver's habit for texels. */
ColorRange texel_color_range(const Image *image, TexelIndex at, const Leeway *leeway);

/* From 0 to DEPTH_MAX, with the bits of its format. */
DepthRange texel_depth_range(const Image *image, TexelIndex at, const Leeway *leeway);

/* One of two values, which may be the same. */
typedef struct StencilChoices {
    uint8_t value[2];
    const char *unknown; /* NULL, or the reason why it may be any other */
} StencilChoices;

StencilChoices texel_stencil_choices(const Image *image, TexelIndex at);

#endif
