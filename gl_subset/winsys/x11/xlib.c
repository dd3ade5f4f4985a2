#include "gl_subset/winsys/x11/xlib.h"

#include <dlfcn.h>

Xlib xlib;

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
static struct {
    Display *display;
    XErrorHandler programs_handler;
    bool is_refused;
} attaching;

static int note_refusal(Display *display, XErrorEvent *error) {
    if (display != attaching.display) {
        return attaching.programs_handler(display, error);
    }
    attaching.is_refused = true;
    return 0;
}

bool xlib_attach_segment(Display *display, XShmSegmentInfo *segment) {
    xlib.XSync(display, False);
    attaching.display = display;
    attaching.is_refused = false;
    attaching.programs_handler = xlib.XSetErrorHandler(note_refusal);
    xlib.XShmAttach(display, segment);
    xlib.XSync(display, False);
    xlib.XSetErrorHandler(attaching.programs_handler);
    return !attaching.is_refused;
}
