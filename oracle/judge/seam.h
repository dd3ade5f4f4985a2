/* Where a driver's own triangles may meet inside a polygon, for DEVIATION_CRACKED_SEAMS. */
#ifndef ORACLE_JUDGE_SEAM_H
#define ORACLE_JUDGE_SEAM_H

#include "oracle/judge/sheet.h"

/* Whether the point lies on a line between two of the vertices that the driver may have, after it
 * has split a triangle or a quad and clipped the parts to the viewport. */
bool may_lie_on_seam(const Figure *polygon, Point at);

#endif
