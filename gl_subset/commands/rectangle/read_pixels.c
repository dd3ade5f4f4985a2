/* glReadPixels (section 4.3.2). What lies outside the read buffer is left as it was. */
#include "gl_subset/commands/framebuffer/selection.h"
#include "gl_subset/commands/framebuffer/source.h"
#include "gl_subset/commands/image/derivations.h"
#include "gl_subset/commands/pixel/client.h"
#include "gl_subset/context/calls.h"
#include "gl_subset/pixel/box.h"
#include "gl_subset/pixel/transfer/pack.h"

/* OpenGL ES takes one pair besides the implementation's choice, and here they are the same. */
static bool check_format(Context *context, GLenum format, GLenum type) {
    if (context->api == API_ES && (format != GL_RGBA || type != GL_UNSIGNED_BYTE)) {
        context_error(context, GL_INVALID_OPERATION,
                      "OpenGL ES reads GL_RGBA and GL_UNSIGNED_BYTE alone");
        return false;
    }
    if (format == GL_COLOR_INDEX) {
        context_error(context, GL_INVALID_OPERATION, "the framebuffer holds no colour indices");
        return false;
    }
    return true;
}

void gl_read_pixels(Context *context, GLint x, GLint y, GLsizei width, GLsizei height,
                    GLenum format, GLenum type, void *pixels) {
    const PixelRectangle rectangle = {format, type, width, height, 1, false};
    ClientPixels whole;
    if (!client_describe(context, rectangle, &whole) || !check_format(context, format, type)) {
        return;
    }
    const PixelContent content = whole.layout.content;
    const Buffers *buffers = framebuffer_prepare_read(context);
    if (!buffers || !buffers_check(context, buffers, content) ||
        !client_locate_destination(context, rectangle, pixels, &whole)) {
        return;
    }
    const Box kept = clip_to_extent(x, y, width, height, buffers_extent(buffers, content));
    const TexelPlace source =
        whole.first && !box_is_empty(kept)
            ? source_acquire(context, buffers, box_offset(kept, x, y), content, NULL)
            : (TexelPlace){0};
    if (source.image) {
        const ClientPixels part = client_pixels_part(whole, kept, 0);
        pack_buffer_pixels(context->kernels, &context->pixels, source, &part);
        image_release(source.image);
    }
    tell_read(context, (BufferPart){buffers, content, x, y, width, height}, &whole);
}
