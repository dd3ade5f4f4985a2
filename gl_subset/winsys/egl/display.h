/* What the files of the EGL vendor share: displays, errors and the tables of functions. */
#ifndef GL_SUBSET_WINSYS_EGL_DISPLAY_H
#define GL_SUBSET_WINSYS_EGL_DISPLAY_H

#define EGL_NO_X11
#define EGL_EGLEXT_PROTOTYPES
#include <glvnd/libeglabi.h>

#include "gl_subset/winsys/canvas.h"
#include "gl_subset/winsys/functions.h"
#include "gl_subset/winsys/refusal.h"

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

/* A window or pixmap, or why it cannot be drawn to. */
typedef struct EglNative {
    Presenter *presenter; /* NULL unless `error` is EGL_SUCCESS */
    Extent size;
    EGLint error;
    const char *cause;
} EglNative;

/* `visual_id` and `open` connect first if they have to. */
struct EglWindowSystem {
    /* Whether the screen exists. It becomes -1 if it is the default one. */
    bool (*find_screen)(void *native, EGLint *screen);
    /* NULL, or why it failed. */
    const char *(*connect)(EglDisplay *display);
    void (*disconnect)(EglDisplay *display);
    EGLint (*visual_id)(EglDisplay *display);
    EglNative (*open)(EglDisplay *display, CanvasType type, uintptr_t drawable, Config config);
    EGLint visual_type;
};

/* From x11.c, or from no_x11.c, where the first is NULL. */
extern const EglWindowSystem *const egl_x11;
extern const char egl_platform_extensions[];

extern const __EGLapiExports *egl_loader;
extern const NamedFunction egl_display_functions[], egl_device_functions[], egl_config_functions[],
    egl_context_functions[], egl_surface_functions[], egl_surface_attribute_functions[],
    egl_posting_functions[], egl_error_functions[];

/* Begins a call: names it, and clears the thread's error. */
void egl_begin(const char *call);

/* The same, and holds the handle lock to the end of the block. */
#define EGL_ENTER(call)                                                                            \
    egl_begin(#call);                                                                              \
    HOLD_HANDLE_LOCK()

/* Each sets the thread's error and tells the cause, a phrase as for printf. They return false and
 * NULL, for the caller to pass on. */
__attribute__((cold, format(printf, 2, 3))) void egl_set_error(EGLint error, const char *cause,
                                                               ...);
#define EGL_FAIL(...) (egl_set_error(__VA_ARGS__), false)
#define EGL_REFUSE(...) (egl_set_error(__VA_ARGS__), NULL)

/* The commonest errors. Each returns false. */
bool egl_bad_attribute(EGLint name);
bool egl_bad_value(EGLint error, EGLint name, EGLint value);

/* Whether the call was given a place for its result. */
static inline bool egl_has_result(const void *result) {
    return result || EGL_FAIL(EGL_BAD_PARAMETER, "the pointer for the result is NULL");
}

/* It sets no error. */
EglNative egl_open_native(EglDisplay *display, CanvasType type, uintptr_t drawable, Config config);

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
