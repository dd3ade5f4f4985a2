/* What one pixel may become in a move, from its source's bits to its destination's. */
#ifndef ORACLE_JUDGE_IMAGES_MOVED_PIXEL_H
#define ORACLE_JUDGE_IMAGES_MOVED_PIXEL_H

#include "oracle/judge/images/parcels.h"

/* What a deviation makes of a colour. */
typedef enum { GARBLES_NOTHING, GARBLES_MAPS, GARBLES_ALL } Garbling;

/* One aspect of a move. */
typedef struct Moving {
    const PixelMove *move;
    Aspect aspect;
    const Leeway *leeway;
    const Parcel *parcels; /* NULL unless the source may have some of their bytes */
    Attachment from, to;
    BaseFormat base;
    ColorLevels levels; /* the fewest bits of the destination */
    double depth_step;
    uint32_t index_mask;
    Garbling garbling;
    TexelBounds *results; /* NULL, or where they go instead of the destination's shadow */
} Moving;

/* `at` counts from the move's corner. */
TexelBounds moved_from_image(const Moving *m, TexelIndex at);

/* The components are those that ClientRows.read() gave. */
TexelBounds moved_from_memory(const Moving *m, TexelIndex at, const double components[CHANNELS]);

#endif
