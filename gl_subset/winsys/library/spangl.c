/* <spangl.h>: contexts with no window system. */
#include <spangl.h>

#include "gl_subset/entry/dispatch.h"
#include "gl_subset/winsys/make_current.h"
#include "gl_subset/winsys/offscreen.h"
#include "gl_subset/winsys/present.h"
#include "gl_subset/winsys/refusal.h"

_Static_assert((int)SPANGL_MAX_SIZE == (int)IMAGE_MAX_SIZE, "the header states the limit");

enum { ALL_FLAGS = SPANGL_DEPTH | SPANGL_STENCIL | SPANGL_ACCUM | SPANGL_NO_ALPHA | SPANGL_ES };

static _Thread_local const char *last_error = "";

static bool require(bool condition, const char *otherwise) {
    if (!condition) {
        last_error = otherwise;
        refuse("%s", otherwise);
    }
    return condition;
}

const char *spangl_error(void) {
    return last_error;
}

static bool check_size(Extent size) {
    return require(extent_fits_surface(size), "the width and height must be from 1 to 16384");
}

static Client *find_client(const SpanglContext *context) {
    Client *client = offscreen_client(context);
    require(client, offscreen_absence(context));
    return client;
}

static Canvas *find_canvas(const SpanglContext *context) {
    Canvas *canvas = offscreen_canvas(context);
    require(canvas, offscreen_absence(context));
    return canvas;
}

static Config config_of(unsigned flags) {
    return (flags & SPANGL_DEPTH ? CONFIG_DEPTH : 0U) |
           (flags & SPANGL_STENCIL ? CONFIG_STENCIL : 0U) |
           (flags & SPANGL_ACCUM ? CONFIG_ACCUM : 0U) |
           (flags & SPANGL_NO_ALPHA ? 0U : CONFIG_ALPHA);
}

static Client *create_client(unsigned flags, const SpanglContext *share) {
    const ClientRequest request = {
        .api = flags & SPANGL_ES ? CLIENT_ES : CLIENT_GL,
        .major = 1,
        .config = config_of(flags),
        .share = share ? find_client(share) : NULL,
    };
    if (share && (!request.share || !require(request.share->api == request.api,
                                             "OpenGL and OpenGL ES contexts cannot share"))) {
        return NULL;
    }
    Client *client;
    const ClientStatus status = client_create(&request, &client);
    require(status == CLIENT_OK, status == CLIENT_NO_MEMORY
                                     ? REFUSAL_NO_MEMORY
                                     : "SPANGL_ISA or SPANGL_THREADS is not valid");
    return client;
}

SpanglContext *spangl_create_context(int width, int height, unsigned flags, SpanglContext *share) {
    refusal_begin(__func__);
    const Extent size = {width, height};
    if (!check_size(size) || !require(flags <= ALL_FLAGS, "a flag is unknown")) {
        return NULL;
    }
    HOLD_HANDLE_LOCK();
    Client *client = create_client(flags, share);
    if (!client) {
        return NULL;
    }
    Canvas *canvas = canvas_create_pbuffer(client->config, size, false, false);
    require(canvas, REFUSAL_NO_MEMORY);
    return offscreen_publish(client, canvas);
}

void spangl_destroy_context(SpanglContext *context) {
    offscreen_destroy(context);
}

bool spangl_make_current(SpanglContext *context) {
    refusal_begin(__func__);
    client_finish(); /* the slow part, which needs no lock */
    HOLD_HANDLE_LOCK();
    Canvas *canvas = context ? find_canvas(context) : NULL;
    if (context && !canvas) {
        return false;
    }
    client_make_current((Client *)context, canvas, canvas);
    return true;
}

SpanglContext *spangl_current_context(void) {
    return (SpanglContext *)client_current();
}

bool spangl_resize(SpanglContext *context, int width, int height) {
    refusal_begin(__func__);
    HOLD_HANDLE_LOCK();
    Canvas *canvas = find_canvas(context);
    const Extent size = {width, height};
    if (!canvas || !check_size(size) ||
        !require(canvas_reshape(canvas, canvas->config, size), REFUSAL_NO_MEMORY)) {
        return false;
    }
    present_follow_canvases();
    return true;
}

SpanglPixels spangl_pixels(SpanglContext *context) {
    refusal_begin(__func__);
    client_finish();
    HOLD_HANDLE_LOCK();
    const Canvas *canvas = find_canvas(context);
    if (!canvas) {
        return (SpanglPixels){0};
    }
    Image *image = canvas->surface->front;
    backend_claim(((Client *)context)->context->backend, image, ACCESS_WRITE);
    return (SpanglPixels){(uint8_t *)image->texels, image->shape.width, image->shape.height,
                          (size_t)image->row_stride * sizeof *image->texels};
}

SpanglFunction spangl_get_proc_address(const char *name) {
    return name ? dispatch_find(name) : NULL;
}

const char *spangl_dropped_call(void) {
    return current_context ? current_context->dispatch.dropped_call : NULL;
}

const char *spangl_version(void) {
    return SPANGL_VERSION;
}
