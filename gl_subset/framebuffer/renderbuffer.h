/* Renderbuffer objects. Their storage needs the image lock. */
#ifndef GL_SUBSET_FRAMEBUFFER_RENDERBUFFER_H
#define GL_SUBSET_FRAMEBUFFER_RENDERBUFFER_H

#include "gl_subset/framebuffer/state.h"
#include "gl_subset/state/names.h"
#include "gl_subset/texture/level.h"

struct Renderbuffer {
    Object object;
    Level storage;
};

/* Records GL_INVALID_ENUM for any target but GL_RENDERBUFFER. */
bool check_renderbuffer_target(Context *context, GLenum target);

#endif
