/* The calls that give a rewritten scene the client state that it should have. */
#ifndef TOOLS_SCENES_REDUCTION_CLIENT_CALLS_H
#define TOOLS_SCENES_REDUCTION_CLIENT_CALLS_H

#include "tools/scenes/mutation/rewriter.h"
#include "tools/scenes/scene/shadow.h"

/* Each adds nothing if it is already so. */
void rewriter_bind_buffer(Rewriter *rewriter, GLenum target, GLuint name);
void rewriter_enable_array(Rewriter *rewriter, int slot, bool enabled);

/* The array's pointer is into the new scene's data, or into the buffer with this name. */
void rewriter_point_array(Rewriter *rewriter, int slot, const ShadowArray *array, GLuint buffer);

static inline GLuint shadow_buffer_name(const ShadowBuffer *buffer) {
    return buffer ? buffer->name : 0;
}

#endif
