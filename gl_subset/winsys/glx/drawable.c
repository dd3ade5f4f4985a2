/* GLX 1.4 sections 3.3.4, 3.3.5 and 3.4.2: creating and destroying drawables.
 *
 * A GLXWindow has the XID of its window. The other kinds take theirs from a pixmap that is made
 * for the purpose. */
#include <string.h>

#include "gl_subset/winsys/glx/screen.h"
#include "gl_subset/winsys/present.h"
#include "gl_subset/winsys/x11/presenter.h"

/* Only we know what a GLXPixmap or pbuffer is, so every connection to its server must find it. */
Canvas *glx_find_canvas(const Display *display, GLXDrawable drawable) {
    Canvas *canvas = NULL;
    while ((canvas = handle_next(HANDLE_CANVAS, canvas))) {
        const Display *owner = canvas->handle.display;
        if (canvas->handle.name == drawable &&
            (owner == display || (canvas->type != CANVAS_WINDOW &&
                                  strcmp(DisplayString(owner), DisplayString(display)) == 0))) {
            break;
        }
    }
    return canvas;
}

bool glx_describe(Display *display, Drawable drawable, DrawableFacts *facts) {
    const Connection *connection = connection_of(display);
    return connection && connection_describe(connection, drawable, facts);
}

static bool exists(Display *display, Drawable drawable) {
    const Connection *connection = connection_of(display);
    return connection && connection_measure(connection, drawable, &(Extent){0});
}

/* Raises the error when there is no canvas. A window brings its own name. */
static Canvas *publish(const GlxScreen *screen, Canvas *canvas, Extent size, Window window) {
    if (!canvas) {
        return GLX_REFUSE(BadAlloc, window, CANVAS_TOO_LARGE, size.width, size.height);
    }
    Display *display = screen->connection->display;
    canvas->screen = screen->number;
    handle_publish(&canvas->handle, display,
                   window ? window
                          : XCreatePixmap(display, RootWindow(display, screen->number), 1, 1, 1));
    return canvas;
}

