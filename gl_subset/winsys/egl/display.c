/* EGL 1.4 sections 3.1 to 3.3: errors, displays and strings. */
#include "gl_subset/winsys/egl/display.h"

#include <stdlib.h>

static const char CLIENT_EXTENSIONS[] =
    "EGL_EXT_client_extensions EGL_EXT_device_base EGL_EXT_device_enumeration "
    "EGL_EXT_device_query EGL_EXT_platform_base EGL_KHR_client_get_all_proc_addresses";

static const char DISPLAY_EXTENSIONS[] =
    "EGL_KHR_create_context EGL_KHR_get_all_proc_addresses EGL_KHR_no_config_context "
    "EGL_KHR_surfaceless_context";

_Thread_local EGLint egl_error = EGL_SUCCESS;

static EGLint get_error(void) {
    const EGLint error = egl_error;
    egl_error = EGL_SUCCESS;
    return error;
}

static void destroy_display(Handle *handle) {
    free(handle);
}

/* A display's name is good for as long as the library is loaded. One that is initialised may be
 * in use by another thread while the process exits. */
__attribute__((destructor)) static void free_displays(void) {
    HOLD_HANDLE_LOCK();
    for (EglDisplay *display = handle_next(HANDLE_DISPLAY, NULL), *next; display; display = next) {
        next = handle_next(HANDLE_DISPLAY, display);
        if (!display->initialized) {
            handle_withdraw(&display->handle);
        }
    }
}

static EGLint check_platform(EGLenum platform, const void *native) {
    switch (platform) {
    case EGL_NONE:
    case EGL_PLATFORM_SURFACELESS_MESA:
        return native == EGL_DEFAULT_DISPLAY ? EGL_SUCCESS : EGL_BAD_PARAMETER;
    case EGL_PLATFORM_DEVICE_EXT:
        return native == egl_device() ? EGL_SUCCESS : EGL_BAD_PARAMETER;
    case EGL_PLATFORM_X11_EXT:
        return egl_x11 ? EGL_SUCCESS : EGL_BAD_PARAMETER;
    default:
        return EGL_BAD_PARAMETER;
    }
}

static EGLDisplay intern_display(EGLenum platform, void *native, EGLint screen) {
    HOLD_HANDLE_LOCK();
    EglDisplay *display = NULL;
    while ((display = handle_next(HANDLE_DISPLAY, display))) {
        if (display->platform == platform && display->native == native &&
            display->screen == screen) {
            return display;
        }
    }
    display = malloc(sizeof *display);
    if (!display) {
        return egl_refuse(EGL_BAD_ALLOC);
    }
    *display = (EglDisplay){
        .handle = handle_make(HANDLE_DISPLAY, destroy_display),
        .platform = platform,
        .native = native,
        .screen = screen,
    };
    handle_publish(&display->handle, NULL, (uintptr_t)display);
    return display;
}

EGLDisplay egl_get_platform_display(EGLenum platform, void *native, const EGLAttrib *attributes) {
    if (!egl_report(check_platform(platform, native))) {
        return EGL_NO_DISPLAY;
    }
    EGLint screen = -1;
    for (; attributes && attributes[0] != EGL_NONE; attributes += 2) {
        if (platform != EGL_PLATFORM_X11_EXT || attributes[0] != EGL_PLATFORM_X11_SCREEN_EXT ||
            attributes[1] < 0 || attributes[1] > INT32_MAX) {
            return egl_refuse(EGL_BAD_ATTRIBUTE);
        }
        screen = (EGLint)attributes[1];
    }
    return intern_display(platform, native, screen);
}

static EglDisplay *find_any_display(EGLDisplay name) {
    EglDisplay *display = handle_find(HANDLE_DISPLAY, NULL, (uintptr_t)name);
    egl_report(display ? EGL_SUCCESS : EGL_BAD_DISPLAY);
    return display;
}

EglDisplay *egl_find_display(EGLDisplay name) {
    EglDisplay *display = find_any_display(name);
    return display && !display->initialized ? egl_refuse(EGL_NOT_INITIALIZED) : display;
}

/* The default display offers windows when there is an X server to ask, and connects to it only
 * if the program goes on to use them. */
static bool open_platform(EglDisplay *display) {
    const char *server = getenv("DISPLAY");
    const bool is_x11 = display->platform == EGL_PLATFORM_X11_EXT;
    const bool may_be_x11 = display->platform == EGL_NONE && server && *server;
    display->windows = is_x11 || may_be_x11 ? egl_x11 : NULL;
    return !is_x11 || egl_x11->connect(display);
}

static EGLBoolean initialize(EGLDisplay name, EGLint *major, EGLint *minor) {
    HOLD_HANDLE_LOCK();
    EglDisplay *display = find_any_display(name);
    if (!display) {
        return EGL_FALSE;
    }
    if (!display->initialized && !open_platform(display)) {
        return egl_report(EGL_NOT_INITIALIZED);
    }
    display->initialized = true;
    if (major) {
        *major = 1;
    }
    if (minor) {
        *minor = 4;
    }
    return EGL_TRUE;
}

static EGLBoolean terminate(EGLDisplay name) {
    HOLD_HANDLE_LOCK();
    EglDisplay *display = find_any_display(name);
    if (display && display->initialized) {
        handle_withdraw_all(display);
        if (display->windows) {
            display->windows->disconnect(display);
        }
        display->initialized = false;
    }
    return display != NULL;
}

static const char *query_string(EGLDisplay display, EGLint name) {
    HOLD_HANDLE_LOCK();
    if (display == EGL_NO_DISPLAY && name == EGL_EXTENSIONS) {
        egl_report(EGL_SUCCESS);
        return CLIENT_EXTENSIONS;
    }
    if (!egl_find_display(display)) {
        return NULL;
    }
    switch (name) {
    case EGL_CLIENT_APIS:
        return "OpenGL OpenGL_ES";
    case EGL_EXTENSIONS:
        return DISPLAY_EXTENSIONS;
    case EGL_VENDOR:
        return "spangl";
    case EGL_VERSION:
        return "1.4 spangl " SPANGL_VERSION;
    default:
        return egl_refuse(EGL_BAD_PARAMETER);
    }
}

const NamedFunction egl_display_functions[] = {
    NAMED_FUNCTION(eglGetError, get_error),
    NAMED_FUNCTION(eglInitialize, initialize),
    NAMED_FUNCTION(eglQueryString, query_string),
    NAMED_FUNCTION(eglTerminate, terminate),
    {0},
};
