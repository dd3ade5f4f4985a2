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

#include "gl_subset/winsys/canvas.h"
#include "gl_subset/winsys/functions.h"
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

/* The canvas for a GLXDrawable. A bare window gets one, with `config`, on first use. NULL when
 * there is no such drawable or memory runs out. */
Canvas *glx_canvas_for(GlxConfig config, GLXDrawable drawable);

/* Each passes an error to the program's X error handler: one of GLX's own, or a core one. */
void glx_raise(Display *display, uint8_t request, uint8_t error, XID resource);
void glx_raise_core(Display *display, uint8_t request, uint8_t error, XID resource);

/* The display of the thread's current context, or NULL. */
Display *glx_current_display(void);

extern const NamedFunction glx_config_functions[], glx_context_functions[],
    glx_drawable_functions[], glx_font_functions[];

#endif
