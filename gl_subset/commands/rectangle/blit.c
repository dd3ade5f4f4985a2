/* glBlitFramebuffer, as one rectangle for each kind of buffer. Pixels whose source lies outside the
 * read buffer stay as they are. */
#include "gl_subset/commands/rectangle/blit.h"

#include <math.h>

#include "backend/scalar.h"
#include "gl_subset/commands/fragment/fragment.h"
#include "gl_subset/commands/framebuffer/selection.h"
#include "gl_subset/commands/framebuffer/source.h"
#include "gl_subset/commands/rectangle/raw_copy.h"
#include "gl_subset/context/calls.h"

/* The pixels that are written, and those that are read. */
typedef struct ClippedBlit {
    Box window, needed;
} ClippedBlit;

static RawCopy copy_from(const Blit *blit, ClippedBlit part, TexelPlace source) {
    return (RawCopy){part.window, source.image,
                     stretch_source(blit->stretch, part.window, source.x - part.needed.x0,
                                    source.y - part.needed.y0)};
}

/* A source that is also drawn to, or a slice that no 2D sampler reaches, is copied first. */
static void blit_color(Context *context, const Blit *blit, ClippedBlit part) {
    const Attachment *to = blit->to->target.color;
    const Image *from = blit->from->target.color[0].image;
    const bool overlaps = (from == to[0].image || from == to[1].image) &&
                          !box_is_empty(box_intersect(part.window, part.needed));
    const bool copied = overlaps || from->shape.dimensions == 3;
    const TexelPlace source =
        source_acquire(context, blit->from, part.needed, CONTENT_COLOR, copied ? from : NULL);
    if (source.image) {
        raw_copy_color(context, copy_from(blit, part, source), &blit->to->target, blit->color_mask,
                       blit->filter);
        image_release(source.image);
    }
}

static void blit_depth_stencil(Context *context, const Blit *blit, ClippedBlit part,
                               PixelContent content) {
    const Attachment to = buffers_find(blit->to, content);
    const TexelPlace source = source_acquire(context, blit->from, part.needed, content, to.image);
    if (source.image) {
        raw_copy_depth_stencil(context, copy_from(blit, part, source), to, content);
        image_release(source.image);
    }
}

static bool is_packed(const Buffers *buffers) {
    return buffers->target.depth.image == buffers->target.stencil.image;
}

static const struct {
    GLbitfield bit;
    PixelContent content;
    uint32_t moved;
} kinds[] = {
    {GL_COLOR_BUFFER_BIT, CONTENT_COLOR, MOVES_COLOR},
    {GL_DEPTH_BUFFER_BIT, CONTENT_DEPTH, MOVES_DEPTH},
    {GL_STENCIL_BUFFER_BIT, CONTENT_STENCIL, MOVES_STENCIL},
};

static GLbitfield present_buffers(const Buffers *buffers) {
    GLbitfield mask = 0;
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++) {
        mask |= buffers_find(buffers, kinds[i].content).image ? kinds[i].bit : 0;
    }
    return mask;
}

static Box common_extent(const Buffers *buffers, GLbitfield mask) {
    Box extent = {0, 0, IMAGE_MAX_SIZE, IMAGE_MAX_SIZE};
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++) {
        if (mask & kinds[i].bit) {
            extent = box_intersect(extent, buffers_extent(buffers, kinds[i].content));
        }
    }
    return extent;
}

