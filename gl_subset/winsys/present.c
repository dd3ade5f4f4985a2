#include "gl_subset/winsys/present.h"

#include "gl_subset/entry/life_cycle.h"
#include "gl_subset/pixel/transfer/unpack.h"
#include "gl_subset/winsys/carry.h"
#include "gl_subset/winsys/frames.h"

/* A window's size costs a round trip. This many in a frame may be spent on a viewport's word. */
enum { MOST_GUESSES = 2 };

static bool is_bound(const Client *client, const Canvas *canvas) {
    return client && (client->draw == canvas || client->read == canvas);
}

static bool replace_surface(Canvas *canvas, Config more, Extent size) {
    static const ClearValues initial = {.depth = 1};
    const Client *client = client_current();
    client_finish();
    HOLD_HANDLE_LOCK();
    Surface *old = surface_retain(canvas->surface);
    const bool replaced = canvas_reshape(canvas, canvas->config | more, size);
    if (canvas->surface != old) {
        carry_picture(old, canvas->surface,
                      is_bound(client, canvas) ? &client->context->framebuffers.clear : &initial);
    }
    surface_release(old);
    present_follow_canvases();
    return replaced;
}

static Extent size_of(const Canvas *canvas) {
    HOLD_HANDLE_LOCK();
    return canvas->size;
}

bool present_follow_window(Canvas *canvas) {
    if (canvas->type != CANVAS_WINDOW) {
        return true;
    }
    const Extent known = size_of(canvas);
    Extent size = known;
    const bool exists = canvas_measure(canvas, &size);
    if (!extent_equals(size, known)) {
        replace_surface(canvas, 0, size);
        if (client_current()) {
            client_current()->guesses = 0;
        }
    }
    return exists;
}

bool present_add_buffers(Canvas *canvas, Config buffers) {
    return !(buffers & ~canvas->config) || replace_surface(canvas, buffers, canvas->size);
}

static void expect_resize(Client *client) {
    client->may_be_resized = true;
    client->context->dirty |= DIRTY_FRAMEBUFFER;
}

void present_expect_changes(void) {
    Client *client = client_current();
    if (client && client->draw) {
        expect_resize(client);
        client->draw->fetched_for = client->read->fetched_for = FRONT_UNUSED;
    }
}

static bool viewport_overhangs(const Context *context) {
    const GLint *box = context->transform.viewport.box;
    return (int64_t)box[0] + box[2] > context->draw_surface->width ||
           (int64_t)box[1] + box[3] > context->draw_surface->height;
}

/* Only growth is urgent: a picture that is too large loses nothing. */
static void on_viewport(Surface *surface) {
    (void)surface;
    Client *client = client_current();
    if (client->draw->type == CANVAS_WINDOW && viewport_overhangs(client->context)) {
        expect_resize(client);
    }
}

/* A program learns of a new size from its window system. If we could not hear that, as when it
 * uses another connection, its viewport gives it away. */
static void follow_windows(Client *client) {
    client->may_be_resized = false;
    present_follow_canvases();
    if (canvas_has_news(client->draw) ||
        (client->guesses < MOST_GUESSES && viewport_overhangs(client->context))) {
        client->guesses += client->guesses < MOST_GUESSES;
        present_follow_window(client->draw);
    }
    if (client->read != client->draw && canvas_has_news(client->read)) {
        present_follow_window(client->read);
    }
}

static void before_use(Surface *surface, FrontUse use) {
    (void)surface;
    Client *client = client_current();
    if (client->may_be_resized) {
        follow_windows(client);
    }
    const bool reads = use == FRONT_READ;
    Canvas *canvas = reads ? client->read : client->draw;
    if (use > canvas->fetched_for) {
        Image *front =
            (reads ? client->context->read_surface : client->context->draw_surface)->front;
        canvas->fetched_for = use;
        if (use != FRONT_REPLACED && !front->is_unseen) {
            canvas_fetch(canvas, front);
        }
    }
}

/* Returns whether the front buffer has changed since the last call. Its drawing is finished. */
static bool see_front(const Surface *surface) {
    return atomic_exchange(&surface->front->is_unseen, false);
}

