#include "gl_subset/object/surface.h"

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

Surface *surface_create(SurfaceFormat format, int32_t width, int32_t height) {
    Surface *surface = malloc(sizeof *surface);
    if (!surface) {
        return NULL;
    }
    const bool has_depth_stencil = format.depth || format.stencil;
    *surface = (Surface){
        .format = format,
        .width = width,
        .height = height,
        .front = create_color_buffer(format, width, height),
        .back = format.double_buffered ? create_color_buffer(format, width, height) : NULL,
        .depth_stencil = has_depth_stencil ? image_create_2d(width, height) : NULL,
        .references = 1,
    };
    if (!surface->front || (format.double_buffered && !surface->back) ||
        (has_depth_stencil && !surface->depth_stencil)) {
        surface_release(surface);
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
        image_release(surface->front);
        image_release(surface->back);
        image_release(surface->depth_stencil);
        free(surface->accum);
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
