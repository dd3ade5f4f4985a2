/* glReadPixels (section 4.3.2). What lies outside the read buffer is left as it was. */
#include "gl_subset/context.h"
#include "gl_subset/framebuffer/source.h"
#include "gl_subset/pixel/client.h"
#include "gl_subset/pixel/pack.h"

void gl_read_pixels(Context *context, GLint x, GLint y, GLsizei width, GLsizei height,
                    GLenum format, GLenum type, void *pixels) {
    const PixelRectangle rectangle = {format, type, width, height, 1, false};
    ClientPixels whole;
    if (!client_describe(context, rectangle, &whole)) {
        return;
    }
    const PixelContent content = whole.layout.content;
    if (content == CONTENT_COLOR_INDEX) {
        context_error(context, GL_INVALID_OPERATION, "the framebuffer holds no colour indices");
        return;
    }
    const Buffers *buffers = framebuffer_prepare_read(context);
    if (!buffers || !buffers_check(context, buffers, content) ||
        !client_locate_destination(context, rectangle, pixels, &whole)) {
        return;
    }
    const Box kept = clip_rectangle(x, y, width, height, buffers->width, buffers->height);
    if (!whole.first || box_is_empty(kept)) {
        return;
    }
    const TexelPlace source =
        source_acquire(context, buffers, box_offset(kept, x, y), content, NULL);
    if (source.image) {
        const ClientPixels part = client_pixels_part(whole, kept, 0);
        pack_buffer_pixels(&context->pixels, source, &part);
        image_release(source.image);
    }
}
