/* EGL 1.4 sections 3.7, 3.8 and 3.11, and EGL_KHR_create_context: contexts and waiting. */
#include "gl_subset/winsys/client.h"
#include "gl_subset/winsys/egl/display.h"

/* The config of a context that was made without one. */
static const Config NO_CONFIG = CONFIG_COUNT;

static Client *find_context(EGLDisplay display, EGLContext name) {
    if (!egl_find_display(display)) {
        return NULL;
    }
    Client *client = handle_find(HANDLE_CLIENT, display, (uintptr_t)name);
    return client ? client : egl_refuse(EGL_BAD_CONTEXT);
}

/* A debug context may be an ordinary one. The other flags need a later GL or an extension. */
static EGLint check_flags(bool is_gl, EGLint flags) {
    const EGLint unsupported =
        EGL_CONTEXT_OPENGL_FORWARD_COMPATIBLE_BIT_KHR | EGL_CONTEXT_OPENGL_ROBUST_ACCESS_BIT_KHR;
    if (flags & ~((is_gl ? unsupported : 0) | EGL_CONTEXT_OPENGL_DEBUG_BIT_KHR)) {
        return EGL_BAD_ATTRIBUTE;
    }
    return flags & unsupported ? EGL_BAD_MATCH : EGL_SUCCESS;
}

static EGLint read_attribute(ClientRequest *request, EGLint name, EGLint value) {
    const bool is_gl = request->api == CLIENT_GL;
    switch (name) {
    case EGL_CONTEXT_MAJOR_VERSION_KHR:
        request->major = value;
        return EGL_SUCCESS;
    case EGL_CONTEXT_MINOR_VERSION_KHR:
        request->minor = value;
        return EGL_SUCCESS;
    case EGL_CONTEXT_FLAGS_KHR:
        return check_flags(is_gl, value);
    case EGL_CONTEXT_OPENGL_DEBUG: /* EGL 1.5's forms of the flags, which pyglet sends unasked */
        return EGL_SUCCESS;
    case EGL_CONTEXT_OPENGL_FORWARD_COMPATIBLE:
    case EGL_CONTEXT_OPENGL_ROBUST_ACCESS:
        return value ? EGL_BAD_MATCH : EGL_SUCCESS;
    case EGL_CONTEXT_OPENGL_PROFILE_MASK_KHR: /* ignored before version 3.2 */
        return is_gl ? EGL_SUCCESS : EGL_BAD_ATTRIBUTE;
    case EGL_CONTEXT_OPENGL_RESET_NOTIFICATION_STRATEGY_KHR:
        if (!is_gl) {
            return EGL_BAD_ATTRIBUTE;
        }
        return value == EGL_NO_RESET_NOTIFICATION_KHR ? EGL_SUCCESS : EGL_BAD_MATCH;
    default:
        return EGL_BAD_ATTRIBUTE;
    }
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
        if (!egl_report(read_attribute(request, attributes[0], attributes[1]))) {
            return false;
        }
    }
    if (share == EGL_NO_CONTEXT) {
        return true;
    }
    request->share = find_context(display, share);
    return request->share &&
           egl_report(request->share->api == request->api ? EGL_SUCCESS : EGL_BAD_CONTEXT);
}

static EGLContext create_context(EGLDisplay display, EGLConfig config, EGLContext share,
                                 const EGLint *attributes) {
    static const EGLint errors[] = {
        [CLIENT_OK] = EGL_SUCCESS,
        [CLIENT_BAD_VERSION] = EGL_BAD_MATCH,
        [CLIENT_BAD_ENVIRONMENT] = EGL_BAD_ALLOC,
        [CLIENT_NO_MEMORY] = EGL_BAD_ALLOC,
    };
    HOLD_HANDLE_LOCK();
    ClientRequest request;
    Client *client;
    if (!read_request(&request, display, config, share, attributes) ||
        !egl_report(errors[client_create(&request, &client)])) {
        return EGL_NO_CONTEXT;
    }
    handle_publish(&client->handle, display, (uintptr_t)client);
    return client;
}

static EGLBoolean destroy_context(EGLDisplay display, EGLContext name) {
    HOLD_HANDLE_LOCK();
    Client *client = find_context(display, name);
    if (client) {
        handle_withdraw(&client->handle);
    }
    return client != NULL;
}

static EGLBoolean release_thread(void) {
    client_flush();
    client_make_current(NULL, NULL, NULL);
    return egl_report(EGL_SUCCESS);
}

static bool find_idle_surface(EGLDisplay display, EGLSurface name, Canvas **canvas) {
    *canvas = egl_find_surface(display, name);
    return *canvas && egl_report(client_canvas_is_busy(*canvas) ? EGL_BAD_ACCESS : EGL_SUCCESS) &&
           egl_report(canvas_follow_window(*canvas) ? EGL_SUCCESS : EGL_BAD_NATIVE_WINDOW);
}

/* Every context can draw to every surface, whatever their configs. */
static EGLBoolean make_current(EGLDisplay display, EGLSurface draw_name, EGLSurface read_name,
                               EGLContext name) {
    if (name == EGL_NO_CONTEXT) {
        return draw_name || read_name ? egl_report(EGL_BAD_MATCH) : release_thread();
    }
    client_flush();
    HOLD_HANDLE_LOCK();
    Client *client = find_context(display, name);
    if (!client) {
        return EGL_FALSE;
    }
    if (!draw_name != !read_name) {
        return egl_report(EGL_BAD_MATCH);
    }
    Canvas *draw = NULL;
    if (draw_name && !find_idle_surface(display, draw_name, &draw)) {
        return EGL_FALSE;
    }
    Canvas *read = draw;
    if (read_name != draw_name && !find_idle_surface(display, read_name, &read)) {
        return EGL_FALSE;
    }
    if (client_is_busy(client)) {
        return egl_report(EGL_BAD_ACCESS);
    }
    client_make_current(client, draw, read);
    return EGL_TRUE;
}

static EGLBoolean query_context(EGLDisplay display, EGLContext name, EGLint attribute,
                                EGLint *value) {
    HOLD_HANDLE_LOCK();
    const Client *client = find_context(display, name);
    if (!client || !egl_report(value ? EGL_SUCCESS : EGL_BAD_PARAMETER)) {
        return EGL_FALSE;
    }
    switch (attribute) {
    case EGL_CONFIG_ID:
        *value = client->config == NO_CONFIG ? 0 : egl_config_id(client->config);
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
        return egl_report(EGL_BAD_ATTRIBUTE);
    }
}

static EGLBoolean wait_client(void) {
    client_flush();
    return egl_report(EGL_SUCCESS);
}

static EGLBoolean wait_native(EGLint engine) {
    if (engine != EGL_CORE_NATIVE_ENGINE) {
        return egl_report(EGL_BAD_PARAMETER);
    }
    HOLD_HANDLE_LOCK();
    const Client *client = client_current();
    EglDisplay *display = client ? egl_find_display((EGLDisplay)client->handle.display) : NULL;
    if (display && display->windows) {
        display->windows->wait(display);
    }
    return egl_report(EGL_SUCCESS);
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
