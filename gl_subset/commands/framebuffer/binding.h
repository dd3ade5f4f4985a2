/* The targets that framebuffers are bound to. */
#ifndef GL_SUBSET_COMMANDS_FRAMEBUFFER_BINDING_H
#define GL_SUBSET_COMMANDS_FRAMEBUFFER_BINDING_H

#include "gl_subset/context/context.h"

/* The binding that a target names, or NULL with the error recorded. */
Framebuffer **framebuffer_binding(Context *context, GLenum target);

/* The window system's framebuffer for a valid target, or NULL. */
const Surface *target_surface(const Context *context, GLenum target);

#endif
