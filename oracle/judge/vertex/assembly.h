/* Runs the judge's vertex stage: makes primitives of a batch's vertices (section 2.6.1). */
#ifndef ORACLE_JUDGE_VERTEX_ASSEMBLY_H
#define ORACLE_JUDGE_VERTEX_ASSEMBLY_H

#include "oracle/judge/vertex/stage.h"

/* A figure that cannot touch a wanted pixel may be left out, unless a stipple counts it. Returns
 * false when memory runs out. */
bool vertex_stage_run(VertexStage *stage, const RawBatch *batch, Box wanted);

void vertex_stage_free(VertexStage *stage);

#endif
