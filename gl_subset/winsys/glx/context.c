/* GLX 1.4 sections 3.3.7 and 3.3.9, and GLX_ARB_create_context: contexts and waiting. */
#include "gl_subset/winsys/client.h"
#include "gl_subset/winsys/glx/screen.h"

/* A destroyed context keeps its name in the thread where it is still current. */
static Client *find_context(Display *display, uint8_t request, GLXContext name) {
    Client *client = (Client *)name == client_current()
                         ? client_current()
                         : handle_find(HANDLE_CLIENT, NULL, (uintptr_t)name);
    if (!client) {
        glx_raise(display, request, GLXBadContext, None);
    }
    return client;
}

static GLXContext create(Display *display, uint8_t request, GlxConfig config, GLXContext share,
                         ClientRequest wanted) {
    wanted.config = config.config;
    wanted.screen = config.screen->number;
    wanted.share = share ? find_context(display, request, share) : NULL;
    if (share && !wanted.share) {
        return NULL;
    }
    Client *client;
    const ClientStatus status = client_create(&wanted, &client);
    if (status == CLIENT_OK) {
        handle_publish(&client->handle, NULL, (uintptr_t)client);
        return (GLXContext)client;
    }
    if (status == CLIENT_BAD_VERSION) {
        glx_raise(display, request, GLXBadFBConfig, None);
    } else {
        glx_raise_core(display, request, BadAlloc, None);
    }
    return NULL;
}

/* Every context is direct, as section 3.3.7 allows. */
static GLXContext create_context(Display *display, XVisualInfo *visual, GLXContext share,
                                 Bool direct) {
    (void)direct;
    HOLD_HANDLE_LOCK();
    const GlxConfig config = glx_config_of_visual(display, visual);
    if (!config.screen) {
        glx_raise_core(display, X_GLXCreateContext, BadValue, visual->visualid);
        return NULL;
    }
    return create(display, X_GLXCreateContext, config, share, (ClientRequest){.major = 1});
}

typedef struct Attributes {
    int major, minor, flags, profile, render_type;
} Attributes;

static bool read_attribute(Attributes *attributes, int name, int value) {
    switch (name) {
    case GLX_CONTEXT_MAJOR_VERSION_ARB:
        attributes->major = value;
        return true;
    case GLX_CONTEXT_MINOR_VERSION_ARB:
        attributes->minor = value;
        return true;
    case GLX_CONTEXT_FLAGS_ARB: /* a debug context may be an ordinary one */
        attributes->flags = value;
        return !(value & ~(GLX_CONTEXT_DEBUG_BIT_ARB | GLX_CONTEXT_FORWARD_COMPATIBLE_BIT_ARB));
    case GLX_CONTEXT_PROFILE_MASK_ARB:
        attributes->profile = value;
        return true;
    case GLX_RENDER_TYPE:
        attributes->render_type = value;
        return value == GLX_RGBA_TYPE || value == GLX_COLOR_INDEX_TYPE;
    default:
        return false;
    }
}

/* Whether OpenGL ever had this version and these flags, with colour that our configs hold. */
static bool is_meaningful(Attributes attributes) {
    static const int last_minor[] = {-1, 5, 1, 3};
    const int major = attributes.major;
    const bool is_forward = attributes.flags & GLX_CONTEXT_FORWARD_COMPATIBLE_BIT_ARB;
    return major >= (is_forward ? 3 : 1) && attributes.minor >= 0 &&
           (major > 3 || attributes.minor <= last_minor[major]) &&
           attributes.render_type == GLX_RGBA_TYPE;
}

/* Raises the error when it returns false. Which profile is named matters only from version 3.2. */
static bool read_list(Display *display, uint8_t request, const int *list, Attributes *attributes) {
    *attributes = (Attributes){1, 0, 0, GLX_CONTEXT_CORE_PROFILE_BIT_ARB, GLX_RGBA_TYPE};
    for (; list && list[0] != None; list += 2) {
        if (!read_attribute(attributes, list[0], list[1])) {
            glx_raise_core(display, request, BadValue, None);
            return false;
        }
    }
    if (attributes->profile != GLX_CONTEXT_CORE_PROFILE_BIT_ARB &&
        attributes->profile != GLX_CONTEXT_COMPATIBILITY_PROFILE_BIT_ARB) {
        glx_raise(display, request, GLXBadProfileARB, None);
        return false;
    }
    if (!is_meaningful(*attributes)) {
        glx_raise_core(display, request, BadMatch, None);
        return false;
    }
    return true;
}

static GLXContext create_from_list(Display *display, uint8_t request, GLXFBConfig name,
                                   GLXContext share, const int *list) {
    HOLD_HANDLE_LOCK();
    const GlxConfig config = glx_find_config(display, name);
    if (!config.screen) {
        glx_raise(display, request, GLXBadFBConfig, None);
        return NULL;
    }
    Attributes attributes;
    if (!read_list(display, request, list, &attributes)) {
        return NULL;
    }
    const ClientRequest wanted = {.major = attributes.major, .minor = attributes.minor};
    return create(display, request, config, share, wanted);
}

