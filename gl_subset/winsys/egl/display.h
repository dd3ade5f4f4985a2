/* What the files of the EGL vendor share: displays, errors and the tables of functions. */
#ifndef GL_SUBSET_WINSYS_EGL_DISPLAY_H
#define GL_SUBSET_WINSYS_EGL_DISPLAY_H

#define EGL_NO_X11
#define EGL_EGLEXT_PROTOTYPES
#include <glvnd/libeglabi.h>

#include "gl_subset/winsys/canvas.h"
#include "gl_subset/winsys/functions.h"

typedef struct EglWindowSystem EglWindowSystem;

typedef struct EglDisplay {
    Handle handle;
    EGLenum platform; /* EGL_NONE for the default display */
    void *native;
    EGLint screen; /* -1 for the display's default */
    bool initialized;
    const EglWindowSystem *windows; /* NULL when there are only pbuffers */
    void *connection;               /* the window system's */
} EglDisplay;

/* `visual_id` and `create_presenter` connect first if they have to. */
struct EglWindowSystem {
    bool (*connect)(EglDisplay *display);
    void (*disconnect)(EglDisplay *display);
    EGLint (*visual_id)(EglDisplay *display);
    Presenter *(*create_presenter)(EglDisplay *display, uintptr_t drawable, Extent *size);
    void (*wait)(EglDisplay *display);
    EGLint visual_type;
};

/* From x11.c, or from no_x11.c, where the first is NULL. */
extern const EglWindowSystem *const egl_x11;
extern const char egl_platform_extensions[];

extern const __EGLapiExports *egl_loader;
extern const NamedFunction egl_display_functions[], egl_device_functions[], egl_config_functions[],
    egl_context_functions[], egl_surface_functions[], egl_posting_functions[];

extern _Thread_local EGLint egl_error;

/* Sets the thread's error, and returns whether it is EGL_SUCCESS. */
static inline EGLBoolean egl_report(EGLint error) {
    egl_error = error;
    return error == EGL_SUCCESS;
}

/* The same, for a function that returns a handle. */
static inline void *egl_refuse(EGLint error) {
    egl_error = error;
    return NULL;
}

EGLDisplay egl_get_platform_display(EGLenum platform, void *native, const EGLAttrib *attributes);

/* The lookups need the handle lock. On failure they report the error and return NULL or false.
 * The display must be initialised, and the others check it first. */
EglDisplay *egl_find_display(EGLDisplay name);
bool egl_find_config(EGLDisplay display, EGLConfig name, Config *config);
Canvas *egl_find_surface(EGLDisplay display, EGLSurface surface);

/* The EGL_CONFIG_ID of a context or surface. */
EGLint egl_config_id(Config config);

/* The EGL_RENDER_BUFFER of a surface. */
EGLint egl_render_buffer(const Canvas *canvas);

/* There is one device. */
EGLDeviceEXT egl_device(void);

/* glvnd's getDispatchAddress and setDispatchIndex, for the functions that it has no stubs for. */
void *egl_dispatch_address(const char *name);
void egl_set_dispatch_index(const char *name, int index);

#endif
