#include "gl_subset/winsys/client.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "gl_subset/context.h"
#include "gl_subset/winsys/frames.h"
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

static bool offers_version(const ClientRequest *request) {
    const int32_t last_minor = request->api == CLIENT_GL ? 5 : 1;
    return request->major == 1 && request->minor >= 0 && request->minor <= last_minor;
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
    Context *context =
        context_create(raster_create(options), request->api == CLIENT_GL ? API_DESKTOP : API_ES,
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

/* Returns whether the front buffer has changed since the last call. Its drawing is finished. */
static bool see_front(const Surface *surface) {
    return atomic_exchange(&surface->front->is_unseen, false);
}

static void show_front(Surface *surface) {
    if (surface->front->is_unseen) {
        client_finish();
        see_front(surface);
        canvas_follow_window(current->draw);
        canvas_show(current->draw, surface->front);
        if (!surface->back && !current->draw->was_swapped) {
            frames_end(surface->front);
        }
        client_follow_canvases();
    }
}

/* A window's size costs a round trip, so only an unfamiliar viewport is worth one. */
static void on_viewport(Surface *surface, int32_t width, int32_t height) {
    const Extent viewport = {width, height};
    if (!extent_equals(viewport, (Extent){surface->width, surface->height}) &&
        !extent_equals(viewport, current->viewport_checked)) {
        current->viewport_checked = viewport;
        canvas_follow_window(current->draw);
        client_follow_canvases();
    }
}

void client_flush(void) {
    client_finish();
    if (current && current->draw) {
        show_front(current->context->draw_surface);
    }
}

static Surface *surface_of(const Canvas *canvas) {
    return canvas ? canvas->surface : NULL;
}

/* Hooks are set only once, since another thread may be reading them. */
static void bind_context(void) {
    Surface *draw = surface_of(current->draw);
    if (draw && !draw->hooks.show_front && (current->draw->presenter || frames_are_wanted())) {
        draw->hooks = (SurfaceHooks){.show_front = show_front, .follow_window = on_viewport};
    }
    context_make_current(current->context, draw, surface_of(current->read));
}

void client_follow_canvases(void) {
    HOLD_HANDLE_LOCK();
    if (current && (current->context->draw_surface != surface_of(current->draw) ||
                    current->context->read_surface != surface_of(current->read))) {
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
        bind_context();
    }
    if (has_exit_key) {
        pthread_setspecific(exit_key, client);
    }
}

static Surface *retain_drawn_surface(const Canvas *canvas) {
    HOLD_HANDLE_LOCK();
    const bool is_ours = current && current->draw == canvas;
    return surface_retain(is_ours ? current->context->draw_surface : canvas->surface);
}

static void copy_back_to_front(const Surface *surface) {
    if (current) {
        backend_claim(current->context->backend, surface->front, ACCESS_WRITE);
    }
    for (int32_t y = 0; y < surface->height; y++) {
        memcpy(image_row(surface->front, y, 0), image_row(surface->back, y, 0),
               (size_t)surface->width * sizeof(uint32_t));
    }
}

bool client_swap(Canvas *canvas) {
    client_finish();
    Surface *surface = retain_drawn_surface(canvas);
    const bool exists = canvas_follow_window(canvas);
    canvas_show(canvas, surface_frame(surface));
    if (surface->back) {
        copy_back_to_front(surface);
    }
    /* The first swap of a single buffer may follow a flush that ended the same frame. */
    const bool is_new = see_front(surface) || surface->back;
    if (atomic_exchange(&canvas->was_swapped, true) || is_new) {
        frames_end(surface->front);
    }
    surface_release(surface);
    client_follow_canvases();
    return exists;
}
