/* glDrawPixels and glCopyPixels (sections 3.6.4 and 4.3.3). The part of a rectangle that can be
 * seen becomes an image, which the back end reads as it draws the rectangle's fragments. */
#include <math.h>

#include "backend/scalar.h"
#include "gl_subset/commands/draw/draw.h"
#include "gl_subset/commands/draw/raster_position.h"
#include "gl_subset/commands/fragment/fragment.h"
#include "gl_subset/commands/framebuffer/selection.h"
#include "gl_subset/commands/framebuffer/source.h"
#include "gl_subset/commands/image/allocate.h"
#include "gl_subset/commands/image/derivations.h"
#include "gl_subset/commands/pixel/client.h"
#include "gl_subset/commands/rectangle/blit.h"
#include "gl_subset/commands/rectangle/raw_copy.h"
#include "gl_subset/context/calls.h"
#include "gl_subset/pixel/transfer/transfer.h"
#include "gl_subset/pixel/transfer/unpack.h"

/* Half a subpixel down puts no pixel centre on an edge, and changes no centre's side of one that
 * the subpixel grid holds. Without zoom, whole pixels do the same. */
static StretchAxis zoom_axis(float position, float zoom, double skipped) {
    const double snapped = snap_to_subpixel(position);
    const double origin =
        fabsf(zoom) == 1.0f ? ceil(snapped - 0.5) : snapped - 0.5 / (1 << SUBPIXEL_BITS);
    return (StretchAxis){origin + zoom * skipped, zoom};
}

/* For pixels that start `x` and `y` into the call's rectangle. */
static Stretch current_stretch(const Context *context, double x, double y) {
    const Vec4 position = context->raster_position.window;
    const PixelTransfer *transfer = &context->pixels.transfer;
    return (Stretch){zoom_axis(position[0], transfer->zoom_x, x),
                     zoom_axis(position[1], transfer->zoom_y, y)};
}

static AuxiliaryKind auxiliary_kind(PixelContent content) {
    if (content_has_stencil(content)) {
        return AUXILIARY_COPY;
    }
    return content == CONTENT_DEPTH ? AUXILIARY_DEPTH : AUXILIARY_COLOR;
}

static PixelDraw draw_of_content(PixelContent content, Image *image) {
    return (PixelDraw){auxiliary_kind(content), image,
                       .copies_depth = content == CONTENT_DEPTH_STENCIL,
                       .copies_stencil = content_has_stencil(content)};
}

static uint32_t written_colors(const Context *context, const Buffers *buffers) {
    return fragment_color_mask(context) & buffers->color_mask;
}

static void draw_tile(Context *context, const Buffers *buffers, const ClientPixels *pixels,
                      Stretch stretch, Box tile, Box bounds) {
    const Box window = stretch_covered(stretch, tile, bounds);
    if (box_is_empty(window)) {
        return;
    }
    const int32_t width = box_width(tile);
    const int32_t height = box_height(tile);
    const bool shared =
        fabs(stretch.x.zoom) == 1 && fabs(stretch.y.zoom) == 1 && suits_atlas(width, height);
    const TexelPlace place =
        (shared ? allocate_in_atlas : allocate_scratch)(context, width, height);
    if (!place.image) {
        return;
    }
    const ClientPixels part = client_pixels_part(*pixels, tile, 0);
    unpack_pixels(context->kernels, &context->pixels, &part, place, BASE_RGBA);
    PixelDraw draw = draw_of_content(pixels->layout.content, place.image);
    draw.window = float_box(window);
    draw.source = stretch_source(stretch, window, place.x - tile.x0, place.y - tile.y0);
    if (!shared && draw.kind == AUXILIARY_COLOR && fragments_are_raw(context) &&
        window.x1 <= buffers->width && window.y1 <= buffers->height) {
        raw_copy_color(context, (RawCopy){window, draw.image, draw.source}, &buffers->target,
                       written_colors(context, buffers), FILTER_NEAREST);
    } else {
        draw_pixels(context, &draw);
    }
}

/* Only a zoom below 1 can show more pixels than one image holds. */
static void draw_zoomed(Context *context, const Buffers *buffers, const ClientPixels *pixels,
                        Stretch stretch) {
    const Box bounds = fragment_scissor(context, buffers->width, buffers->height);
    const Box whole = {0, 0, pixels->width, pixels->height};
    const Box window = stretch_covered(stretch, whole, bounds);
    if (box_is_empty(window)) {
        return;
    }
    const Box needed = stretch_needed(stretch, whole, window, 0);
    for (Box tile = needed; tile.y0 < needed.y1; tile.y0 = tile.y1) {
        tile.y1 = tile.y0 + min_int(needed.y1 - tile.y0, IMAGE_MAX_SIZE);
        for (tile.x0 = needed.x0; tile.x0 < needed.x1; tile.x0 = tile.x1) {
            tile.x1 = tile.x0 + min_int(needed.x1 - tile.x0, IMAGE_MAX_SIZE);
            draw_tile(context, buffers, pixels, stretch, tile, window);
        }
    }
}

/* `pixels` are the groups that the field gives, or NULL if it gives none. `copied` is where they
 * come from, or NULL for a client's. */
