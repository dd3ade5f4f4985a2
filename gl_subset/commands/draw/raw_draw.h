/* Gives a back end that has a vertex stage of its own the state and the vertices as they are. */
#ifndef GL_SUBSET_COMMANDS_DRAW_RAW_DRAW_H
#define GL_SUBSET_COMMANDS_DRAW_RAW_DRAW_H

#include "gl_subset/context/context.h"

/* Takes the place of pipeline_draw(), and fails as it does. */
bool raw_draw(Context *context, const Draw *draw, const VertexSource *source,
              const Portion *portion);

#endif
