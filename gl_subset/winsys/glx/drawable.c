/* GLX 1.4 sections 3.3.4 to 3.3.6, 3.3.8, 3.3.10 and 3.4.2: drawables and swapping.
 *
 * A GLXWindow has the XID of its window. The other kinds take theirs from a pixmap that is made
 * for the purpose. */
#include <string.h>

#include "gl_subset/winsys/client.h"
#include "gl_subset/winsys/glx/screen.h"
#include "gl_subset/winsys/x11/presenter.h"

/* A pbuffer's pixels are here, so every connection to its server must find the same canvas. */
static Canvas *find(const Display *display, GLXDrawable drawable) {
    Canvas *canvas = NULL;
    while ((canvas = handle_next(HANDLE_CANVAS, canvas))) {
        const Display *owner = canvas->handle.display;
        if (canvas->handle.name == drawable &&
            (owner == display || (canvas->type == CANVAS_PBUFFER &&
                                  strcmp(DisplayString(owner), DisplayString(display)) == 0))) {
            break;
        }
    }
    return canvas;
}

static XID reserve_id(const GlxScreen *screen) {
    Display *display = screen->connection->display;
    return XCreatePixmap(display, RootWindow(display, screen->number), 1, 1, 1);
}

static bool measure(Display *display, Drawable drawable, Extent *size) {
    const Connection *connection = connection_of(display);
    return connection && connection_measure(connection, drawable, size, &(unsigned){0});
}

static bool exists(Display *display, Drawable drawable) {
    return measure(display, drawable, &(Extent){0});
}

static Canvas *attach(GlxConfig config, CanvasType type, Drawable drawable) {
    Connection *connection = config.screen->connection;
    Extent size;
    Presenter *presenter = x11_presenter_create(connection, config.screen->number, drawable, &size);
    Canvas *canvas = presenter ? canvas_create(type, config.config, size, presenter) : NULL;
    if (canvas) {
        handle_publish(&canvas->handle, connection->display,
                       type == CANVAS_WINDOW ? drawable : reserve_id(config.screen));
    }
    return canvas;
}

/* Nothing tells us when a program destroys a bare window. */
static void forget_destroyed_windows(Display *display) {
    for (Canvas *canvas = handle_next(HANDLE_CANVAS, NULL), *next; canvas; canvas = next) {
        next = handle_next(HANDLE_CANVAS, canvas);
        if (canvas->is_bare_window && canvas->handle.display == display &&
            !exists(display, canvas->handle.name)) {
            handle_withdraw(&canvas->handle);
        }
    }
}

Canvas *glx_canvas_for(GlxConfig config, GLXDrawable drawable) {
    Display *display = config.screen->connection->display;
    Canvas *canvas = find(display, drawable);
    if (canvas) {
        return canvas;
    }
    forget_destroyed_windows(display);
    canvas = attach(config, CANVAS_WINDOW, drawable);
    if (canvas) {
        canvas->is_bare_window = true;
    }
    return canvas;
}

static GLXDrawable create(Display *display, uint8_t request, GlxConfig config, CanvasType type,
                          Drawable drawable) {
    Canvas *existing = find(display, drawable);
    if (existing && existing->is_bare_window) {
        handle_withdraw(&existing->handle);
        existing = NULL;
    }
    const Canvas *canvas = config.screen && !existing ? attach(config, type, drawable) : NULL;
    if (canvas) {
        return canvas->handle.name;
    }
    const uint8_t missing = type == CANVAS_WINDOW ? BadWindow : BadPixmap;
    const uint8_t error = exists(display, drawable) ? BadAlloc : missing;
    glx_raise_core(display, request, config.screen ? error : BadValue, drawable);
    return None;
}

static GLXWindow create_window(Display *display, GLXFBConfig config, Window window,
                               const int *attributes) {
    (void)attributes;
    HOLD_HANDLE_LOCK();
    return create(display, X_GLXCreateWindow, glx_find_config(display, config), CANVAS_WINDOW,
                  window);
}

static GLXPixmap create_pixmap(Display *display, GLXFBConfig config, Pixmap pixmap,
                               const int *attributes) {
    (void)attributes;
    HOLD_HANDLE_LOCK();
    return create(display, X_GLXCreatePixmap, glx_find_config(display, config), CANVAS_PIXMAP,
                  pixmap);
}

static GLXPixmap create_glx_pixmap(Display *display, XVisualInfo *visual, Pixmap pixmap) {
    HOLD_HANDLE_LOCK();
    return create(display, X_GLXCreateGLXPixmap, glx_config_of_visual(display, visual),
                  CANVAS_PIXMAP, pixmap);
}

static GLXPbuffer create_pbuffer(Display *display, GLXFBConfig name, const int *attributes) {
    HOLD_HANDLE_LOCK();
    const GlxConfig config = glx_find_config(display, name);
    const Extent size = {attribute_list_value(attributes, None, GLX_PBUFFER_WIDTH, 0),
                         attribute_list_value(attributes, None, GLX_PBUFFER_HEIGHT, 0)};
    const bool largest = attribute_list_value(attributes, None, GLX_LARGEST_PBUFFER, 0);
    const bool is_valid = config.screen && size.width >= 0 && size.height >= 0;
    Canvas *canvas = is_valid ? canvas_create_pbuffer(config.config, size, largest) : NULL;
    if (!canvas) {
        glx_raise_core(display, X_GLXCreatePbuffer, is_valid ? BadAlloc : BadValue, None);
        return None;
    }
    handle_publish(&canvas->handle, display, reserve_id(config.screen));
    return canvas->handle.name;
}

