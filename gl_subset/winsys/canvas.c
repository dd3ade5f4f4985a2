#include "gl_subset/winsys/canvas.h"

#include <stdlib.h>

#include "gl_subset/trace/tracer.h"

static int32_t limit_length(int32_t length) {
    return length < IMAGE_MAX_SIZE ? length : IMAGE_MAX_SIZE;
}

static int32_t surface_length(int32_t length) {
    return length > 0 ? limit_length(length) : 1;
}

static void destroy_presenter(Presenter *presenter) {
    if (presenter) {
        presenter->destroy(presenter);
    }
}

static void destroy_canvas(Handle *handle) {
    Canvas *canvas = (Canvas *)handle;
    destroy_presenter(canvas->presenter);
    surface_release(canvas->surface);
    free(canvas);
}

bool canvas_reshape(Canvas *canvas, Config config, Extent size) {
    HOLD_HANDLE_LOCK();
    if (canvas->surface && canvas->config == config && extent_equals(canvas->size, size)) {
        return true;
    }
    SurfaceFormat format = config_format(config);
    format.front_only = !format.double_buffered && !canvas->back_only;
    Surface *surface =
        surface_create(format, surface_length(size.width), surface_length(size.height));
    if (!surface) {
        return false;
    }
    surface_release(canvas->surface);
    canvas->surface = surface;
    canvas->config = config;
    canvas->size = size;
    return true;
}

static Canvas *create(Canvas settings) {
    Canvas *canvas = malloc(sizeof *canvas);
    if (!canvas) {
        destroy_presenter(settings.presenter);
        return NULL;
    }
    *canvas = settings;
    canvas->handle = handle_make(HANDLE_CANVAS, destroy_canvas);
    if (!canvas_reshape(canvas, settings.config, settings.size)) {
        destroy_canvas(&canvas->handle);
        return NULL;
    }
    return canvas;
}

Canvas *canvas_create(CanvasType type, Config config, Extent size, Presenter *presenter) {
    return create((Canvas){.type = type, .config = config, .size = size, .presenter = presenter});
}

Canvas *canvas_create_pbuffer(Config config, Extent size, bool largest, bool back_only) {
    Canvas settings = {
        .type = CANVAS_PBUFFER,
        .config = config,
        .back_only = back_only,
        .size = {limit_length(size.width), limit_length(size.height)},
        .largest_pbuffer = largest,
    };
    Canvas *canvas = largest || extent_equals(settings.size, size) ? create(settings) : NULL;
    while (largest && !canvas && (settings.size.width > 1 || settings.size.height > 1)) {
        settings.size.width -= settings.size.width / 2;
        settings.size.height -= settings.size.height / 2;
        canvas = create(settings);
    }
    return canvas;
}

static bool claim_presenter(Canvas *canvas) {
    return canvas->presenter && !atomic_exchange(&canvas->presenting, true);
}

void canvas_show(Canvas *canvas, const Image *image) {
    if (claim_presenter(canvas)) {
        canvas->presenter->show(canvas->presenter, image);
        canvas->fetch_is_asked = false;
        canvas->presenting = false;
    }
}

/* What comes from the place need not be shown there. */
void canvas_fetch(Canvas *canvas, Image *front) {
    if (claim_presenter(canvas)) {
        const bool was_unseen = front->is_unseen;
        canvas->presenter->fetch(canvas->presenter, front,
                                 atomic_exchange(&canvas->fetch_is_asked, false));
        image_changed(front);
        tracer_doubt_windows();
        front->is_unseen = was_unseen;
        canvas->presenting = false;
    }
}

bool canvas_measure(Canvas *canvas, Extent *size) {
    if (!claim_presenter(canvas)) {
        return true;
    }
    const bool exists = canvas->presenter->measure(canvas->presenter, size);
    canvas->presenting = false;
    return exists;
}

bool canvas_has_news(Canvas *canvas) {
    if (canvas->type != CANVAS_WINDOW || !claim_presenter(canvas)) {
        return false;
    }
    const bool has_news = canvas->presenter->has_news(canvas->presenter);
    canvas->presenting = false;
    return has_news;
}
