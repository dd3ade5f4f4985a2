/* EGL 1.4 sections 3.7, 3.8 and 3.11, and EGL_KHR_create_context: contexts and waiting. */
#include "gl_subset/winsys/egl/display.h"
#include "gl_subset/winsys/make_current.h"
#include "gl_subset/winsys/present.h"

/* The config of a context that was made without one. */
static const Config NO_CONFIG = CONFIG_COUNT;

static Client *find_context(EGLDisplay display, EGLContext name) {
    if (!egl_find_display(display)) {
        return NULL;
    }
    Client *client = handle_find(HANDLE_CLIENT, display, (uintptr_t)name);
    return client ? client : EGL_REFUSE(EGL_BAD_CONTEXT, "the display has no such context");
}

/* A debug context may be an ordinary one. The other flags need a later GL or an extension. */
static bool check_flags(bool is_gl, EGLint flags) {
    const EGLint unsupported =
        EGL_CONTEXT_OPENGL_FORWARD_COMPATIBLE_BIT_KHR | EGL_CONTEXT_OPENGL_ROBUST_ACCESS_BIT_KHR;
    if (flags & ~((is_gl ? unsupported : 0) | EGL_CONTEXT_OPENGL_DEBUG_BIT_KHR)) {
        return egl_bad_value(EGL_BAD_ATTRIBUTE, EGL_CONTEXT_FLAGS_KHR, flags);
    }
    return !(flags & unsupported) ||
           EGL_FAIL(EGL_BAD_MATCH, "spangl has no forward-compatible or robust contexts");
}

static bool check_reset_strategy(EGLint value) {
    if (value == EGL_LOSE_CONTEXT_ON_RESET_KHR) {
        return EGL_FAIL(EGL_BAD_MATCH, "spangl has no reset notification");
    }
    return value == EGL_NO_RESET_NOTIFICATION_KHR ||
           egl_bad_value(EGL_BAD_ATTRIBUTE, EGL_CONTEXT_OPENGL_RESET_NOTIFICATION_STRATEGY_KHR,
                         value);
}

static bool read_attribute(ClientRequest *request, EGLint name, EGLint value) {
    const bool is_gl = request->api == CLIENT_GL;
    switch (name) {
    case EGL_CONTEXT_MAJOR_VERSION_KHR:
        request->major = value;
        return true;
    case EGL_CONTEXT_MINOR_VERSION_KHR:
        request->minor = value;
        return true;
    case EGL_CONTEXT_FLAGS_KHR:
        return check_flags(is_gl, value);
    case EGL_CONTEXT_OPENGL_DEBUG: /* EGL 1.5's forms of the flags, which pyglet sends unasked */
        return true;
    case EGL_CONTEXT_OPENGL_FORWARD_COMPATIBLE:
    case EGL_CONTEXT_OPENGL_ROBUST_ACCESS:
        return !value || check_flags(true, EGL_CONTEXT_OPENGL_ROBUST_ACCESS_BIT_KHR);
    case EGL_CONTEXT_OPENGL_PROFILE_MASK_KHR: /* ignored before version 3.2 */
        return is_gl || egl_bad_attribute(name);
    case EGL_CONTEXT_OPENGL_RESET_NOTIFICATION_STRATEGY_KHR:
        return is_gl ? check_reset_strategy(value) : egl_bad_attribute(name);
    default:
        return egl_bad_attribute(name);
    }
}

static bool read_share(ClientRequest *request, EGLDisplay display, EGLContext share) {
    do {
        request->share = handle_next(HANDLE_CLIENT, request->share);
    } while (request->share && request->share != share);
    if (!request->share || request->share->api != request->api) {
        return EGL_FAIL(EGL_BAD_CONTEXT, "the context to share with is not one of the bound API");
    }
    return request->share->handle.display == display ||
           EGL_FAIL(EGL_BAD_MATCH, "the context to share with is on another display");
}

static bool read_request(ClientRequest *request, EGLDisplay display, EGLConfig config,
                         EGLContext share, const EGLint *attributes) {
    *request = (ClientRequest){
        .api = egl_loader->getCurrentApi() == EGL_OPENGL_API ? CLIENT_GL : CLIENT_ES,
        .major = 1,
        .config = NO_CONFIG,
    };
    if (!egl_find_display(display) ||
        (config != EGL_NO_CONFIG_KHR && !egl_find_config(display, config, &request->config))) {
        return false;
    }
    for (; attributes && attributes[0] != EGL_NONE; attributes += 2) {
        if (!read_attribute(request, attributes[0], attributes[1])) {
            return false;
        }
    }
    return share == EGL_NO_CONTEXT || read_share(request, display, share);
}

/* ES 2.0 and 3.x are APIs that a config lacks a bit for. Any other version is a mismatch. */
static EGLint creation_error(const ClientRequest *request, ClientStatus status) {
    if (status != CLIENT_BAD_VERSION) {
        return EGL_BAD_ALLOC;
    }
    const bool is_later_es = request->api == CLIENT_ES && request->minor >= 0 &&
                             ((request->major == 2 && request->minor == 0) ||
                              (request->major == 3 && request->minor <= 2));
    return is_later_es && request->config != NO_CONFIG ? EGL_BAD_CONFIG : EGL_BAD_MATCH;
}

