/* EGL 1.4 section 3.9: posting the colour buffer. */
#include "gl_subset/winsys/egl/display.h"
#include "gl_subset/winsys/present.h"

/* Being current keeps the canvas alive after the lock is gone. */
static Canvas *find_current_surface(EGLDisplay display, EGLSurface surface) {
    HOLD_HANDLE_LOCK();
    Canvas *canvas = egl_find_surface(display, surface);
    const Client *client = client_current();
    return canvas && (!client || client->draw != canvas)
               ? EGL_REFUSE(EGL_BAD_SURFACE, "it is not the thread's draw surface")
               : canvas;
}

static EGLBoolean swap_buffers(EGLDisplay display, EGLSurface surface) {
    egl_begin("eglSwapBuffers");
    Canvas *canvas = find_current_surface(display, surface);
    return canvas && (present_swap(canvas) ||
                      EGL_FAIL(EGL_BAD_NATIVE_WINDOW, "the window has been destroyed"));
}

static EGLBoolean copy_buffers(EGLDisplay display, EGLSurface surface, EGLNativePixmapType pixmap) {
    EGL_ENTER(eglCopyBuffers);
    const Canvas *canvas = find_current_surface(display, surface);
    if (!canvas) {
        return EGL_FALSE;
    }
    const EglNative target = egl_open_native(display, CANVAS_PIXMAP, pixmap, canvas->config);
    if (!target.presenter) {
        return EGL_FAIL(target.error, "%s", target.cause);
    }
    present_flush();
    const bool fits = extent_equals(target.size, canvas->size);
    if (fits) {
        present_copy(target.presenter);
    }
    target.presenter->destroy(target.presenter);
    return fits ||
           EGL_FAIL(EGL_BAD_MATCH, "the pixmap is %d by %d, and the surface %d by %d",
                    target.size.width, target.size.height, canvas->size.width, canvas->size.height);
}

/* There is no retrace to wait for, so every interval is met at once. */
static EGLBoolean swap_interval(EGLDisplay display, EGLint interval) {
    (void)interval;
    EGL_ENTER(eglSwapInterval);
    const Client *client = client_current();
    if (!egl_find_display(display)) {
        return EGL_FALSE;
    }
    if (!client) {
        return EGL_FAIL(EGL_BAD_CONTEXT, "the thread has no context");
    }
    return client->draw || EGL_FAIL(EGL_BAD_SURFACE, "the context has no surface");
}

const NamedFunction egl_posting_functions[] = {
    NAMED_FUNCTION(eglCopyBuffers, copy_buffers),
    NAMED_FUNCTION(eglSwapBuffers, swap_buffers),
    NAMED_FUNCTION(eglSwapInterval, swap_interval),
    {0},
};
