#include "gl_subset/winsys/x11/xlib.h"

#include <dlfcn.h>

Xlib xlib;

static struct {
    Display *display;
    XErrorHandler programs_handler;
    bool sprung;
} trap;

/* The libraries are never closed: a display may outlive this one. */
bool xlib_load(void) {
    static bool loaded;
    if (loaded) {
        return true;
    }
#define LOAD(name) xlib.name = (__typeof__(xlib.name))dlsym(library, #name);
    void *library = dlopen("libX11.so.6", RTLD_LAZY);
    if (!library) {
        return false;
    }
    XLIB_FUNCTIONS(LOAD)
    library = dlopen("libXext.so.6", RTLD_LAZY);
    if (library) {
        XLIB_SHM_FUNCTIONS(LOAD)
    }
#undef LOAD
    xlib.has_shm = library != NULL;
    loaded = true;
    return true;
}

/* Xlib has one handler for all displays. */
static int catch_error(Display *display, XErrorEvent *error) {
    if (display != trap.display) {
        return trap.programs_handler(display, error);
    }
    trap.sprung = true;
    return 0;
}

void xlib_begin_trap(Display *display) {
    xlib.XSync(display, False);
    trap.display = display;
    trap.sprung = false;
    trap.programs_handler = xlib.XSetErrorHandler(catch_error);
}

bool xlib_end_trap(void) {
    xlib.XSync(trap.display, False);
    xlib.XSetErrorHandler(trap.programs_handler);
    return !trap.sprung;
}
