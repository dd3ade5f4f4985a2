/* What the files of the GLX vendor share: screens, errors and the tables of functions.
 *
 * Everything here needs the handle lock. Drawables are published under their display. Contexts are
 * published under none, since programs use them across connections. */
#ifndef GL_SUBSET_WINSYS_GLX_SCREEN_H
#define GL_SUBSET_WINSYS_GLX_SCREEN_H

#define GLX_GLXEXT_PROTOTYPES
#include <glvnd/libglxabi.h>

#include <X11/Xlibint.h>

#include <GL/glxproto.h>

#include "gl_subset/winsys/client.h"
#include "gl_subset/winsys/functions.h"
#include "gl_subset/winsys/refusal.h"
#include "gl_subset/winsys/x11/connection.h"

enum { GLX_SCREEN_LIMIT = 16 }; /* the X server's own */

/* GLX 1.2 names a config by a visual. Ours are the default visual and its duplicates. A server
 * that has too few makes configs share one, which then means the config last given out with it. */
typedef struct GlxScreen {
    Handle handle;
    Connection *connection;
    int number;
    int32_t visual_count; /* 1 to CONFIG_COUNT */
    VisualID visuals[CONFIG_COUNT];
    Config meanings[CONFIG_COUNT];
} GlxScreen;

/* NULL when there is no such screen, it has no connection_visual(), or memory runs out. */
GlxScreen *glx_screen(Display *display, int number);

VisualID glx_visual_id(const GlxScreen *screen, Config config);

/* The caller frees it with XFree. */
XVisualInfo *glx_give_visual(GlxScreen *screen, Config config);

/* A config and its screen. `screen` is NULL when a lookup fails. */
typedef struct GlxConfig {
    GlxScreen *screen;
    Config config;
} GlxConfig;

GlxConfig glx_config_of_visual(Display *display, const XVisualInfo *visual);
GlxConfig glx_find_config(Display *display, GLXFBConfig name);

static inline int32_t glx_config_id(Config config) {
    return (int32_t)config + 1;
}

/* The config that a window's visual stands for beyond doubt. There is none for the default visual,
 * which programs get without choosing, for one that configs share, and for one that is not ours. */
GlxConfig glx_chosen_config(GlxScreen *screen, const Visual *visual);

/* Whether it is one of the screen's `visuals`. */
bool glx_offers_visual(const GlxScreen *screen, const Visual *visual);

/* The canvas of a GLXDrawable, for this client to be bound to. A bare window gets one on first use.
 * NULL, with the error raised, when the two cannot be bound. */
Canvas *glx_canvas_for(Display *display, const Client *client, GLXDrawable drawable);

/* NULL when the drawable has no canvas. */
Canvas *glx_find_canvas(const Display *display, GLXDrawable drawable);

/* False when there is no such X window or pixmap. */
bool glx_describe(Display *display, Drawable drawable, DrawableFacts *facts);

/* Begins a call, for the errors that follow. `request` is its opcode. */
void glx_begin(Display *display, const char *name, uint8_t request);

/* The same, and holds the handle lock to the end of the block. */
#define GLX_ENTER(display, call, request)                                                          \
    glx_begin(display, #call, request);                                                            \
    HOLD_HANDLE_LOCK()

/* Passes an error to the program's X error handler, and tells the cause, a phrase as for printf.
 * The error is a core one, or GLX_OWN plus one of GLX's. */
enum { GLX_OWN = 0x100 };
__attribute__((cold, format(printf, 3, 4))) void glx_raise(int error, XID resource,
                                                           const char *cause, ...);
#define GLX_FAIL(...) (glx_raise(__VA_ARGS__), false)
#define GLX_REFUSE(...) (glx_raise(__VA_ARGS__), NULL)

/* The display of the thread's current context, or NULL. It takes the lock. */
Display *glx_current_display(void);

/* Raises GLXBadCurrentDrawable unless the current windows exist, and returns whether they do. */
bool glx_check_current(bool windows_exist);

extern const NamedFunction glx_config_functions[], glx_context_functions[],
    glx_drawable_functions[], glx_drawable_use_functions[], glx_font_functions[];

#endif