static void draw_as_field(Context *context, const ClientPixels *pixels, const BufferPart *copied,
                          PixelContent content, PixelField field) {
    const TexelPlace place =
        allocate_scratch(context, pixels ? pixels->width : 1, pixels ? pixels->height : 1);
    if (!place.image) {
        return;
    }
    if (pixels) {
        unpack_pixels(context->kernels, &context->pixels, pixels, place, BASE_RGBA);
    }
    if (copied) {
        tell_copied(context, *copied, place);
    } else if (pixels) {
        tell_unpacked(context, pixels, place);
    }
    field.image_x = place.x - field.given.x0;
    field.image_y = place.y - field.given.y0;
    field.zoom[0] = context->pixels.transfer.zoom_x;
    field.zoom[1] = context->pixels.transfer.zoom_y;
    PixelDraw draw = draw_of_content(content, place.image);
    draw.field = &field;
    draw_pixels(context, &draw);
}

/* Colours and depths make fragments, which need no buffer. Stencil indices do (section 4.3.1). */
static const Buffers *prepare_destination(Context *context, PixelContent content) {
    const Buffers *buffers = framebuffer_prepare(context);
    return buffers && (!content_has_stencil(content) || buffers_check(context, buffers, content))
               ? buffers
               : NULL;
}

void gl_draw_pixels(Context *context, GLsizei width, GLsizei height, GLenum format, GLenum type,
                    const void *pointer) {
    const PixelRectangle rectangle = {format, type, width, height, 1, false};
    ClientPixels pixels;
    if (!client_describe(context, rectangle, &pixels)) {
        return;
    }
    const Buffers *buffers = prepare_destination(context, pixels.layout.content);
    if (!buffers || !client_locate_source(context, rectangle, pointer, &pixels) ||
        !raster_position_draws(context, GL_DRAW_PIXEL_TOKEN) || !pixels.first) {
        return;
    }
    if (wants_pixel_field(context, width, height)) {
        draw_as_field(context, &pixels, NULL, pixels.layout.content,
                      (PixelField){width, height, {0, 0, width, height}});
    } else {
        draw_zoomed(context, buffers, &pixels, current_stretch(context, 0, 0));
    }
}

static bool find_copied_content(Context *context, GLenum type, PixelContent *content) {
    static const GLenum types[] = {[CONTENT_COLOR] = GL_COLOR,
                                   [CONTENT_STENCIL] = GL_STENCIL,
                                   [CONTENT_DEPTH] = GL_DEPTH,
                                   [CONTENT_DEPTH_STENCIL] = GL_DEPTH_STENCIL};
    for (size_t i = 0; type != GL_NONE && i < sizeof types / sizeof *types; i++) {
        if (types[i] == type) {
            *content = (PixelContent)i;
            return true;
        }
    }
    context_bad_enum(context, "type of pixels to copy", type);
    return false;
}

/* `stretch` counts from the box's corner. */
static void copy_box(Context *context, const Buffers *from, const Buffers *to, Box box,
                     Stretch stretch, PixelContent content) {
    if (content == CONTENT_COLOR && !transfer_changes(&context->pixels, content) &&
        fragments_are_raw(context)) {
        stretch.x.origin -= stretch.x.zoom * box.x0;
        stretch.y.origin -= stretch.y.zoom * box.y0;
        const Blit blit = {from, to, box, stretch, FILTER_NEAREST, written_colors(context, to)};
        blit_buffers(context, &blit, GL_COLOR_BUFFER_BIT);
        return;
    }
    const TexelPlace source = source_acquire(context, from, box, content, NULL);
    if (source.image) {
        const ClientPixels pixels =
            client_pixels_at(source, box_width(box), box_height(box), content);
        draw_zoomed(context, to, &pixels, stretch);
        image_release(source.image);
    }
}

/* The field's corner is at (x, y) in the read buffer. */
static void copy_as_field(Context *context, const Buffers *from, int32_t x, int32_t y,
                          PixelContent content, PixelField field) {
    if (box_is_empty(field.given)) {
        draw_as_field(context, NULL, NULL, content, field);
        return;
    }
    const Box box = box_offset(field.given, x, y);
    const TexelPlace source = source_acquire(context, from, box, content, NULL);
    if (source.image) {
        const ClientPixels pixels =
            client_pixels_at(source, box_width(box), box_height(box), content);
        const BufferPart copied = {from, content, box.x0, box.y0, pixels.width, pixels.height};
        draw_as_field(context, &pixels, &copied, content, field);
        image_release(source.image);
    }
}

/* Pixels from outside the read buffer produce no fragments. */
void gl_copy_pixels(Context *context, GLint x, GLint y, GLsizei width, GLsizei height,
                    GLenum type) {
    PixelContent content;
    if (width < 0 || height < 0) {
        context_error(context, GL_INVALID_VALUE, "the size is %d x %d", width, height);
        return;
    }
    if (!find_copied_content(context, type, &content)) {
        return;
    }
    const Buffers *to = prepare_destination(context, content);
    const Buffers *from = to ? framebuffer_prepare_read(context) : NULL;
    if (!from || !buffers_check(context, from, content) ||
        !raster_position_draws(context, GL_COPY_PIXEL_TOKEN)) {
        return;
    }
    const Box kept = clip_to_extent(x, y, width, height, buffers_extent(from, content));
    if (wants_pixel_field(context, width, height)) {
        copy_as_field(context, from, x, y, content,
                      (PixelField){width, height, kept, .is_copy = true});
    } else if (!box_is_empty(kept)) {
        copy_box(context, from, to, box_offset(kept, x, y),
                 current_stretch(context, kept.x0, kept.y0), content);
    }
}
