/* glFlush and glFinish (section 5.5). */
#include "gl_subset/context/calls.h"

void gl_flush(Context *context) {
    Surface *surface = context->draw_surface;
    if (surface && surface->hooks.show_front) {
        surface->hooks.show_front(surface);
    }
    if (atomic_load(&context->shared->references) > 1) {
        /* Programs flush so that another context can use what this one drew. */
        context_finish(context);
    }
}

void gl_finish(Context *context) {
    context_finish(context);
    gl_flush(context);
}
