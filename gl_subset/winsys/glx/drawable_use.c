/* GLX 1.4 sections 3.3.6, 3.3.8 and 3.3.10: a drawable's attributes, events and swaps. */
#include "gl_subset/winsys/glx/screen.h"
#include "gl_subset/winsys/present.h"

static bool raise_bad_drawable(GLXDrawable drawable) {
    return GLX_FAIL(GLX_OWN + GLXBadDrawable, drawable,
                    "there is no such drawable of a kind that this takes");
}

/* A bare window that was never current has no canvas, which is no error. */
static bool check_window(Display *display, Window window, DrawableFacts *facts) {
    return (glx_describe(display, window, facts) && facts->is_window) || raise_bad_drawable(window);
}

static bool window_size(Display *display, Window window, Extent *size) {
    const Connection *connection = connection_of(display);
    return (connection && connection_measure(connection, window, size)) ||
           raise_bad_drawable(window);
}

static Config config_of_window(Display *display, const DrawableFacts *window) {
    const XVisualInfo visual = {.visualid = window->visual->visualid, .screen = window->screen};
    const GlxConfig config = glx_config_of_visual(display, &visual);
    return config.screen ? config.config : CONFIG_COUNT - 1;
}

static void query_drawable(Display *display, GLXDrawable drawable, int attribute, unsigned *value) {
    GLX_ENTER(display, glXQueryDrawable, X_GLXGetDrawableAttributes);
    const Canvas *canvas = glx_find_canvas(display, drawable);
    DrawableFacts facts = {.size = canvas ? canvas->size : (Extent){0}};
    if (canvas ? canvas->type == CANVAS_WINDOW && !window_size(display, drawable, &facts.size)
               : !check_window(display, drawable, &facts)) {
        return;
    }
    switch (attribute) {
    case GLX_WIDTH:
    case GLX_HEIGHT:
        *value = (unsigned)(attribute == GLX_WIDTH ? facts.size.width : facts.size.height);
        break;
    case GLX_FBCONFIG_ID:
        *value =
            (unsigned)glx_config_id(canvas ? canvas->config : config_of_window(display, &facts));
        break;
    case GLX_PRESERVED_CONTENTS:
        *value = !canvas || !canvas->may_lose_contents;
        break;
    case GLX_LARGEST_PBUFFER:
        *value = canvas && canvas->largest_pbuffer;
        break;
    default:
        refuse("attribute 0x%X is unknown", (unsigned)attribute);
    }
}

static Canvas *find_event_source(const Display *display, GLXDrawable drawable) {
    Canvas *canvas = glx_find_canvas(display, drawable);
    if (!canvas || canvas->type == CANVAS_PIXMAP || canvas->is_bare_window) {
        raise_bad_drawable(drawable);
        return NULL;
    }
    return canvas;
}

/* The only event reports lost contents, and ours are never lost. */
static void select_event(Display *display, GLXDrawable drawable, unsigned long mask) {
    GLX_ENTER(display, glXSelectEvent, X_GLXChangeDrawableAttributes);
    Canvas *canvas = find_event_source(display, drawable);
    if (canvas) {
        canvas->event_mask = mask & GLX_PBUFFER_CLOBBER_MASK;
    }
}

static void get_selected_event(Display *display, GLXDrawable drawable, unsigned long *mask) {
    GLX_ENTER(display, glXGetSelectedEvent, X_GLXGetDrawableAttributes);
    const Canvas *canvas = find_event_source(display, drawable);
    *mask = canvas ? canvas->event_mask : 0;
}

static Canvas *hold_for_swap(Display *display, GLXDrawable drawable) {
    GLX_ENTER(display, glXSwapBuffers, X_GLXSwapBuffers);
    Canvas *canvas = glx_find_canvas(display, drawable);
    if (!canvas) {
        check_window(display, drawable, &(DrawableFacts){0});
    }
    return handle_retain(canvas);
}

static void swap_buffers(Display *display, GLXDrawable drawable) {
    Canvas *canvas = hold_for_swap(display, drawable);
    if (!canvas) {
        return;
    }
    const bool is_current = client_current() && client_current()->draw == canvas;
    if (canvas->type == CANVAS_PIXMAP) {
        present_flush();
    } else if (!present_swap(canvas)) {
        const int otherwise = canvas->is_bare_window ? GLXBadDrawable : GLXBadWindow;
        glx_raise(GLX_OWN + (is_current ? GLXBadCurrentDrawable : otherwise), drawable,
                  "the window has been destroyed");
    }
    HOLD_HANDLE_LOCK();
    handle_release(canvas);
}

const NamedFunction glx_drawable_use_functions[] = {
    NAMED_FUNCTION(glXGetSelectedEvent, get_selected_event),
    NAMED_FUNCTION(glXQueryDrawable, query_drawable),
    NAMED_FUNCTION(glXSelectEvent, select_event),
    NAMED_FUNCTION(glXSwapBuffers, swap_buffers),
    {0},
};