static void destroy(Display *display, uint8_t request, CanvasType type, GLXDrawable drawable) {
    static const uint8_t errors[] = {
        [CANVAS_PBUFFER] = GLXBadPbuffer,
        [CANVAS_WINDOW] = GLXBadWindow,
        [CANVAS_PIXMAP] = GLXBadPixmap,
    };
    HOLD_HANDLE_LOCK();
    Canvas *canvas = find(display, drawable);
    if (!canvas || canvas->type != type) {
        glx_raise(display, request, errors[type], drawable);
        return;
    }
    handle_withdraw(&canvas->handle);
    if (type != CANVAS_WINDOW) {
        XFreePixmap(display, drawable);
    } else if (!exists(display, drawable)) { /* a GLXWindow ends with its window */
        glx_raise(display, request, GLXBadWindow, drawable);
    }
}

static void destroy_window(Display *display, GLXWindow window) {
    destroy(display, X_GLXDestroyWindow, CANVAS_WINDOW, window);
}

static void destroy_pixmap(Display *display, GLXPixmap pixmap) {
    destroy(display, X_GLXDestroyPixmap, CANVAS_PIXMAP, pixmap);
}

static void destroy_pbuffer(Display *display, GLXPbuffer pbuffer) {
    destroy(display, X_GLXDestroyPbuffer, CANVAS_PBUFFER, pbuffer);
}

/* A bare window that was never current has no canvas, which is no error. */
static Canvas *find_or_raise(Display *display, uint8_t request, GLXDrawable drawable) {
    Canvas *canvas = find(display, drawable);
    if (!canvas && !exists(display, drawable)) {
        glx_raise(display, request, GLXBadDrawable, drawable);
    }
    return canvas;
}

static Extent current_size(Display *display, const Canvas *canvas, GLXDrawable drawable) {
    Extent size = canvas ? canvas->size : (Extent){0};
    if (!canvas || canvas->type == CANVAS_WINDOW) {
        measure(display, drawable, &size);
    }
    return size;
}

static void query_drawable(Display *display, GLXDrawable drawable, int attribute, unsigned *value) {
    HOLD_HANDLE_LOCK();
    const Canvas *canvas = find_or_raise(display, X_GLXGetDrawableAttributes, drawable);
    if (attribute == GLX_WIDTH || attribute == GLX_HEIGHT) {
        const Extent size = current_size(display, canvas, drawable);
        *value = (unsigned)(attribute == GLX_WIDTH ? size.width : size.height);
    } else if (canvas && attribute == GLX_FBCONFIG_ID) {
        *value = (unsigned)config_id(canvas->config);
    } else if (canvas && attribute == GLX_PRESERVED_CONTENTS) {
        *value = True;
    } else if (canvas && attribute == GLX_LARGEST_PBUFFER) {
        *value = canvas->largest_pbuffer;
    }
}

/* The only event reports lost contents, and ours are never lost. */
static void select_event(Display *display, GLXDrawable drawable, unsigned long mask) {
    HOLD_HANDLE_LOCK();
    Canvas *canvas = find_or_raise(display, X_GLXChangeDrawableAttributes, drawable);
    if (canvas) {
        canvas->event_mask = mask & GLX_PBUFFER_CLOBBER_MASK;
    }
}

static void get_selected_event(Display *display, GLXDrawable drawable, unsigned long *mask) {
    HOLD_HANDLE_LOCK();
    const Canvas *canvas = find_or_raise(display, X_GLXGetDrawableAttributes, drawable);
    *mask = canvas ? canvas->event_mask : 0;
}

static Canvas *hold_for_swap(Display *display, GLXDrawable drawable) {
    HOLD_HANDLE_LOCK();
    return handle_retain(find_or_raise(display, X_GLXSwapBuffers, drawable));
}

static void swap_buffers(Display *display, GLXDrawable drawable) {
    Canvas *canvas = hold_for_swap(display, drawable);
    const bool is_gone = canvas && canvas->type != CANVAS_PIXMAP && !client_swap(canvas);
    HOLD_HANDLE_LOCK();
    if (is_gone) {
        glx_raise(display, X_GLXSwapBuffers, GLXBadDrawable, drawable);
    }
    handle_release(canvas);
}

const NamedFunction glx_drawable_functions[] = {
    NAMED_FUNCTION(glXCreateGLXPixmap, create_glx_pixmap),
    NAMED_FUNCTION(glXCreatePbuffer, create_pbuffer),
    NAMED_FUNCTION(glXCreatePixmap, create_pixmap),
    NAMED_FUNCTION(glXCreateWindow, create_window),
    NAMED_FUNCTION(glXDestroyGLXPixmap, destroy_pixmap),
    NAMED_FUNCTION(glXDestroyPbuffer, destroy_pbuffer),
    NAMED_FUNCTION(glXDestroyPixmap, destroy_pixmap),
    NAMED_FUNCTION(glXDestroyWindow, destroy_window),
    NAMED_FUNCTION(glXGetSelectedEvent, get_selected_event),
    NAMED_FUNCTION(glXQueryDrawable, query_drawable),
    NAMED_FUNCTION(glXSelectEvent, select_event),
    NAMED_FUNCTION(glXSwapBuffers, swap_buffers),
    {0},
};
