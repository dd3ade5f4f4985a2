/* The mutations that leave out a step of the pipeline, and so depend on the state. Each adds one
 * call of the old scene to the new one, with whatever must go round it. spangl's current context
 * has just made that call. */
#ifndef TOOLS_SCENES_MUTATION_SKIPPED_STEPS_H
#define TOOLS_SCENES_MUTATION_SKIPPED_STEPS_H

#include "tools/scenes/mutation/rewriter.h"

/* For a call that matches. */
void skip_modelview(Rewriter *rewriter, size_t call);

/* For every call. */
void skip_texture_matrix(Rewriter *rewriter, size_t call);
void skip_normal_matrix(Rewriter *rewriter, size_t call);
void skip_completeness(Rewriter *rewriter, size_t call);
void skip_depth_bypass(Rewriter *rewriter, size_t call);

#endif
