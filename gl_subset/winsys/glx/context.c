/* GLX 1.4 sections 3.3.7, 3.3.9 and 3.5, and GLX_ARB_create_context: contexts and waiting. */
#include "gl_subset/winsys/glx/screen.h"
#include "gl_subset/winsys/make_current.h"
#include "gl_subset/winsys/present.h"

static Client *find_named_context(GLXContext name) {
    Client *client = handle_find(HANDLE_CLIENT, NULL, (uintptr_t)name);
    return client ? client : GLX_REFUSE(GLX_OWN + GLXBadContext, None, "there is no such context");
}

/* A context is not destroyed while it is current, though it cannot be made current again. */
static Client *find_context(GLXContext name) {
    return name && (Client *)name == client_current() ? client_current() : find_named_context(name);
}

static bool check_screens(int32_t a, int32_t b) {
    return a == b || GLX_FAIL(BadMatch, None, "the contexts are for screens %d and %d", a, b);
}

static GLXContext create(GlxConfig config, GLXContext share, ClientRequest wanted) {
    wanted.config = config.config;
    wanted.screen = config.screen->number;
    wanted.share = share ? find_context(share) : NULL;
    if (share && (!wanted.share || !check_screens(wanted.screen, wanted.share->screen))) {
        return NULL;
    }
    Client *client;
    const ClientStatus status = client_create(&wanted, &client);
    if (status != CLIENT_OK) {
        return GLX_REFUSE(status == CLIENT_BAD_VERSION ? GLX_OWN + GLXBadFBConfig : BadAlloc, None,
                          "%s", client_cause(&wanted, status).text);
    }
    /* OpenGL 1.5 section 4.2.1: this holds even on a drawable that has a back buffer. */
    if (!(config.config & CONFIG_DOUBLE_BUFFER)) {
        client->context->framebuffers.window = (BufferSelection){GL_FRONT, GL_FRONT};
    }
    handle_publish(&client->handle, NULL, (uintptr_t)client);
    return (GLXContext)client;
}

