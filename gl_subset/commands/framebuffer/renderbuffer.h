/* The commands on renderbuffer objects. */
#ifndef GL_SUBSET_COMMANDS_FRAMEBUFFER_RENDERBUFFER_H
#define GL_SUBSET_COMMANDS_FRAMEBUFFER_RENDERBUFFER_H

#include "gl_subset/context/context.h"

/* Records GL_INVALID_ENUM for any target but GL_RENDERBUFFER. */
bool check_renderbuffer_target(Context *context, GLenum target);

#endif
