/* Framebuffer completeness (ARB_framebuffer_object, section 4.4.4). */
#ifndef GL_SUBSET_COMMANDS_FRAMEBUFFER_COMPLETENESS_H
#define GL_SUBSET_COMMANDS_FRAMEBUFFER_COMPLETENESS_H

#include "gl_subset/context/context.h"

/* What glCheckFramebufferStatus returns for an object. It needs the image lock. */
GLenum framebuffer_status(const Context *context, const Framebuffer *framebuffer);

#endif
