/* Xlib, loaded when a program first uses an X display, so that other programs never pay for it. */
#ifndef GL_SUBSET_WINSYS_X11_XLIB_H
#define GL_SUBSET_WINSYS_X11_XLIB_H

#include <X11/Xlibint.h>
#include <X11/Xutil.h>
#include <X11/extensions/XShm.h>
#include <stdbool.h>

/* clang-format off */
#define XLIB_FUNCTIONS(F)                                                                          \
    F(XAddExtension) F(XCloseDisplay) F(XCopyArea) F(XCreateGC) F(XCreateImage) F(XCreatePixmap)   \
    F(XESetCloseDisplay) F(XESetError) F(XFlush) F(XFree) F(XFreeGC) F(XFreePixmap)                \
    F(XGetGeometry) F(XGetImage) F(XGetWindowAttributes) F(XNextRequest) F(XOpenDisplay)           \
    F(XPutImage) F(XSetErrorHandler) F(XSync) F(XTranslateCoordinates)
#define XLIB_SHM_FUNCTIONS(F)                                                                      \
    F(XShmAttach) F(XShmDetach) F(XShmPutImage) F(XShmQueryExtension)
/* clang-format on */

typedef struct Xlib {
/* NOLINTNEXTLINE(bugprone-macro-parentheses): a declarator */
#define MEMBER(name) __typeof__(name) *name;
    XLIB_FUNCTIONS(MEMBER)
    XLIB_SHM_FUNCTIONS(MEMBER)
#undef MEMBER
    bool has_shm; /* whether libXext, and so the second list, was found */
} Xlib;

extern Xlib xlib;

/* Fills `xlib`. False when the machine has no Xlib. Both functions need the handle lock. */
bool xlib_load(void);

/* XShmAttach, but a refusal gives false and does not reach the program's error handler. */
bool xlib_attach_segment(Display *display, XShmSegmentInfo *segment);

#endif
