/* glBitmap (section 3.7). */
#include <string.h>

#include "gl_subset/commands/draw/draw.h"
#include "gl_subset/commands/draw/raster_position.h"
#include "gl_subset/commands/framebuffer/selection.h"
#include "gl_subset/commands/image/allocate.h"
#include "gl_subset/commands/pixel/client.h"
#include "gl_subset/context/calls.h"
#include "gl_subset/pixel/stretch.h"

typedef uint32_t EightTexels __attribute__((vector_size(32)));

static int32_t whole_bytes(int32_t width) {
    return (width + 7) / 8 * 8;
}

/* A texel is 0 where its bit is. Rows are written in whole_bytes(). */
static void expand_bits(ClientPixels bitmap, TexelPlace to) {
    const EightTexels bits = {128, 64, 32, 16, 8, 4, 2, 1};
    const ptrdiff_t stride = to.image->row_stride;
    for (int32_t x = 0; x < bitmap.width; x += 8) {
        uint32_t *column = place_row(to, 0, 0) + x;
        for (ptrdiff_t y = 0; y < bitmap.height; y++) {
            const EightTexels texels =
                bits & client_bits(&bitmap, bitmap.first + y * bitmap.row_stride, x);
            memcpy(column + y * stride, &texels, sizeof texels);
        }
    }
}

/* Snapping keeps a position that falls a rounding error short of a whole number in that pixel. */
static int32_t first_pixel(float coordinate) {
    return (int32_t)(round_double(snap_to_subpixel(coordinate) * (1 << SUBPIXEL_BITS)) >>
                     SUBPIXEL_BITS);
}

static void draw_bitmap(Context *context, const Buffers *buffers, const ClientPixels *bitmap,
                        float x_origin, float y_origin) {
    const int32_t x = first_pixel(context->raster_position.window[0] - x_origin);
    const int32_t y = first_pixel(context->raster_position.window[1] - y_origin);
    const Box kept =
        clip_rectangle(x, y, bitmap->width, bitmap->height, buffers->width, buffers->height);
    if (box_is_empty(kept)) {
        return;
    }
    const TexelPlace place =
        allocate_in_atlas(context, whole_bytes(box_width(kept)), box_height(kept));
    if (place.image) {
        expand_bits(client_pixels_part(*bitmap, kept, 0), place);
        const Box source = box_offset(kept, place.x - kept.x0, place.y - kept.y0);
        draw_pixels(context,
                    &(PixelDraw){AUXILIARY_BITMAP, place.image, float_box(box_offset(kept, x, y)),
                                 .source = float_box(source)});
    }
}

static void draw_as_field(Context *context, const ClientPixels *bitmap, float x_origin,
                          float y_origin) {
    const int32_t width = bitmap->width, height = bitmap->height;
    const TexelPlace place = allocate_scratch(context, whole_bytes(width), height);
    if (place.image) {
        expand_bits(*bitmap, place);
        const PixelField field = {width,   height,         {0, 0, width, height},         place.x,
                                  place.y, .zoom = {1, 1}, .origin = {x_origin, y_origin}};
        draw_pixels(context, &(PixelDraw){AUXILIARY_BITMAP, place.image, .field = &field});
    }
}

void gl_bitmap(Context *context, GLsizei width, GLsizei height, GLfloat x_origin, GLfloat y_origin,
               GLfloat x_move, GLfloat y_move, const GLubyte *pointer) {
    const PixelRectangle rectangle = {GL_COLOR_INDEX, GL_BITMAP, width, height, 1, false};
    ClientPixels bitmap;
    if (!client_describe(context, rectangle, &bitmap) ||
        !client_locate_source(context, rectangle, pointer, &bitmap)) {
        return;
    }
    const Buffers *buffers = framebuffer_prepare(context);
    if (!buffers || !context->raster_position.valid) {
        return;
    }
    if (raster_position_draws(context, GL_BITMAP_TOKEN) && bitmap.first) {
        if (wants_pixel_field(context, width, height)) {
            draw_as_field(context, &bitmap, x_origin, y_origin);
        } else {
            draw_bitmap(context, buffers, &bitmap, x_origin, y_origin);
        }
    }
    context->raster_position.window += (Vec4){x_move, y_move};
}
