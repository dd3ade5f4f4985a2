/* The short cuts that a program may take, and the stages that each one handles.
 *
 * Every state can be drawn by the general code of span/pipeline.h. A stage that a path does not
 * name keeps it out, so a new stage is correct at once, and fast where it is then named. */
#ifndef RASTER_FAST_PATHS_H
#define RASTER_FAST_PATHS_H

#include "backend/fragment_stages.h"

typedef enum {
    /* Across commands: see Band.cover. */
    PATH_COVER,    /* a rectangle replaces the colour of every pixel in its box */
    PATH_HIDEABLE, /* nothing changes but one colour buffer, so a cover can drop the draw */

    /* For a wide rectangle: see span/layer.h. */
    PATH_LAYER,      /* row by row, in one loop */
    PATH_BYTE_LAYER, /* such a layer may be blended as bytes */
    PATH_FILL_LAYER, /* such a layer is one pixel, repeated */

    /* Within a batch. */
    PATH_EARLY_TESTS, /* no later stage drops a fragment, so stencil and depth precede shading */
    PATH_DEPTH_CULL,  /* otherwise: what fails the depth test may be dropped before shading */
    PATH_DEPTH_ONLY,  /* those tests are of the interpolated depth alone, and nothing is counted */
    PATH_UNSHADED,    /* nothing reads a fragment's colour */
    PATH_BASIC_COLOR, /* it comes from at most one unit, with no combiner, and from fog */
    PATH_TEXEL_COLOR, /* it comes from one unit alone, and so may be the texel itself */
    PATH_BLEND_LOOP,  /* a common blend may have its own loop: see BlendKind */

    PATH_COUNT,
} FastPath;

typedef struct PathStages {
    StageSet required, optional;
} PathStages;

/* A path is taken when all its required stages are active, and no others but its optional ones. */
extern const PathStages path_stages[PATH_COUNT];

void choose_paths(bool takes[PATH_COUNT], StageSet active);

#endif
