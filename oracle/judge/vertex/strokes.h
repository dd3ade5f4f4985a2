/* Points and lines, on their own and as a polygon's outline (sections 3.3, 3.4 and 3.5.4). */
#ifndef ORACLE_JUDGE_VERTEX_STROKES_H
#define ORACLE_JUDGE_VERTEX_STROKES_H

#include "oracle/judge/vertex/stage.h"

/* These two draw the present primitive. */
void stage_point(VertexStage *stage);
void stage_line(VertexStage *stage);

/* These two draw the boundary of the shape, of which `polygon` is the furnished figure. */
void stage_corners(VertexStage *stage, const Figure *polygon);
void stage_edges(VertexStage *stage, const Figure *polygon);

/* No point of the batch is wider. */
double greatest_point_size(const RawBatch *batch);

#endif
