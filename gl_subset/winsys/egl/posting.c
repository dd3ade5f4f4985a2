/* EGL 1.4 section 3.9: posting the colour buffer. */
#include "gl_subset/winsys/client.h"
#include "gl_subset/winsys/egl/display.h"

/* Being current keeps the canvas alive after the lock is gone. */
static Canvas *find_current_surface(EGLDisplay display, EGLSurface surface) {
    HOLD_HANDLE_LOCK();
    Canvas *canvas = egl_find_surface(display, surface);
    const Client *client = client_current();
    return canvas && (!client || client->draw != canvas) ? egl_refuse(EGL_BAD_SURFACE) : canvas;
}

static EGLBoolean swap_buffers(EGLDisplay display, EGLSurface surface) {
    Canvas *canvas = find_current_surface(display, surface);
    return canvas && egl_report(client_swap(canvas) ? EGL_SUCCESS : EGL_BAD_NATIVE_WINDOW);
}

static EGLBoolean copy_buffers(EGLDisplay name, EGLSurface surface, EGLNativePixmapType pixmap) {
    HOLD_HANDLE_LOCK();
    const Canvas *canvas = find_current_surface(name, surface);
    if (!canvas) {
        return EGL_FALSE;
    }
    EglDisplay *display = name;
    Extent size;
    Presenter *presenter =
        display->windows ? display->windows->create_presenter(display, pixmap, &size) : NULL;
    if (!presenter) {
        return egl_report(EGL_BAD_NATIVE_PIXMAP);
    }
    const bool fits = extent_equals(size, canvas->size);
    if (fits) {
        client_finish();
        presenter->show(presenter, surface_frame(canvas->surface));
    }
    presenter->destroy(presenter);
    return egl_report(fits ? EGL_SUCCESS : EGL_BAD_MATCH);
}

/* There is no retrace to wait for, so every interval is met at once. */
static EGLBoolean swap_interval(EGLDisplay display, EGLint interval) {
    (void)interval;
    HOLD_HANDLE_LOCK();
    const Client *client = client_current();
    return egl_find_display(display) && egl_report(client ? EGL_SUCCESS : EGL_BAD_CONTEXT) &&
           egl_report(client->draw ? EGL_SUCCESS : EGL_BAD_SURFACE);
}

const NamedFunction egl_posting_functions[] = {
    NAMED_FUNCTION(eglCopyBuffers, copy_buffers),
    NAMED_FUNCTION(eglSwapBuffers, swap_buffers),
    NAMED_FUNCTION(eglSwapInterval, swap_interval),
    {0},
};
