/* EGL 1.4 sections 3.2 and 3.3: displays and strings. */
#include "gl_subset/winsys/egl/display.h"

#include <stdlib.h>

static const char CLIENT_EXTENSIONS[] =
    "EGL_EXT_client_extensions EGL_EXT_device_base EGL_EXT_device_enumeration "
    "EGL_EXT_device_query EGL_EXT_platform_base EGL_KHR_client_get_all_proc_addresses";

static const char DISPLAY_EXTENSIONS[] =
    "EGL_KHR_create_context EGL_KHR_get_all_proc_addresses EGL_KHR_no_config_context "
    "EGL_KHR_surfaceless_context";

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

static bool check_platform(EGLenum platform, const void *native) {
    if (platform == EGL_PLATFORM_X11_EXT) {
        return egl_x11 || EGL_FAIL(EGL_BAD_PARAMETER, "spangl was built without Xlib");
    }
    const bool is_device = platform == EGL_PLATFORM_DEVICE_EXT;
    if (!is_device && platform != EGL_NONE && platform != EGL_PLATFORM_SURFACELESS_MESA) {
        return EGL_FAIL(EGL_BAD_PARAMETER, "platform 0x%04X is not X11, device or surfaceless",
                        platform);
    }
    return native == (is_device ? egl_device() : EGL_DEFAULT_DISPLAY) ||
           EGL_FAIL(EGL_BAD_PARAMETER, "the platform has no such native display");
}

static EGLDisplay intern_display(EGLenum platform, void *native, EGLint screen) {
    EglDisplay *display = NULL;
    while ((display = handle_next(HANDLE_DISPLAY, display))) {
        if (display->platform == platform && display->native == native &&
            display->screen == screen) {
            return display;
        }
    }
    display = malloc(sizeof *display);
    if (!display) {
        return EGL_REFUSE(EGL_BAD_ALLOC, REFUSAL_NO_MEMORY);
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
    EGL_ENTER(eglGetPlatformDisplay);
    if (!check_platform(platform, native)) {
        return EGL_NO_DISPLAY;
    }
    EGLint screen = -1;
    for (; attributes && attributes[0] != EGL_NONE; attributes += 2) {
        if (platform != EGL_PLATFORM_X11_EXT || attributes[0] != EGL_PLATFORM_X11_SCREEN_EXT) {
            egl_bad_attribute((EGLint)attributes[0]);
            return EGL_NO_DISPLAY;
        }
        screen = (EGLint)attributes[1];
        if (screen != attributes[1] || screen < 0 || !egl_x11->find_screen(native, &screen)) {
            return EGL_REFUSE(EGL_BAD_ATTRIBUTE, "the X display has no screen %d", screen);
        }
    }
    return intern_display(platform, native, screen);
}

static EglDisplay *find_any_display(EGLDisplay name) {
    EglDisplay *display = handle_find(HANDLE_DISPLAY, NULL, (uintptr_t)name);
    return display ? display : EGL_REFUSE(EGL_BAD_DISPLAY, "there is no such display");
}

EglDisplay *egl_find_display(EGLDisplay name) {
    EglDisplay *display = find_any_display(name);
    return display && !display->initialized
               ? EGL_REFUSE(EGL_NOT_INITIALIZED, "the display is not initialised")
               : display;
}

EglNative egl_open_native(EglDisplay *display, CanvasType type, uintptr_t drawable, Config config) {
    if (display->windows) {
        return display->windows->open(display, type, drawable, config);
    }
    return (EglNative){.error =
                           type == CANVAS_WINDOW ? EGL_BAD_NATIVE_WINDOW : EGL_BAD_NATIVE_PIXMAP,
                       .cause = "the display has no window system, and so only pbuffers"};
}

/* The default display offers windows when there is an X server to ask, and connects to it only
 * if the program goes on to use them. */
static bool open_platform(EglDisplay *display) {
    const char *server = getenv("DISPLAY");
    const bool is_x11 = display->platform == EGL_PLATFORM_X11_EXT;
    const bool may_be_x11 = display->platform == EGL_NONE && server && *server;
    display->windows = is_x11 || may_be_x11 ? egl_x11 : NULL;
    const char *cause = is_x11 ? egl_x11->connect(display) : NULL;
    return !cause || EGL_FAIL(EGL_NOT_INITIALIZED, "%s", cause);
}

static EGLBoolean initialize(EGLDisplay name, EGLint *major, EGLint *minor) {
    EGL_ENTER(eglInitialize);
    EglDisplay *display = find_any_display(name);
    if (!display) {
        return EGL_FALSE;
    }
    if (!display->initialized && !open_platform(display)) {
        return EGL_FALSE;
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
    EGL_ENTER(eglTerminate);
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
    EGL_ENTER(eglQueryString);
    if (display == EGL_NO_DISPLAY && name == EGL_EXTENSIONS) {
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
        return EGL_REFUSE(EGL_BAD_PARAMETER, "there is no string 0x%04X", (unsigned)name);
    }
}

const NamedFunction egl_display_functions[] = {
    NAMED_FUNCTION(eglInitialize, initialize),
    NAMED_FUNCTION(eglQueryString, query_string),
    NAMED_FUNCTION(eglTerminate, terminate),
    {0},
};
