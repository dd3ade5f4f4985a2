/* Primitive assembly (section 2.6.1). */
#ifndef GL_SUBSET_PIPELINE_ASSEMBLE_H
#define GL_SUBSET_PIPELINE_ASSEMBLE_H

#include "gl_subset/pipeline/pipeline.h"

/* Draws a piece whose vertices are in the batch, and flushes the output. */
void assemble(Pipeline *pipeline, const Piece *piece);

#endif
