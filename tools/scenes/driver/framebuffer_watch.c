#include "tools/scenes/driver/framebuffer_watch.h"

#include <string.h>

static bool uses_framebuffer(CallId id) {
    return call_changes_pixels(id) || id == CALL_READ_PIXELS ||
           strncmp(call_signatures[id].name, "glCopyTex", strlen("glCopyTex")) == 0;
}

/* The last two are rules of EXT_framebuffer_object and OES_framebuffer_object alone. */
static bool is_refusal(GLenum status) {
    return status == GL_FRAMEBUFFER_UNSUPPORTED ||
           status == GL_FRAMEBUFFER_INCOMPLETE_DIMENSIONS_EXT ||
           status == GL_FRAMEBUFFER_INCOMPLETE_FORMATS_EXT;
}

void framebuffer_watch_call(FramebufferWatch *watch, CallId id, const Argument *arguments) {
    if (id == CALL_BIND_FRAMEBUFFER || id == CALL_BIND_FRAMEBUFFER_EXT) {
        watch->has_object |= arguments[1].i != 0;
        watch->has_read_binding |=
            arguments[0].i == GL_READ_FRAMEBUFFER || arguments[0].i == GL_DRAW_FRAMEBUFFER;
    }
    if (watch->check && watch->has_object && !watch->is_in_block && uses_framebuffer(id)) {
        watch->was_refused |=
            is_refusal(watch->check(GL_FRAMEBUFFER)) ||
            (watch->has_read_binding && is_refusal(watch->check(GL_READ_FRAMEBUFFER)));
    }
    watch->is_in_block = id == CALL_BEGIN || (watch->is_in_block && id != CALL_END);
}
