/* Xlib, loaded when a program first uses an X display, so that other programs never pay for it. */
#ifndef GL_SUBSET_WINSYS_X11_XLIB_H
#define GL_SUBSET_WINSYS_X11_XLIB_H

#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <X11/extensions/XShm.h>
#include <stdbool.h>

/* clang-format off */
#define XLIB_FUNCTIONS(F)                                                                          \
    F(XAddExtension) F(XCloseDisplay) F(XCreateGC) F(XCreateImage) F(XESetCloseDisplay) F(XFlush)  \
    F(XFree) F(XFreeGC) F(XGetGeometry) F(XOpenDisplay) F(XPutImage) F(XSetErrorHandler) F(XSync)
#define XLIB_SHM_FUNCTIONS(F)                                                                      \
    F(XShmAttach) F(XShmDetach) F(XShmPutImage) F(XShmQueryExtension)
/* clang-format on */

typedef int (*XlibCloseHook)(Display *display, XExtCodes *codes);

/* NOLINTNEXTLINE(readability-redundant-declaration): only Xlib's private header has it */
XlibCloseHook XESetCloseDisplay(Display *display, int extension, XlibCloseHook hook);

typedef struct Xlib {
#define MEMBER(name)                                                                               \
    __typeof__(name) *name; /* NOLINT(bugprone-macro-parentheses): a declarator                    \
                             */
    XLIB_FUNCTIONS(MEMBER)
    XLIB_SHM_FUNCTIONS(MEMBER)
#undef MEMBER
    bool has_shm; /* whether libXext, and so the second list, was found */
} Xlib;

extern Xlib xlib;

/* Fills `xlib`. False when the machine has no Xlib. This and what follows need the handle lock. */
bool xlib_load(void);

typedef struct XlibTrap {
    Display *display;
    XErrorHandler previous_handler;
    struct XlibTrap *outer;
    bool sprung;
} XlibTrap;

/* X errors on the display between these two do not reach the program. The second returns whether
 * there were none. Traps may nest. */
void xlib_begin_trap(XlibTrap *trap, Display *display);
bool xlib_end_trap(XlibTrap *trap);

#endif
