/* Polygons: clipping, facing, culling, their modes and their offset (sections 2.14.1 and 3.5). */
#ifndef ORACLE_JUDGE_VERTEX_FACING_H
#define ORACLE_JUDGE_VERTEX_FACING_H

#include "oracle/judge/vertex/stage.h"

/* Draws the present primitive. */
void stage_polygon(VertexStage *stage);

#endif
