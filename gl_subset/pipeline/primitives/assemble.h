/* The pipeline's entrance, and primitive assembly (section 2.6.1). */
#ifndef GL_SUBSET_PIPELINE_PRIMITIVES_ASSEMBLE_H
#define GL_SUBSET_PIPELINE_PRIMITIVES_ASSEMBLE_H

#include "gl_subset/pipeline/primitives/pipeline.h"

/* Takes a portion to the destination of a Draw that is for its kind of primitive. The caller has
 * entered the float mode. False when the back end ran out of memory. */
bool pipeline_draw(Pipeline *pipeline, const Draw *draw, const VertexSource *source,
                   const Portion *portion);

#endif
