#include "gl_subset/surface.h"

#include <stdlib.h>

static void make_opaque(Image *image) {
    for (int32_t y = 0; y < image->shape.height; y++) {
        uint32_t *row = image_row(image, y, 0);
        for (int32_t x = 0; x < image->shape.width; x++) {
            row[x] = pack_rgba(0, 0, 0, UINT8_MAX);
        }
    }
}

static Image *create_color_buffer(SurfaceFormat format, int32_t width, int32_t height) {
    Image *image = image_create_2d(width, height);
    if (image && !format.alpha) {
        make_opaque(image);
    }
    return image;
}

static void release_buffers(const Surface *surface) {
    image_release(surface->front);
    image_release(surface->back);
    image_release(surface->depth_stencil);
    free(surface->accum);
}

bool surface_resize(Surface *surface, int32_t width, int32_t height) {
    const SurfaceFormat format = surface->format;
    const bool has_depth_stencil = format.depth || format.stencil;
    const Surface fresh = {
        .front = create_color_buffer(format, width, height),
        .back = format.double_buffered ? create_color_buffer(format, width, height) : NULL,
        .depth_stencil = has_depth_stencil ? image_create_2d(width, height) : NULL,
    };
    if (!fresh.front || (format.double_buffered && !fresh.back) ||
        (has_depth_stencil && !fresh.depth_stencil)) {
        release_buffers(&fresh);
        return false;
    }
    release_buffers(surface);
    surface->width = width;
    surface->height = height;
    surface->front = fresh.front;
    surface->back = fresh.back;
    surface->depth_stencil = fresh.depth_stencil;
    surface->accum = NULL;
    return true;
}

Surface *surface_create(SurfaceFormat format, int32_t width, int32_t height) {
    Surface *surface = calloc(1, sizeof *surface);
    if (!surface) {
        return NULL;
    }
    surface->format = format;
    atomic_init(&surface->references, 1);
    if (!surface_resize(surface, width, height)) {
        free(surface);
        return NULL;
    }
    return surface;
}

Surface *surface_retain(Surface *surface) {
    if (surface) {
        atomic_fetch_add_explicit(&surface->references, 1, memory_order_relaxed);
    }
    return surface;
}

void surface_release(Surface *surface) {
    if (surface && atomic_fetch_sub(&surface->references, 1) == 1) {
        release_buffers(surface);
        free(surface);
    }
}

float *surface_accum(Surface *surface) {
    if (surface->format.accum && !surface->accum) {
        const size_t pixels = (size_t)surface->width * (size_t)surface->height;
        surface->accum = calloc(pixels, 4 * sizeof *surface->accum);
    }
    return surface->accum;
}
