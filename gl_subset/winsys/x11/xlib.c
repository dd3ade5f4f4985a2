#include "gl_subset/winsys/x11/xlib.h"

#include <dlfcn.h>

Xlib xlib;

static XlibTrap *innermost;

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
    for (XlibTrap *trap = innermost; trap; trap = trap->outer) {
        if (trap->display == display) {
            trap->sprung = true;
            return 0;
        }
        if (!trap->outer) {
            return trap->previous_handler(display, error);
        }
    }
    return 0;
}

void xlib_begin_trap(XlibTrap *trap, Display *display) {
    xlib.XSync(display, False);
    *trap = (XlibTrap){display, xlib.XSetErrorHandler(catch_error), .outer = innermost};
    innermost = trap;
}

bool xlib_end_trap(XlibTrap *trap) {
    xlib.XSync(trap->display, False);
    xlib.XSetErrorHandler(trap->previous_handler);
    innermost = trap->outer;
    return !trap->sprung;
}
