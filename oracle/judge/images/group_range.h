/* One pixel on its way through the transfer operations: a group, in section 3.6.4's word. */
#ifndef ORACLE_JUDGE_IMAGES_GROUP_RANGE_H
#define ORACLE_JUDGE_IMAGES_GROUP_RANGE_H

#include "backend/derivation.h"
#include "oracle/judge/images/bounds.h"

/* A colour's components or a depth, where 1 is the greatest; or two stencil indices, in c[0]. */
typedef struct GroupRange {
    Range c[CHANNELS];
} GroupRange;

/* For a texel that is bounded. */
GroupRange group_of_bounds(Aspect aspect, TexelBounds bounds);

/* Clamps, or masks an index to `index_mask`. A depth may err by `depth_slack`, of DEPTH_MAX. */
TexelBounds group_bounds(Aspect aspect, const GroupRange *group, double depth_slack,
                         uint32_t index_mask);

/* Section 3.6.5. */
void group_transfer(Aspect aspect, const TransferModes *modes, GroupRange *group);

/* A colour's components as memory has them become red, green, blue and alpha, and the reverse. */
GroupRange group_expanded(const ClientRows *rows, const GroupRange *components);
GroupRange group_packed(const ClientRows *rows, const GroupRange *color, bool sums_luminance);

/* The components that a base format keeps, in an Image's form (table 3.15), and what a query makes
 * of those (table 6.1). */
GroupRange group_in_base(BaseFormat base, const GroupRange *color);
GroupRange group_queried(BaseFormat base, const GroupRange *color);

/* Under DEVIATION_GARBLED_COLOR_MAPS: any entry for red and green, and any blue and alpha. */
GroupRange group_of_garbled_maps(const TransferModes *modes);

#endif