static GLXContext create_new_context(Display *display, GLXFBConfig config, int render_type,
                                     GLXContext share, Bool direct) {
    (void)direct;
    const int attributes[] = {GLX_RENDER_TYPE, render_type, None};
    return create_from_list(display, X_GLXCreateNewContext, config, share, attributes);
}

static GLXContext create_context_attribs(Display *display, GLXFBConfig config, GLXContext share,
                                         Bool direct, const int *attributes) {
    (void)direct;
    return create_from_list(display, X_GLXCreateContextAttribsARB, config, share, attributes);
}

/* glvnd also calls this with the NULL from a creation that failed. */
static void destroy_context(Display *display, GLXContext name) {
    HOLD_HANDLE_LOCK();
    Client *client = name ? find_context(display, X_GLXDestroyContext, name) : NULL;
    if (client && client->handle.name) {
        handle_withdraw(&client->handle);
    }
}

static Canvas *find_drawable(Display *display, const Client *client, GLXDrawable drawable) {
    if (drawable == None) {
        glx_raise_core(display, X_GLXMakeContextCurrent, BadMatch, None);
        return NULL;
    }
    const GlxConfig config = {glx_screen(display, client->screen), client->config};
    Canvas *canvas = config.screen ? glx_canvas_for(config, drawable) : NULL;
    if (canvas && canvas_follow_window(canvas)) {
        return canvas;
    }
    glx_raise(display, X_GLXMakeContextCurrent, canvas ? GLXBadWindow : GLXBadDrawable, drawable);
    return NULL;
}

/* Every context can draw to every drawable, whatever their configs. */
static Bool make_context_current(Display *display, GLXDrawable draw_name, GLXDrawable read_name,
                                 GLXContext name) {
    client_flush();
    HOLD_HANDLE_LOCK();
    if (!name) {
        client_make_current(NULL, NULL, NULL);
        return True;
    }
    Client *client = find_context(display, X_GLXMakeContextCurrent, name);
    if (!client) {
        return False;
    }
    if (client_is_busy(client)) {
        glx_raise_core(display, X_GLXMakeContextCurrent, BadAccess, None);
        return False;
    }
    Canvas *draw = handle_retain(find_drawable(display, client, draw_name));
    Canvas *read =
        draw && read_name != draw_name ? find_drawable(display, client, read_name) : draw;
    if (read) {
        client_make_current(client, draw, read);
    }
    handle_release(draw);
    return read != NULL;
}

static Bool make_current(Display *display, GLXDrawable drawable, GLXContext context) {
    return make_context_current(display, drawable, drawable, context);
}

static void copy_context(Display *display, GLXContext from_name, GLXContext to_name,
                         unsigned long mask) {
    HOLD_HANDLE_LOCK();
    Client *from = find_context(display, X_GLXCopyContext, from_name);
    Client *to = from ? find_context(display, X_GLXCopyContext, to_name) : NULL;
    if (to && (to->is_current || client_is_busy(from))) {
        glx_raise_core(display, X_GLXCopyContext, BadAccess, None);
    } else if (to && !client_copy_state(from, to, (uint32_t)mask)) {
        glx_raise_core(display, X_GLXCopyContext, BadAlloc, None);
    }
}

static Bool is_direct(Display *display, GLXContext name) {
    HOLD_HANDLE_LOCK();
    return find_context(display, X_GLXIsDirect, name) != NULL;
}

static int query_context(Display *display, GLXContext name, int attribute, int *value) {
    HOLD_HANDLE_LOCK();
    const Client *client = find_context(display, X_GLXQueryContext, name);
    if (!client) {
        return GLX_BAD_CONTEXT;
    }
    switch (attribute) {
    case GLX_FBCONFIG_ID:
        *value = config_id(client->config);
        return Success;
    case GLX_RENDER_TYPE:
        *value = GLX_RGBA_TYPE;
        return Success;
    case GLX_SCREEN:
        *value = client->screen;
        return Success;
    default:
        return GLX_BAD_ATTRIBUTE;
    }
}

Display *glx_current_display(void) {
    const Client *client = client_current();
    const void *display = client ? client->draw->handle.display : NULL;
    return handle_find(HANDLE_CONNECTION, NULL, (uintptr_t)display) ? (Display *)display : NULL;
}

static void wait_x(void) {
    HOLD_HANDLE_LOCK();
    Display *display = glx_current_display();
    if (display) {
        XSync(display, False);
    }
}

const NamedFunction glx_context_functions[] = {
    NAMED_FUNCTION(glXCopyContext, copy_context),
    NAMED_FUNCTION(glXCreateContext, create_context),
    NAMED_FUNCTION(glXCreateContextAttribsARB, create_context_attribs),
    NAMED_FUNCTION(glXCreateNewContext, create_new_context),
    NAMED_FUNCTION(glXDestroyContext, destroy_context),
    NAMED_FUNCTION(glXIsDirect, is_direct),
    NAMED_FUNCTION(glXMakeContextCurrent, make_context_current),
    NAMED_FUNCTION(glXMakeCurrent, make_current),
    NAMED_FUNCTION(glXQueryContext, query_context),
    NAMED_FUNCTION(glXWaitGL, client_flush),
    NAMED_FUNCTION(glXWaitX, wait_x),
    {0},
};
