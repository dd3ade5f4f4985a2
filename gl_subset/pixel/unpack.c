#include "gl_subset/pixel/unpack.h"

#include <GL/glext.h>
#include <string.h>

#include "gl_subset/pixel/kernels.h"
#include "gl_subset/pixel/transfer.h"
#include "raster/scalar.h"

/* Section 3.6.4, "Conversion to RGB" and "Final Expansion to RGBA". */
static void expand_to_rgba(const PixelLayout *layout, PixelValues *values, int32_t count) {
    for (int32_t x = 0; x < count; x++) {
        PixelValues color = {0, 0, 0, 1};
        for (int32_t i = 0; i < layout->count; i++) {
            if (layout->channels[i] == CHANNEL_LUMINANCE) {
                color[0] = color[1] = color[2] = values[x][i];
            } else {
                color[layout->channels[i]] = values[x][i];
            }
        }
        memcpy(values[x], color, sizeof color);
    }
}

static uint32_t color_texel(const PixelValues color) {
    return pack_rgba(color_to_byte((float)color[0]), color_to_byte((float)color[1]),
                     color_to_byte((float)color[2]), color_to_byte((float)color[3]));
}

/* A float is rounded as a fragment's depth is. An integer has more bits than binary32 holds. */
static uint32_t depth_texel(GLenum type, double depth) {
    const uint32_t fixed =
        type == GL_FLOAT ? depth_to_fixed((float)depth) : (uint32_t)round_double(depth * DEPTH_MAX);
    return fixed << DEPTH_SHIFT;
}

/* A stencil index goes beside the depth that is there. */
static void unpack_run(const PixelState *state, const ClientPixels *run, uint32_t *texels,
                       Swizzle swizzle) {
    const PixelContent content = run->layout.content;
    PixelValues values[PIXEL_RUN];
    elements_read(run, values);
    if (content == CONTENT_COLOR) {
        expand_to_rgba(&run->layout, values, run->width);
    }
    transfer_apply(state, content, values, run->width);
    for (int32_t x = 0; x < run->width; x++) {
        if (content == CONTENT_DEPTH) {
            texels[x] = depth_texel(run->layout.type, values[x][0]);
        } else if (content == CONTENT_STENCIL) {
            texels[x] = (texels[x] & ~(uint32_t)STENCIL_MAX) | (uint8_t)(uint32_t)values[x][0];
        } else {
            texels[x] = swizzle_texel(swizzle, color_texel(values[x]));
        }
    }
}

static void unpack_generally(const PixelState *state, ClientPixels from, TexelPlace to,
                             Swizzle swizzle) {
    for (int32_t y = 0; y < from.height; y++) {
        for (int32_t x = 0; x < from.width; x += PIXEL_RUN) {
            const Box box = {x, y, min_int(x + PIXEL_RUN, from.width), y + 1};
            const ClientPixels run = client_pixels_part(from, box, 0);
            unpack_run(state, &run, place_row(to, y, 0) + x, swizzle);
        }
    }
}

/* Each run becomes bytes first. */
static void unpack_floats(const Rows *rows, PixelLayout layout, Swizzle swizzle) {
    const PixelLayout byte_layout = pixel_layout_in_bytes(layout);
    const FieldMap map = field_map_to_texels(&byte_layout, swizzle);
    const RowKernels *kernels = row_kernels();
    uint8_t bytes[4 * PIXEL_RUN];
    for (ptrdiff_t y = 0; y < rows->height; y++) {
        for (ptrdiff_t x = 0; x < rows->width; x += PIXEL_RUN) {
            const int32_t count = min_int(PIXEL_RUN, rows->width - (int32_t)x);
            const uint8_t *from = rows->from + y * rows->from_stride + x * layout.size;
            uint8_t *to = rows->to + y * rows->to_stride + x * 4;
            kernels->floats_to_bytes(&(Rows){bytes, from, 0, 0, count * layout.count, 1});
            kernels->map_fields(&(Rows){to, bytes, 0, 0, count, 1}, &map);
        }
    }
}

static void copy_rows(const Rows *rows) {
    const FieldMap identity = field_map_identity();
    row_kernels()->map_fields(rows, &identity);
}

/* False, with nothing done, for a layout that the kernels lack. */
static bool unpack_with_kernels(const ClientPixels *from, TexelPlace to, Swizzle swizzle) {
    const PixelLayout *layout = &from->layout;
    const Rows rows = {(uint8_t *)place_row(to, 0, 0),
                       from->first,
                       image_row_bytes(to.image),
                       from->row_stride,
                       from->width,
                       from->height};
    if (layout->type == GL_UNSIGNED_INT_24_8) {
        copy_rows(&rows);
    } else if (layout->content == CONTENT_DEPTH) {
        if (!depth_type_has_kernel(layout->type)) {
            return false;
        }
        row_kernels()->unpack_depth(&rows, layout->type);
    } else if (layout->has_fields) {
        const FieldMap map = field_map_to_texels(layout, swizzle);
        row_kernels()->map_fields(&rows, &map);
    } else if (layout->type == GL_FLOAT && layout->content == CONTENT_COLOR) {
        unpack_floats(&rows, *layout, swizzle);
    } else {
        return false;
    }
    return true;
}

static void unpack_slice(const PixelState *state, ClientPixels from, TexelPlace to,
                         Swizzle swizzle) {
    const PixelLayout layout = from.layout;
    if (!from.swap_bytes && !transfer_changes(state, layout.content) &&
        unpack_with_kernels(&from, to, swizzle)) {
        return;
    }
    if (layout.content == CONTENT_DEPTH_STENCIL) {
        from.layout = pixel_layout_part(layout, CONTENT_DEPTH);
        unpack_generally(state, from, to, swizzle);
        from.layout = pixel_layout_part(layout, CONTENT_STENCIL);
    }
    unpack_generally(state, from, to, swizzle);
}

void unpack_pixels(const PixelState *state, const ClientPixels *from, TexelPlace to,
                   BaseFormat format) {
    const Box whole = {0, 0, from->width, from->height};
    for (int32_t z = 0; z < from->depth; z++, to.z++) {
        unpack_slice(state, client_pixels_part(*from, whole, z), to, swizzle_to_store(format));
    }
}

void copy_texels(TexelPlace from, TexelPlace to, int32_t width, int32_t height) {
    copy_rows(&(Rows){(uint8_t *)place_row(to, 0, 0), (const uint8_t *)place_row(from, 0, 0),
                      image_row_bytes(to.image), image_row_bytes(from.image), width, height});
}