static void show_front(Client *client) {
    client_finish();
    present_follow_window(client->draw);
    const Surface *surface = client->context->draw_surface;
    see_front(surface);
    canvas_show(client->draw, surface->front);
    client->guesses = 0;
    if (!surface->back && !client->draw->was_swapped) {
        frames_end(client->context->draw_surface);
    }
}

static void on_flush(Surface *surface) {
    if (surface->front->is_unseen) {
        show_front(client_current());
    }
    present_expect_changes();
}

/* Hooks are set only once, since another thread may be reading them. */
static Surface *hooked_surface(const Canvas *canvas) {
    Surface *surface = canvas ? canvas->surface : NULL;
    if (surface && !surface->hooks.show_front && (canvas->presenter || frames_are_wanted())) {
        surface->hooks = (SurfaceHooks){on_flush, on_viewport, before_use};
    }
    return surface;
}

void present_bind(void) {
    const Client *client = client_current();
    context_make_current(client->context, hooked_surface(client->draw),
                         hooked_surface(client->read));
    frames_adopt_context();
    /* EGL_KHR_surfaceless_context: only the first binding sets the viewport, even with no surface.
     */
    client->context->has_had_surface = true;
}

void present_follow_canvases(void) {
    const Client *client = client_current();
    HOLD_HANDLE_LOCK();
    if (client && client->draw &&
        (client->context->draw_surface != client->draw->surface ||
         client->context->read_surface != client->read->surface)) {
        present_bind();
    }
}

void present_flush(void) {
    const Client *client = client_current();
    client_finish();
    if (client && client->draw) {
        on_flush(client->context->draw_surface);
    }
}

static Surface *retain_drawn_surface(const Canvas *canvas) {
    HOLD_HANDLE_LOCK();
    const Client *client = client_current();
    const bool is_ours = client && client->draw == canvas;
    return surface_retain(is_ours ? client->context->draw_surface : canvas->surface);
}

static void copy_back_to_front(const Surface *surface) {
    image_changed(surface->front);
    copy_texels(client_row_kernels(), (TexelPlace){.image = surface->back},
                (TexelPlace){.image = surface->front}, surface->width, surface->height);
}

bool present_swap(Canvas *canvas) {
    client_finish();
    const bool exists = present_follow_window(canvas);
    Surface *surface = retain_drawn_surface(canvas);
    const bool is_new = surface->back || surface->front->is_unseen;
    if (is_new) {
        canvas_show(canvas, surface_frame(surface));
    }
    if (surface->back) {
        copy_back_to_front(surface);
    }
    see_front(surface);
    /* The first swap of a single buffer may follow a flush that ended the same frame. */
    if (atomic_exchange(&canvas->was_swapped, true) || is_new) {
        frames_end(surface);
    }
    surface_release(surface);
    if (client_current()) {
        client_current()->guesses = 0;
    }
    present_expect_changes();
    return exists;
}

void present_copy(Presenter *target) {
    const Client *client = client_current();
    const Surface *surface = client->context->draw_surface;
    if (!surface->back) {
        canvas_fetch(client->draw, surface->front);
    }
    target->show(target, surface_frame(surface));
}

/* The reply to a measurement also shows that the window system has done all that it was asked. */
static bool meet_place(Canvas *canvas) {
    if (canvas->type == CANVAS_WINDOW) {
        return present_follow_window(canvas);
    }
    canvas_measure(canvas, &(Extent){0});
    return true;
}

static bool meet_places(const Client *client) {
    return meet_place(client->draw) && (client->read == client->draw || meet_place(client->read));
}

bool present_wait_for_gl(void) {
    const Client *client = client_current();
    present_flush();
    return !client || !client->draw || meet_places(client);
}

/* Fetching is slow, so it waits until GL uses the front buffer. If GL has unflushed drawing there,
 * the next flush would cover the native drawing first; after a whole clear, it should. */
bool present_wait_for_native(void) {
    const Client *client = client_current();
    if (!client || !client->draw) {
        return true;
    }
    const bool exists = meet_places(client);
    Image *front = client->context->draw_surface->front;
    if (front->is_unseen && client->draw->fetched_for == FRONT_REPLACED) {
        return exists;
    }
    client->draw->fetch_is_asked = client->read->fetch_is_asked = true;
    if (front->is_unseen) {
        client_finish();
        canvas_fetch(client->draw, front);
    }
    present_expect_changes();
    return exists;
}
