#include "gl_subset/winsys/canvas.h"

#include <stdlib.h>

static int32_t limit_length(int32_t length) {
    return length < IMAGE_MAX_SIZE ? length : IMAGE_MAX_SIZE;
}

static int32_t surface_length(int32_t length) {
    return length > 0 ? limit_length(length) : 1;
}

static void destroy_presenter(Presenter *presenter) {
    if (presenter && presenter->destroy) {
        presenter->destroy(presenter);
    }
}

static void destroy_canvas(Handle *handle) {
    Canvas *canvas = (Canvas *)handle;
    destroy_presenter(canvas->presenter);
    surface_release(canvas->surface);
    free(canvas);
}

bool canvas_resize(Canvas *canvas, Extent size) {
    HOLD_HANDLE_LOCK();
    if (canvas->surface && extent_equals(canvas->size, size)) {
        return true;
    }
    Surface *surface = surface_create(config_format(canvas->config), surface_length(size.width),
                                      surface_length(size.height));
    if (!surface) {
        return false;
    }
    surface_release(canvas->surface);
    canvas->surface = surface;
    canvas->size = size;
    return true;
}

Canvas *canvas_create(CanvasType type, Config config, Extent size, Presenter *presenter) {
    Canvas *canvas = malloc(sizeof *canvas);
    if (!canvas) {
        destroy_presenter(presenter);
        return NULL;
    }
    *canvas = (Canvas){
        .handle = handle_make(HANDLE_CANVAS, destroy_canvas),
        .type = type,
        .config = config,
        .presenter = presenter,
    };
    if (!canvas_resize(canvas, size)) {
        destroy_canvas(&canvas->handle);
        return NULL;
    }
    return canvas;
}

Canvas *canvas_create_pbuffer(Config config, Extent size, bool largest) {
    const Extent limited = {limit_length(size.width), limit_length(size.height)};
    if (!largest && !extent_equals(limited, size)) {
        return NULL;
    }
    Canvas *canvas = canvas_create(CANVAS_PBUFFER, config, limited, NULL);
    if (canvas) {
        canvas->largest_pbuffer = largest;
    }
    return canvas;
}

bool canvas_follow_window(Canvas *canvas) {
    Presenter *presenter = canvas->presenter;
    if (!presenter || !presenter->measure || atomic_exchange(&canvas->presenting, true)) {
        return true;
    }
    Extent size = canvas->size;
    const bool exists = presenter->measure(presenter, &size);
    canvas_resize(canvas, size);
    canvas->presenting = false;
    return exists || canvas->type != CANVAS_WINDOW;
}

void canvas_show(Canvas *canvas, const Image *image) {
    if (canvas->presenter && !atomic_exchange(&canvas->presenting, true)) {
        canvas->presenter->show(canvas->presenter, image);
        canvas->presenting = false;
    }
}
