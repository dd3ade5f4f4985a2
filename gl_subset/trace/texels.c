#include "gl_subset/trace/texels.h"

enum { RED_BYTE = 0xff, ROW_ALIGNMENT = 4 };

TexelForm texel_form(PixelContent content, BaseFormat base) {
    static const TexelForm colors[] = {
        [BASE_ALPHA] = {GL_ALPHA, GL_UNSIGNED_BYTE, ALPHA_BYTE},
        [BASE_LUMINANCE] = {GL_LUMINANCE, GL_UNSIGNED_BYTE, RED_BYTE},
        [BASE_LUMINANCE_ALPHA] = {GL_LUMINANCE_ALPHA, GL_UNSIGNED_BYTE, RED_BYTE | ALPHA_BYTE},
        [BASE_INTENSITY] = {GL_LUMINANCE, GL_UNSIGNED_BYTE, RED_BYTE},
        [BASE_RGB] = {GL_RGB, GL_UNSIGNED_BYTE, RGB_BYTES},
        [BASE_RGBA] = {GL_RGBA, GL_UNSIGNED_BYTE, UINT32_MAX},
    };
    static const TexelForm others[] = {
        [CONTENT_STENCIL] = {GL_STENCIL_INDEX, GL_UNSIGNED_BYTE, STENCIL_MAX},
        [CONTENT_DEPTH] = {GL_DEPTH_COMPONENT, GL_UNSIGNED_INT, ~(uint32_t)STENCIL_MAX},
        [CONTENT_DEPTH_STENCIL] = {GL_DEPTH_STENCIL, GL_UNSIGNED_INT_24_8, UINT32_MAX},
    };
    return content == CONTENT_COLOR ? colors[base] : others[content];
}

bool texels_differ(const Trace *trace, const Context *context, Image *image, Image *twin,
                   uint32_t mask) {
    const ImageShape shape = image->shape;
    uint32_t difference = 0;
    backend_claim(context->backend, image, ACCESS_READ);
    backend_claim(trace->mirror->backend, twin, ACCESS_READ);
    for (int32_t row = 0; row < shape.height * shape.depth && !(difference & mask); row++) {
        const uint32_t *a = image_row(image, row % shape.height, row / shape.height);
        const uint32_t *b = image_row(twin, row % shape.height, row / shape.height);
        for (int32_t x = 0; x < shape.width; x++) {
            difference |= a[x] ^ b[x];
        }
    }
    return difference & mask;
}

/* A depth's high bits repeat, so that 24 ones become 32. */
static void copy_row(const uint32_t *texels, int32_t width, TexelForm form, uint8_t *out) {
    const bool is_depth = form.format == GL_DEPTH_COMPONENT;
    for (int32_t x = 0; x < width; x++) {
        const uint32_t texel = is_depth ? (texels[x] & form.mask) | texels[x] >> 24 : texels[x];
        for (uint32_t shift = 0; shift < 32; shift += 8) {
            if (is_depth || form.mask >> shift & 1) {
                *out++ = (uint8_t)(texel >> shift);
            }
        }
    }
}

void *texels_copy(Trace *trace, const Context *context, Image *image, TexelForm form) {
    const ImageShape shape = image->shape;
    const size_t each =
        form.type == GL_UNSIGNED_BYTE ? (size_t)__builtin_popcount(form.mask) / 8 : sizeof(GLuint);
    const size_t stride =
        ((size_t)shape.width * each + ROW_ALIGNMENT - 1) / ROW_ALIGNMENT * ROW_ALIGNMENT;
    const int32_t rows = shape.height * shape.depth;
    uint8_t *pixels = trace_allocate(trace, (size_t)rows, stride);
    backend_claim(context->backend, image, ACCESS_READ);
    for (int32_t row = 0; pixels && row < rows; row++) {
        copy_row(image_row(image, row % shape.height, row / shape.height), shape.width, form,
                 pixels + (size_t)row * stride);
    }
    return pixels;
}
