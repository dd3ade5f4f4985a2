#include "gl_subset/commands/framebuffer/window.h"

bool window_knows(GLenum name) {
    return name >= GL_FRONT_LEFT && name <= GL_AUX3;
}

uint32_t window_color_buffers(const Surface *surface, GLenum name) {
    if (!surface) {
        return 0;
    }
    const uint32_t back = surface->back ? WINDOW_BACK : WINDOW_FRONT;
    switch (name) {
    case GL_FRONT:
    case GL_FRONT_LEFT:
        return WINDOW_FRONT;
    case INITIAL_BUFFER:
        return back;
    case GL_BACK:
    case GL_BACK_LEFT:
        return surface->format.front_only ? 0 : back;
    case GL_LEFT:
    case GL_FRONT_AND_BACK:
        return WINDOW_FRONT | back;
    default:
        return 0;
    }
}

const InternalFormat *window_format(const Surface *surface, GLenum name) {
    if (window_color_buffers(surface, name)) {
        return internal_format_find(surface->format.alpha ? GL_RGBA : GL_RGB);
    }
    if (surface && name == GL_DEPTH && surface->format.depth) {
        return internal_format_find(GL_DEPTH_COMPONENT);
    }
    if (surface && name == GL_STENCIL && surface->format.stencil) {
        return internal_format_find(GL_STENCIL_INDEX);
    }
    return NULL;
}

Buffers window_buffers(const Surface *surface, GLenum name) {
    const uint32_t named = window_color_buffers(surface, name);
    Buffers buffers = {
        .target.depth.image = surface->format.depth ? surface->depth_stencil : NULL,
        .target.stencil.image = surface->format.stencil ? surface->depth_stencil : NULL,
        .target.is_window = true,
        .width = surface->width,
        .height = surface->height,
        .color_mask = RGB_BYTES | (surface->format.alpha ? ALPHA_BYTE : 0),
    };
    Attachment *next = buffers.target.color;
    if (named & WINDOW_FRONT) {
        (next++)->image = surface->front;
    }
    if (named & WINDOW_BACK) {
        next->image = surface->back;
    }
    return buffers;
}