void blit_buffers(Context *context, const Blit *blit, GLbitfield mask) {
    mask &= present_buffers(blit->from) & present_buffers(blit->to);
    const Box readable = common_extent(blit->from, mask);
    const Box writable = common_extent(blit->to, mask);
    const Box window = stretch_covered(blit->stretch, box_intersect(blit->source, readable),
                                       fragment_scissor(context, writable.x1, writable.y1));
    if (box_is_empty(window)) {
        return;
    }
    const ClippedBlit part = {window, stretch_needed(blit->stretch, readable, window, 1)};
    const GLbitfield both = GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT;
    if (mask & GL_COLOR_BUFFER_BIT) {
        blit_color(context, blit, part);
    }
    if ((mask & both) == both && is_packed(blit->from) && is_packed(blit->to)) {
        blit_depth_stencil(context, blit, part, CONTENT_DEPTH_STENCIL);
        return;
    }
    if (mask & GL_DEPTH_BUFFER_BIT) {
        blit_depth_stencil(context, blit, part, CONTENT_DEPTH);
    }
    if (mask & GL_STENCIL_BUFFER_BIT) {
        blit_depth_stencil(context, blit, part, CONTENT_STENCIL);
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

/* Formats that state a size must state the same one, though all are stored alike. A base format
 * and a window leave the size to the implementation. */
static bool formats_match(GLenum a, GLenum b, GLenum packed_size) {
    const GLenum names[] = {a == GL_DEPTH24_STENCIL8 ? packed_size : a,
                            b == GL_DEPTH24_STENCIL8 ? packed_size : b};
    return !a || !b || names[0] == names[1] || internal_format_find(a)->class == FORMAT_BASE ||
           internal_format_find(b)->class == FORMAT_BASE;
}

static bool check_formats(Context *context, const Buffers *from, const Buffers *to,
                          GLbitfield mask) {
    if ((mask & GL_DEPTH_BUFFER_BIT &&
         !formats_match(from->depth_format, to->depth_format, GL_DEPTH_COMPONENT24)) ||
        (mask & GL_STENCIL_BUFFER_BIT &&
         !formats_match(from->stencil_format, to->stencil_format, GL_STENCIL_INDEX8))) {
        context_error(context, GL_INVALID_OPERATION, "the depth or stencil formats differ");
        return false;
    }
    return true;
}

static StretchAxis axis_between(double from0, double from1, double to0, double to1) {
    const double zoom = (to1 - to0) / (from1 - from0);
    return (StretchAxis){to0 - zoom * from0, zoom};
}

static void tell_blit(Context *context, BufferBlit blit, const Buffers *from, const Buffers *to,
                      GLbitfield mask) {
    mask &= present_buffers(from) & present_buffers(to);
    const Box writable = common_extent(to, mask);
    blit.bounds = fragment_scissor(context, writable.x1, writable.y1);
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++) {
        blit.buffers |= mask & kinds[i].bit ? kinds[i].moved : 0;
    }
    context->backend->watcher->blit(context->backend->watcher, &blit);
}

void gl_blit_framebuffer(Context *context, GLint x0, GLint y0, GLint x1, GLint y1, GLint to_x0,
                         GLint to_y0, GLint to_x1, GLint to_y1, GLbitfield mask, GLenum filter) {
    const Buffers *to =
        check_arguments(context, mask, filter) ? framebuffer_prepare(context) : NULL;
    const Buffers *from = to ? framebuffer_prepare_read(context) : NULL;
    if (!from || !check_formats(context, from, to, mask) || x0 == x1 || y0 == y1 ||
        context->render_mode.mode != GL_RENDER) {
        return;
    }
    const Stretch stretch = {axis_between(x0, x1, to_x0, to_x1),
                             axis_between(y0, y1, to_y0, to_y1)};
    const bool keeps_size = fabs(stretch.x.zoom) == 1 && fabs(stretch.y.zoom) == 1;
    const Blit blit = {
        from,
        to,
        {min_int(x0, x1), min_int(y0, y1), max_int(x0, x1), max_int(y0, y1)},
        stretch,
        filter == GL_LINEAR && !keeps_size ? FILTER_LINEAR : FILTER_NEAREST,
        to->color_mask,
    };
    if (context->backend->watcher) {
        const BufferBlit told = {from->target,
                                 to->target,
                                 {x0, y0, x1, y1},
                                 {to_x0, to_y0, to_x1, to_y1},
                                 .color_mask = blit.color_mask,
                                 blit.filter};
        tell_blit(context, told, from, to, mask);
    } else {
        blit_buffers(context, &blit, mask);
    }
}

void gl_blit_framebuffer_ext(Context *context, GLint x0, GLint y0, GLint x1, GLint y1, GLint to_x0,
                             GLint to_y0, GLint to_x1, GLint to_y1, GLbitfield mask,
                             GLenum filter) {
    gl_blit_framebuffer(context, x0, y0, x1, y1, to_x0, to_y0, to_x1, to_y1, mask, filter);
}
