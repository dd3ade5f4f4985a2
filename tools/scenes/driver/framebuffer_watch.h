/* A driver may refuse any combination of formats in a framebuffer object (ARB_framebuffer_object,
 * section 4.4.4.2). A scene cannot ask, so this asks for it before each call that may use one. */
#ifndef TOOLS_SCENES_DRIVER_FRAMEBUFFER_WATCH_H
#define TOOLS_SCENES_DRIVER_FRAMEBUFFER_WATCH_H

#include "tools/scenes/scene/scene.h"

/* Set `check`, which may be NULL, and leave the rest zero. */
typedef struct FramebufferWatch {
    __typeof__(glCheckFramebufferStatus) *check;
    bool was_refused;

    bool has_object, has_read_binding, is_in_block;
} FramebufferWatch;

/* Tell it of each call, before it is made. */
void framebuffer_watch_call(FramebufferWatch *watch, CallId id, const Argument *arguments);

#endif
