/* A window system's buffers, by the names of table 4.3. A NULL surface has none. */
#ifndef GL_SUBSET_COMMANDS_FRAMEBUFFER_WINDOW_H
#define GL_SUBSET_COMMANDS_FRAMEBUFFER_WINDOW_H

#include "gl_subset/object/surface.h"
#include "gl_subset/state/framebuffers.h"

enum { WINDOW_FRONT = 1 << 0, WINDOW_BACK = 1 << 1 };

/* Whether the name is a colour buffer that some window system might have. */
bool window_knows(GLenum name);

/* Which of the surface's colour buffers the name stands for. EGL calls the only buffer of a pbuffer
 * its back buffer, so a single buffer answers to both names unless it is `front_only`. */
uint32_t window_color_buffers(const Surface *surface, GLenum name);

/* The format of a colour buffer, GL_DEPTH or GL_STENCIL. NULL when the surface lacks it. */
const InternalFormat *window_format(const Surface *surface, GLenum name);

/* The named colour buffers, the front one first, and the rest. It takes no references. */
Buffers window_buffers(const Surface *surface, GLenum name);

#endif