/* Every context is direct: an indirect one would be drawn by the server's driver. */
static GLXContext create_context(Display *display, XVisualInfo *visual, GLXContext share,
                                 Bool direct) {
    (void)direct;
    GLX_ENTER(display, glXCreateContext, X_GLXCreateContext);
    const GlxConfig config = glx_config_of_visual(display, visual);
    if (!config.screen) {
        return GLX_REFUSE(BadValue, visual ? visual->visualid : None, "the visual has no config");
    }
    return create(config, share, (ClientRequest){.major = 1});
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

/* Whether OpenGL ever had this version and these flags. */
static bool is_meaningful(Attributes attributes) {
    static const int last_minor[] = {-1, 5, 1, 3};
    const int major = attributes.major;
    const bool is_forward = attributes.flags & GLX_CONTEXT_FORWARD_COMPATIBLE_BIT_ARB;
    return major >= (is_forward ? 3 : 1) && attributes.minor >= 0 &&
           (major > 3 || attributes.minor <= last_minor[major]);
}

/* Raises the error when it returns false. Which profile is named matters only from version 3.2. */
static bool read_list(const int *list, Attributes *attributes) {
    *attributes = (Attributes){1, 0, 0, GLX_CONTEXT_CORE_PROFILE_BIT_ARB, GLX_RGBA_TYPE};
    for (; list && list[0] != None; list += 2) {
        if (!read_attribute(attributes, list[0], list[1])) {
            return GLX_FAIL(BadValue, (XID)list[0], "attribute 0x%X is unknown, or cannot be 0x%X",
                            (unsigned)list[0], (unsigned)list[1]);
        }
    }
    if (attributes->profile != GLX_CONTEXT_CORE_PROFILE_BIT_ARB &&
        attributes->profile != GLX_CONTEXT_COMPATIBILITY_PROFILE_BIT_ARB) {
        return GLX_FAIL(GLX_OWN + GLXBadProfileARB, (XID)attributes->profile,
                        "there is no profile 0x%X", (unsigned)attributes->profile);
    }
    if (attributes->render_type != GLX_RGBA_TYPE) {
        return GLX_FAIL(BadMatch, None, "no config has colour index");
    }
    return is_meaningful(*attributes) ||
           GLX_FAIL(BadMatch, None, "there is no OpenGL %d.%d with flags 0x%X", attributes->major,
                    attributes->minor, (unsigned)attributes->flags);
}

static GLXContext create_from_list(Display *display, GLXFBConfig name, GLXContext share,
                                   const int *list) {
    const GlxConfig config = glx_find_config(display, name);
    if (!config.screen) {
        return GLX_REFUSE(GLX_OWN + GLXBadFBConfig, None, "there is no such config");
    }
    Attributes attributes;
    if (!read_list(list, &attributes)) {
        return NULL;
    }
    return create(config, share,
                  (ClientRequest){.major = attributes.major, .minor = attributes.minor});
}

static GLXContext create_new_context(Display *display, GLXFBConfig config, int render_type,
                                     GLXContext share, Bool direct) {
    (void)direct;
    const int attributes[] = {GLX_RENDER_TYPE, render_type, None};
    GLX_ENTER(display, glXCreateNewContext, X_GLXCreateNewContext);
    return create_from_list(display, config, share, attributes);
}

static GLXContext create_context_attribs(Display *display, GLXFBConfig config, GLXContext share,
                                         Bool direct, const int *attributes) {
    (void)direct;
    GLX_ENTER(display, glXCreateContextAttribsARB, X_GLXCreateContextAttribsARB);
    return create_from_list(display, config, share, attributes);
}

/* glvnd also calls this with the NULL from a creation that failed. */
static void destroy_context(Display *display, GLXContext name) {
    GLX_ENTER(display, glXDestroyContext, X_GLXDestroyContext);
    Client *client = name ? find_context(name) : NULL;
    if (client && client->handle.name) {
        handle_withdraw(&client->handle);
    }
}

static bool may_leave_context(void) {
    const Client *client = client_current();
    if (client && (client->context->render_mode.mode != GL_RENDER ||
                   client->context->dispatch.gates & GATE_INSIDE_BEGIN)) {
        return GLX_FAIL(GLX_OWN + GLXBadContextState, None,
                        "the current context is selecting, in feedback or inside glBegin");
    }
    return true;
}

static bool bind(Display *display, GLXDrawable draw_name, GLXDrawable read_name, GLXContext name) {
    Client *client = name ? find_named_context(name) : NULL;
    if (name && !client) {
        return false;
    }
    if (!name != !draw_name || !name != !read_name) {
        return GLX_FAIL(BadMatch, None, "a context and its drawables come and go together");
    }
    if (!client) {
        client_make_current(NULL, NULL, NULL);
        return true;
    }
    if (client_is_busy(client)) {
        return GLX_FAIL(BadAccess, None, "the context is current in another thread");
    }
    Canvas *draw = handle_retain(glx_canvas_for(display, client, draw_name));
    Canvas *read =
        draw && read_name != draw_name ? glx_canvas_for(display, client, read_name) : draw;
    if (read) {
        client_make_current(client, draw, read);
    }
    handle_release(draw);
    return read != NULL;
}

/* No command is ever left unflushed for a window that has gone, so that is no error. */
static bool switch_context(Display *display, GLXDrawable draw, GLXDrawable read,
                           GLXContext context) {
    if (!may_leave_context()) {
        return false;
    }
    present_flush(); /* the slow part, which needs no lock */
    HOLD_HANDLE_LOCK();
    return bind(display, draw, read, context);
}

static Bool make_context_current(Display *display, GLXDrawable draw, GLXDrawable read,
                                 GLXContext context) {
    glx_begin(display, "glXMakeContextCurrent", X_GLXMakeContextCurrent);
    return switch_context(display, draw, read, context);
}

static Bool make_current(Display *display, GLXDrawable drawable, GLXContext context) {
    glx_begin(display, "glXMakeCurrent", X_GLXMakeCurrent);
    return switch_context(display, drawable, drawable, context);
}

static void copy_context(Display *display, GLXContext from_name, GLXContext to_name,
                         unsigned long mask) {
    GLX_ENTER(display, glXCopyContext, X_GLXCopyContext);
    Client *from = find_context(from_name);
    Client *to = from ? find_context(to_name) : NULL;
    if (!to || !check_screens(from->screen, to->screen)) {
        return;
    }
    if (to->is_current) {
        glx_raise(BadAccess, None, "the destination is current");
    } else if ((from != client_current() || glx_check_current(present_wait_for_gl())) &&
               !client_copy_state(from, to, (uint32_t)mask)) {
        glx_raise(BadAlloc, None, REFUSAL_NO_MEMORY);
    }
}

static Bool is_direct(Display *display, GLXContext name) {
    GLX_ENTER(display, glXIsDirect, X_GLXIsDirect);
    return find_context(name) != NULL;
}

static int query_context(Display *display, GLXContext name, int attribute, int *value) {
    GLX_ENTER(display, glXQueryContext, X_GLXQueryContext);
    const Client *client = find_context(name);
    if (!client) {
        return GLX_BAD_CONTEXT;
    }
    switch (attribute) {
    case GLX_FBCONFIG_ID:
        *value = glx_config_id(client->config);
        return Success;
    case GLX_RENDER_TYPE:
        *value = GLX_RGBA_TYPE;
        return Success;
    case GLX_SCREEN:
        *value = client->screen;
        return Success;
    default:
        refuse("attribute 0x%X is unknown", (unsigned)attribute);
        return GLX_BAD_ATTRIBUTE;
    }
}

Display *glx_current_display(void) {
    HOLD_HANDLE_LOCK();
    const Client *client = client_current();
    const void *display = client ? client->draw->handle.display : NULL;
    return handle_find(HANDLE_CONNECTION, NULL, (uintptr_t)display) ? (Display *)display : NULL;
}

bool glx_check_current(bool windows_exist) {
    return windows_exist ||
           GLX_FAIL(GLX_OWN + GLXBadCurrentDrawable, None, "the current window has been destroyed");
}

static void wait_gl(void) {
    glx_begin(glx_current_display(), "glXWaitGL", X_GLXWaitGL);
    glx_check_current(present_wait_for_gl());
}

static void wait_x(void) {
    glx_begin(glx_current_display(), "glXWaitX", X_GLXWaitX);
    glx_check_current(present_wait_for_native());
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
    NAMED_FUNCTION(glXWaitGL, wait_gl),
    NAMED_FUNCTION(glXWaitX, wait_x),
    {0},
};
