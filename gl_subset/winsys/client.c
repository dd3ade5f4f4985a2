#include "gl_subset/winsys/client.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

#include "gl_subset/context.h"
#include "gl_subset/winsys/frames.h"
#include "gl_subset/winsys/present.h"
#include "gl_subset/winsys/refusal.h"
#include "raster/raster.h"

static _Thread_local Client *current;

/* Its destructor runs in each thread that exits with a current client. */
static pthread_key_t exit_key;
static bool has_exit_key;

static void on_thread_exit(void *client) {
    (void)client;
    client_make_current(NULL, NULL, NULL);
}

__attribute__((constructor)) static void create_exit_key(void) {
    has_exit_key = pthread_key_create(&exit_key, on_thread_exit) == 0;
}

__attribute__((destructor)) static void delete_exit_key(void) {
    HOLD_HANDLE_LOCK();
    if (has_exit_key) {
        pthread_key_delete(exit_key);
        has_exit_key = false;
    }
}

static void destroy_client(Handle *handle) {
    Client *client = (Client *)handle;
    context_destroy(client->context);
    free(client);
}

static int32_t last_minor(ClientApi api) {
    return api == CLIENT_GL ? 5 : 1;
}

static bool offers_version(const ClientRequest *request) {
    return request->major == 1 && request->minor >= 0 && request->minor <= last_minor(request->api);
}

ClientCause client_cause(const ClientRequest *request, ClientStatus status) {
    if (status == CLIENT_BAD_VERSION) {
        ClientCause cause;
        snprintf(cause.text, sizeof cause.text, "OpenGL%s %d.%d was asked for, and spangl has 1.%d",
                 request->api == CLIENT_ES ? " ES" : "", request->major, request->minor,
                 last_minor(request->api));
        return cause;
    }
    return status == CLIENT_NO_MEMORY ? (ClientCause){REFUSAL_NO_MEMORY}
                                      : (ClientCause){"SPANGL_ISA or SPANGL_THREADS is not valid"};
}

ClientStatus client_create(const ClientRequest *request, Client **client) {
    *client = NULL;
    if (!offers_version(request)) {
        return CLIENT_BAD_VERSION;
    }
    RasterOptions options;
    const char *complaint = raster_options_from_environment(&options);
    if (complaint) {
        fprintf(stderr, "spangl: %s\n", complaint);
        return CLIENT_BAD_ENVIRONMENT;
    }
    Context *context = context_create(raster_create(options), options.isa,
                                      request->api == CLIENT_GL ? API_DESKTOP : API_ES,
                                      request->share ? request->share->context : NULL);
    *client = context ? malloc(sizeof **client) : NULL;
    if (!*client) {
        context_destroy(context);
        return CLIENT_NO_MEMORY;
    }
    **client = (Client){
        .handle = handle_make(HANDLE_CLIENT, destroy_client),
        .context = context,
        .api = request->api,
        .config = request->config,
        .screen = request->screen,
    };
    return CLIENT_OK;
}

Client *client_current(void) {
    return current;
}

const RowKernels *client_row_kernels(void) {
    return current ? current->context->kernels : isa_row_kernels(ISA_PORTABLE);
}

bool client_is_busy(const Client *client) {
    return client->is_current && client != current;
}

bool client_canvas_is_busy(const Canvas *canvas) {
    const int32_t own = current ? (current->draw == canvas) + (current->read == canvas) : 0;
    return canvas->bindings > own;
}

bool client_copy_state(Client *from, Client *to, uint32_t groups) {
    return attrib_copy(from->context, to->context, groups);
}

void client_finish(void) {
    if (current) {
        context_finish(current->context);
    }
}

/* Hooks are set only once, since another thread may be reading them. */
static Surface *hooked_surface(const Canvas *canvas) {
    Surface *surface = canvas ? canvas->surface : NULL;
    if (surface && !surface->hooks.show_front && (canvas->presenter || frames_are_wanted())) {
        surface->hooks = present_hooks;
    }
    return surface;
}

static void bind_context(void) {
    context_make_current(current->context, hooked_surface(current->draw),
                         hooked_surface(current->read));
    /* EGL_KHR_surfaceless_context: only the first binding sets the viewport, even with no surface.
     */
    current->context->has_had_surface = true;
}

void client_follow_canvases(void) {
    HOLD_HANDLE_LOCK();
    if (current && current->draw &&
        (current->context->draw_surface != current->draw->surface ||
         current->context->read_surface != current->read->surface)) {
        bind_context();
    }
}

static Canvas *hold(Canvas *canvas) {
    if (canvas) {
        canvas->bindings++;
    }
    return handle_retain(canvas);
}

static void let_go(Canvas *canvas) {
    if (canvas) {
        canvas->bindings--;
    }
    handle_release(canvas);
}

static void give_up_current(void) {
    Client *client = current;
    current = NULL;
    context_make_current(NULL, NULL, NULL);
    let_go(client->draw);
    let_go(client->read);
    client->draw = client->read = NULL;
    client->is_current = false;
    handle_release(client);
}

void client_make_current(Client *client, Canvas *draw, Canvas *read) {
    client_finish(); /* the slow part, which needs no lock */
    HOLD_HANDLE_LOCK();
    if (client) {
        handle_retain(client);
        hold(draw);
        hold(read);
    }
    if (current) {
        give_up_current();
    }
    if (client) {
        current = client;
        client->is_current = true;
        client->draw = draw;
        client->read = read;
        client->guesses = 0;
        bind_context();
        present_expect_changes();
    }
    if (has_exit_key) {
        pthread_setspecific(exit_key, client);
    }
}