static EGLContext create_context(EGLDisplay display, EGLConfig config, EGLContext share,
                                 const EGLint *attributes) {
    EGL_ENTER(eglCreateContext);
    ClientRequest request;
    if (!read_request(&request, display, config, share, attributes)) {
        return EGL_NO_CONTEXT;
    }
    Client *client;
    const ClientStatus status = client_create(&request, &client);
    if (status != CLIENT_OK) {
        return EGL_REFUSE(creation_error(&request, status), "%s",
                          client_cause(&request, status).text);
    }
    handle_publish(&client->handle, display, (uintptr_t)client);
    return client;
}

static EGLBoolean destroy_context(EGLDisplay display, EGLContext name) {
    EGL_ENTER(eglDestroyContext);
    Client *client = find_context(display, name);
    if (client) {
        handle_withdraw(&client->handle);
    }
    return client != NULL;
}

static EGLBoolean release_thread(void) {
    egl_begin("eglReleaseThread");
    present_flush();
    client_make_current(NULL, NULL, NULL);
    return EGL_TRUE;
}

static bool check_surface(const Client *client, Canvas *canvas) {
    if (client_canvas_is_busy(canvas)) {
        return EGL_FAIL(EGL_BAD_ACCESS, "the surface is current in another thread");
    }
    if (client->config != NO_CONFIG && !configs_are_compatible(client->config, canvas->config)) {
        return EGL_FAIL(EGL_BAD_MATCH,
                        "the context's config, %d, has other buffers than the surface's, %d",
                        egl_config_id(client->config), egl_config_id(canvas->config));
    }
    return present_follow_window(canvas) ||
           EGL_FAIL(EGL_BAD_NATIVE_WINDOW, "the window has been destroyed");
}

static bool find_surface(EGLDisplay display, EGLSurface name, Canvas **canvas) {
    *canvas = name ? egl_find_surface(display, name) : NULL;
    return *canvas || !name;
}

static EGLBoolean make_current(EGLDisplay display, EGLSurface draw_name, EGLSurface read_name,
                               EGLContext name) {
    if (!name && !draw_name && !read_name) {
        return release_thread();
    }
    present_flush(); /* the slow part, which needs no lock */
    EGL_ENTER(eglMakeCurrent);
    Client *client = name ? find_context(display, name) : NULL;
    Canvas *draw, *read;
    if ((name && !client) || !find_surface(display, draw_name, &draw) ||
        !find_surface(display, read_name, &read)) {
        return EGL_FALSE;
    }
    if (!client || !draw != !read) {
        return EGL_FAIL(EGL_BAD_MATCH, "a surface needs a context, and the other surface");
    }
    if (client_is_busy(client)) {
        return EGL_FAIL(EGL_BAD_ACCESS, "the context is current in another thread");
    }
    if (draw && (!check_surface(client, draw) || (read != draw && !check_surface(client, read)))) {
        return EGL_FALSE;
    }
    client_make_current(client, draw, read);
    return EGL_TRUE;
}

static EGLBoolean query_context(EGLDisplay display, EGLContext name, EGLint attribute,
                                EGLint *value) {
    EGL_ENTER(eglQueryContext);
    const Client *client = find_context(display, name);
    if (!client || !egl_has_result(value)) {
        return EGL_FALSE;
    }
    switch (attribute) {
    case EGL_CONFIG_ID:
        *value = egl_config_id(client->config);
        return EGL_TRUE;
    case EGL_CONTEXT_CLIENT_TYPE:
        *value = client->api == CLIENT_GL ? EGL_OPENGL_API : EGL_OPENGL_ES_API;
        return EGL_TRUE;
    case EGL_CONTEXT_CLIENT_VERSION:
        *value = 1;
        return EGL_TRUE;
    case EGL_RENDER_BUFFER:
        *value = client->draw ? egl_render_buffer(client->draw) : EGL_NONE;
        return EGL_TRUE;
    default:
        return egl_bad_attribute(attribute);
    }
}

static bool check_current_surfaces(bool windows_exist) {
    HOLD_HANDLE_LOCK();
    const Client *client = client_current();
    const bool have_names =
        !client || !client->draw || (client->draw->handle.name && client->read->handle.name);
    return (windows_exist && have_names) ||
           EGL_FAIL(EGL_BAD_CURRENT_SURFACE, "a current surface or its window has been destroyed");
}

static EGLBoolean wait_client(void) {
    egl_begin("eglWaitClient");
    return check_current_surfaces(present_wait_for_gl());
}

static EGLBoolean wait_native(EGLint engine) {
    egl_begin("eglWaitNative");
    if (engine != EGL_CORE_NATIVE_ENGINE) {
        return EGL_FAIL(EGL_BAD_PARAMETER, "there is no engine 0x%04X", (unsigned)engine);
    }
    return check_current_surfaces(present_wait_for_native());
}

const NamedFunction egl_context_functions[] = {
    NAMED_FUNCTION(eglCreateContext, create_context),
    NAMED_FUNCTION(eglDestroyContext, destroy_context),
    NAMED_FUNCTION(eglMakeCurrent, make_current),
    NAMED_FUNCTION(eglQueryContext, query_context),
    NAMED_FUNCTION(eglReleaseThread, release_thread),
    NAMED_FUNCTION(eglWaitClient, wait_client),
    NAMED_FUNCTION(eglWaitGL, wait_client),
    NAMED_FUNCTION(eglWaitNative, wait_native),
    {0},
};
