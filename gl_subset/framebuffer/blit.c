/* glBlitFramebuffer, as one rectangle for each kind of buffer. Only the scissor test applies, and
 * pixels whose source lies outside the read buffer stay as they are. */
#include "gl_subset/context.h"
#include "gl_subset/framebuffer/raw_copy.h"
#include "gl_subset/framebuffer/source.h"
#include "gl_subset/pixel/stretch.h"
#include "raster/scalar.h"

typedef struct Blit {
    const Buffers *from, *to;
    Stretch stretch;
    Box window, needed; /* the pixels that are written, and those that are read */
    Filter filter;
} Blit;

static RawCopy copy_from(const Blit *blit, TexelPlace source) {
    return (RawCopy){blit->window, source.image,
                     stretch_source(blit->stretch, blit->window, source.x - blit->needed.x0,
                                    source.y - blit->needed.y0)};
}

/* The source is copied first where it is also drawn to, or is a slice that no 2D sampler reaches.
 */
static void blit_color(Context *context, const Blit *blit) {
    const Attachment *to = blit->to->target.color;
    const Image *from = blit->from->target.color[0].image;
    if (!from || !to[0].image) {
        return;
    }
    const bool copied = from == to[0].image || from == to[1].image || from->shape.dimensions == 3;
    const TexelPlace source =
        source_acquire(context, blit->from, blit->needed, CONTENT_COLOR, copied ? from : NULL);
    if (source.image) {
        raw_copy_color(context, copy_from(blit, source), &blit->to->target, blit->to->color_mask,
                       blit->filter);
        image_release(source.image);
    }
}

static void blit_depth_stencil(Context *context, const Blit *blit, PixelContent content) {
    const Attachment to = buffers_find(blit->to, content);
    if (!to.image || !buffers_find(blit->from, content).image) {
        return;
    }
    const TexelPlace source = source_acquire(context, blit->from, blit->needed, content, to.image);
    if (source.image) {
        raw_copy_depth_stencil(context, copy_from(blit, source), to, content);
        image_release(source.image);
    }
}

static bool is_packed(const Buffers *buffers) {
    return buffers->target.depth.image == buffers->target.stencil.image;
}

static void blit_buffers(Context *context, const Blit *blit, GLbitfield mask) {
    const GLbitfield both = GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT;
    if (mask & GL_COLOR_BUFFER_BIT) {
        blit_color(context, blit);
    }
    if ((mask & both) == both && is_packed(blit->from) && is_packed(blit->to)) {
        blit_depth_stencil(context, blit, CONTENT_DEPTH_STENCIL);
        return;
    }
    if (mask & GL_DEPTH_BUFFER_BIT) {
        blit_depth_stencil(context, blit, CONTENT_DEPTH);
    }
    if (mask & GL_STENCIL_BUFFER_BIT) {
        blit_depth_stencil(context, blit, CONTENT_STENCIL);
    }
}

static bool check_arguments(Context *context, GLbitfield mask, GLenum filter) {
    const GLbitfield unfiltered = GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT;
    if (filter != GL_NEAREST && filter != GL_LINEAR) {
        context_bad_enum(context, "filter", filter);
    } else if (mask & ~(GL_COLOR_BUFFER_BIT | unfiltered)) {
        context_error(context, GL_INVALID_VALUE, "the mask 0x%X names no buffer", mask);
    } else if (filter == GL_LINEAR && mask & unfiltered) {
        context_error(context, GL_INVALID_OPERATION, "depth and stencil cannot be filtered");
    } else {
        return true;
    }
    return false;
}

static StretchAxis axis_between(double from0, double from1, double to0, double to1) {
    const double zoom = (to1 - to0) / (from1 - from0);
    return (StretchAxis){to0 - zoom * from0, zoom};
}

void gl_blit_framebuffer(Context *context, GLint x0, GLint y0, GLint x1, GLint y1, GLint to_x0,
                         GLint to_y0, GLint to_x1, GLint to_y1, GLbitfield mask, GLenum filter) {
    Blit blit = {.filter = filter == GL_LINEAR ? FILTER_LINEAR : FILTER_NEAREST};
    blit.to = check_arguments(context, mask, filter) ? framebuffer_prepare(context) : NULL;
    blit.from = blit.to ? framebuffer_prepare_read(context) : NULL;
    if (!blit.from || x0 == x1 || y0 == y1) {
        return;
    }
    const Box readable = {0, 0, blit.from->width, blit.from->height};
    const Box source = {min_int(x0, x1), min_int(y0, y1), max_int(x0, x1), max_int(y0, y1)};
    blit.stretch =
        (Stretch){axis_between(x0, x1, to_x0, to_x1), axis_between(y0, y1, to_y0, to_y1)};
    blit.window = stretch_covered(blit.stretch, box_intersect(source, readable),
                                  fragment_scissor(context, blit.to->width, blit.to->height));
    if (!box_is_empty(blit.window)) {
        blit.needed = stretch_needed(blit.stretch, readable, blit.window, 1);
        blit_buffers(context, &blit, mask);
    }
}