static Canvas *attach(GlxConfig config, const DrawableFacts *drawable) {
    if (drawable->screen != config.screen->number) {
        return GLX_REFUSE(BadMatch, drawable->id, "the drawable is on another screen");
    }
    if (!x11_can_present(drawable)) {
        return GLX_REFUSE(BadMatch, drawable->id, X11_CANNOT_PRESENT);
    }
    Presenter *presenter = x11_presenter_create(config.screen->connection, drawable, config.config);
    const CanvasType type = drawable->is_window ? CANVAS_WINDOW : CANVAS_PIXMAP;
    Canvas *canvas =
        presenter ? canvas_create(type, config.config, drawable->size, presenter) : NULL;
    return publish(config.screen, canvas, drawable->size,
                   drawable->is_window ? drawable->id : None);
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

static bool check_compatible(Config context, Config drawable, GLXDrawable name) {
    return configs_are_compatible(context, drawable) ||
           GLX_FAIL(BadMatch, name,
                    "the context's config, %d, has other buffers than the drawable's, %d",
                    glx_config_id(context), glx_config_id(drawable));
}

static Canvas *attach_bare_window(Display *display, const Client *client, Window window) {
    forget_destroyed_windows(display);
    GlxScreen *screen = glx_screen(display, client->screen);
    DrawableFacts facts;
    if (!screen || !glx_describe(display, window, &facts) || !facts.is_window) {
        return GLX_REFUSE(GLX_OWN + GLXBadDrawable, window,
                          "it is neither a window nor a GLX drawable");
    }
    const GlxConfig chosen = glx_chosen_config(screen, facts.visual);
    if (chosen.screen && !check_compatible(client->config, chosen.config, window)) {
        return NULL;
    }
    Canvas *canvas = attach((GlxConfig){screen, client->config}, &facts);
    if (canvas) {
        canvas->is_bare_window = true;
        canvas->suits_any_config = !chosen.screen;
    }
    return canvas;
}

Canvas *glx_canvas_for(Display *display, const Client *client, GLXDrawable drawable) {
    Canvas *canvas = glx_find_canvas(display, drawable);
    if (!canvas) {
        return attach_bare_window(display, client, drawable);
    }
    if (!present_follow_window(canvas)) {
        return GLX_REFUSE(GLX_OWN + (canvas->is_bare_window ? GLXBadDrawable : GLXBadWindow),
                          drawable, "the window has been destroyed");
    }
    if (canvas->screen != client->screen) {
        return GLX_REFUSE(BadMatch, drawable, "the drawable is on another screen");
    }
    if (!canvas->suits_any_config && !check_compatible(client->config, canvas->config, drawable)) {
        return NULL;
    }
    if (canvas->is_bare_window && !present_add_buffers(canvas, client->config)) {
        return GLX_REFUSE(BadAlloc, drawable, REFUSAL_NO_MEMORY);
    }
    return canvas;
}

static bool find_config(Display *display, GLXFBConfig name, GlxConfig *config) {
    *config = glx_find_config(display, name);
    return config->screen || GLX_FAIL(GLX_OWN + GLXBadFBConfig, None, "there is no such config");
}

static bool check_visual(GlxConfig config, const DrawableFacts *window) {
    const GlxConfig chosen = glx_chosen_config(config.screen, window->visual);
    return (chosen.screen ? chosen.config == config.config
                          : glx_offers_visual(config.screen, window->visual)) ||
           GLX_FAIL(BadMatch, window->id, "the window's visual is not the config's");
}

/* A window that has been drawn to bare keeps its picture, and any context that is bound to it. */
static GLXWindow adopt(Canvas *canvas, Config config) {
    if (!canvas->is_bare_window) {
        glx_raise(BadAlloc, canvas->handle.name, "the window already has a GLXWindow");
        return None;
    }
    if (!present_add_buffers(canvas, config)) {
        glx_raise(BadAlloc, canvas->handle.name, REFUSAL_NO_MEMORY);
        return None;
    }
    canvas->is_bare_window = false;
    canvas->suits_any_config &= canvas->config != config;
    return canvas->handle.name;
}

static GLXWindow create_window(Display *display, GLXFBConfig name, Window window,
                               const int *attributes) {
    (void)attributes;
    GLX_ENTER(display, glXCreateWindow, X_GLXCreateWindow);
    GlxConfig config;
    DrawableFacts facts;
    if (!find_config(display, name, &config)) {
        return None;
    }
    if (!glx_describe(display, window, &facts) || !facts.is_window) {
        glx_raise(BadWindow, window, "there is no such window");
        return None;
    }
    if (!check_visual(config, &facts)) {
        return None;
    }
    Canvas *existing = glx_find_canvas(display, window);
    if (existing) {
        return adopt(existing, config.config);
    }
    return attach(config, &facts) ? window : None;
}

/* A config's depth may count its alpha, and a visual's may not. */
static GLXPixmap attach_pixmap(Display *display, GlxConfig config, Pixmap pixmap,
                               bool counts_alpha) {
    DrawableFacts facts;
    if (!glx_describe(display, pixmap, &facts) || facts.is_window) {
        glx_raise(BadPixmap, pixmap, "there is no such pixmap");
        return None;
    }
    const bool has_alpha = counts_alpha && config.config & CONFIG_ALPHA && facts.depth == 32;
    if (!has_alpha && (int)facts.depth != DefaultDepth(display, config.screen->number)) {
        glx_raise(BadMatch, pixmap, "the pixmap's depth, %u, is not the config's", facts.depth);
        return None;
    }
    const Canvas *canvas = attach(config, &facts);
    return canvas ? canvas->handle.name : None;
}

static GLXPixmap create_pixmap(Display *display, GLXFBConfig name, Pixmap pixmap,
                               const int *attributes) {
    (void)attributes;
    GLX_ENTER(display, glXCreatePixmap, X_GLXCreatePixmap);
    GlxConfig config;
    return find_config(display, name, &config) ? attach_pixmap(display, config, pixmap, true)
                                               : None;
}

static GLXPixmap create_glx_pixmap(Display *display, XVisualInfo *visual, Pixmap pixmap) {
    GLX_ENTER(display, glXCreateGLXPixmap, X_GLXCreateGLXPixmap);
    const GlxConfig config = glx_config_of_visual(display, visual);
    if (!config.screen) {
        glx_raise(BadValue, visual ? visual->visualid : None, "the visual has no config");
        return None;
    }
    return attach_pixmap(display, config, pixmap, false);
}

static GLXPbuffer create_pbuffer(Display *display, GLXFBConfig name, const int *attributes) {
    GLX_ENTER(display, glXCreatePbuffer, X_GLXCreatePbuffer);
    GlxConfig config;
    if (!find_config(display, name, &config)) {
        return None;
    }
    const Extent size = {attribute_list_value(attributes, None, GLX_PBUFFER_WIDTH, 0),
                         attribute_list_value(attributes, None, GLX_PBUFFER_HEIGHT, 0)};
    if (size.width < 0 || size.height < 0) {
        glx_raise(BadValue, None, "the size is %d by %d", size.width, size.height);
        return None;
    }
    const bool largest = attribute_list_value(attributes, None, GLX_LARGEST_PBUFFER, False);
    Canvas *canvas = canvas_create_pbuffer(config.config, size, largest, false);
    if (!publish(config.screen, canvas, size, None)) {
        return None;
    }
    canvas->may_lose_contents =
        !attribute_list_value(attributes, None, GLX_PRESERVED_CONTENTS, True);
    return canvas->handle.name;
}

static void destroy(Display *display, CanvasType type, GLXDrawable drawable) {
    static const int errors[] = {
        [CANVAS_PBUFFER] = GLX_OWN + GLXBadPbuffer,
        [CANVAS_WINDOW] = GLX_OWN + GLXBadWindow,
        [CANVAS_PIXMAP] = GLX_OWN + GLXBadPixmap,
    };
    Canvas *canvas = glx_find_canvas(display, drawable);
    if (!canvas || canvas->type != type || canvas->is_bare_window) {
        glx_raise(errors[type], drawable, "there is no such drawable of that kind");
        return;
    }
    handle_withdraw(&canvas->handle);
    if (type != CANVAS_WINDOW) {
        XFreePixmap(display, drawable);
    } else if (!exists(display, drawable)) {
        glx_raise(errors[type], drawable, "the GLXWindow ended with its window");
    }
}

static void destroy_window(Display *display, GLXWindow window) {
    GLX_ENTER(display, glXDestroyWindow, X_GLXDestroyWindow);
    destroy(display, CANVAS_WINDOW, window);
}

static void destroy_pixmap(Display *display, GLXPixmap pixmap) {
    GLX_ENTER(display, glXDestroyPixmap, X_GLXDestroyPixmap);
    destroy(display, CANVAS_PIXMAP, pixmap);
}

static void destroy_pbuffer(Display *display, GLXPbuffer pbuffer) {
    GLX_ENTER(display, glXDestroyPbuffer, X_GLXDestroyPbuffer);
    destroy(display, CANVAS_PBUFFER, pbuffer);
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
    {0},
};
