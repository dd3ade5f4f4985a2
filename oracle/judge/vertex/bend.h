/* How far a polygon's values are from lying on one plane, in clip coordinates. Every way to split
 * and clip it gives a convex combination of its vertices, and so stays within that of the plane. */
#ifndef ORACLE_JUDGE_VERTEX_BEND_H
#define ORACLE_JUDGE_VERTEX_BEND_H

#include "oracle/judge/vertex/stage.h"

/* For the stage's shape, which is not clipped yet. Replaces its corners by ones whose errors hold
 * every way. Returns whether that adds more than binary32 arithmetic would. */
bool shape_absorb_bend(VertexStage *stage);

/* For a quad: whether some way to split it gives halves that face apart, and so overlap. */
bool shape_is_folded(const RangedShape *quad);

#endif
