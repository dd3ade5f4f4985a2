#include "gl_subset/pixel/pack.h"

#include <GL/glext.h>
#include <string.h>

#include "gl_subset/pixel/kernels.h"
#include "gl_subset/pixel/transfer.h"
#include "raster/scalar.h"

typedef struct Packing {
    const PixelState *state;
    Swizzle swizzle;
    bool sums_luminance;
} Packing;

static void read_texel(PixelContent content, uint32_t texel, PixelValues values) {
    if (content == CONTENT_DEPTH) {
        values[0] = (double)(texel >> DEPTH_SHIFT) / DEPTH_MAX;
    } else if (content == CONTENT_STENCIL) {
        values[0] = texel & STENCIL_MAX;
    } else {
        for (int32_t i = 0; i < 4; i++) {
            values[i] = (texel >> 8 * i & 0xff) / 255.0;
        }
    }
}

static void select_components(const PixelLayout *layout, bool sums_luminance, PixelValues values) {
    const double luminance = sums_luminance ? values[0] + values[1] + values[2] : values[0];
    const double channels[] = {values[0], values[1], values[2],
                               values[3], [CHANNEL_LUMINANCE] = clamp_double(luminance, 0, 1)};
    for (int32_t i = 0; i < layout->count; i++) {
        values[i] = channels[layout->channels[i]];
    }
}

static void pack_run(const Packing *packing, const uint32_t *texels, const ClientPixels *run) {
    const PixelContent content = run->layout.content;
    PixelValues values[PIXEL_RUN];
    for (int32_t x = 0; x < run->width; x++) {
        read_texel(content, swizzle_texel(packing->swizzle, texels[x]), values[x]);
    }
    transfer_apply(packing->state, content, values, run->width);
    for (int32_t x = 0; content == CONTENT_COLOR && x < run->width; x++) {
        select_components(&run->layout, packing->sums_luminance, values[x]);
    }
    elements_write(run, values);
}

static void pack_generally(const Packing *packing, TexelPlace from, ClientPixels to) {
    for (int32_t y = 0; y < to.height; y++) {
        for (int32_t x = 0; x < to.width; x += PIXEL_RUN) {
            const Box box = {x, y, min_int(x + PIXEL_RUN, to.width), y + 1};
            const ClientPixels run = client_pixels_part(to, box, 0);
            pack_run(packing, place_row(from, y, 0) + x, &run);
        }
    }
}

/* For colours that take more than one kernel: summed luminance, floats, or both. */
static void pack_in_steps(const Packing *packing, const Rows *rows, PixelLayout layout) {
    const bool floats = layout.type == GL_FLOAT;
    const PixelLayout byte_layout = pixel_layout_in_bytes(layout);
    const FieldMap map = field_map_from_texels(packing->swizzle, &byte_layout);
    const RowKernels *kernels = row_kernels();
    uint8_t summed[4 * PIXEL_RUN];
    uint8_t bytes[4 * PIXEL_RUN];
    for (ptrdiff_t y = 0; y < rows->height; y++) {
        for (ptrdiff_t x = 0; x < rows->width; x += PIXEL_RUN) {
            const int32_t count = min_int(PIXEL_RUN, rows->width - (int32_t)x);
            const uint8_t *from = rows->from + y * rows->from_stride + x * 4;
            uint8_t *to = rows->to + y * rows->to_stride + x * layout.size;
            if (packing->sums_luminance) {
                kernels->sum_luminance(&(Rows){summed, from, 0, 0, count, 1});
                from = summed;
            }
            kernels->map_fields(&(Rows){floats ? bytes : to, from, 0, 0, count, 1}, &map);
            if (floats) {
                kernels->bytes_to_floats(&(Rows){to, bytes, 0, 0, count * layout.count, 1});
            }
        }
    }
}

/* False, with nothing done, for a layout that the kernels lack. */
static bool pack_with_kernels(const Packing *packing, TexelPlace from, const ClientPixels *to) {
    const PixelLayout *layout = &to->layout;
    const Rows rows = {to->first,      (const uint8_t *)place_row(from, 0, 0),
                       to->row_stride, image_row_bytes(from.image),
                       to->width,      to->height};
    if (layout->type == GL_UNSIGNED_INT_24_8) {
        if (layout->content != CONTENT_DEPTH_STENCIL) {
            return false;
        }
        const FieldMap identity = field_map_identity();
        row_kernels()->map_fields(&rows, &identity);
    } else if (layout->content == CONTENT_DEPTH) {
        if (!depth_type_has_kernel(layout->type)) {
            return false;
        }
        row_kernels()->pack_depth(&rows, layout->type);
    } else if (layout->has_fields && !packing->sums_luminance) {
        const FieldMap map = field_map_from_texels(packing->swizzle, layout);
        row_kernels()->map_fields(&rows, &map);
    } else if (layout->content == CONTENT_COLOR &&
               (layout->has_fields || layout->type == GL_FLOAT)) {
        pack_in_steps(packing, &rows, *layout);
    } else {
        return false;
    }
    return true;
}

static void pack_slice(const Packing *packing, TexelPlace from, ClientPixels to) {
    const PixelLayout layout = to.layout;
    if (!to.swap_bytes && !transfer_changes(packing->state, layout.content) &&
        pack_with_kernels(packing, from, &to)) {
        return;
    }
    if (layout.content == CONTENT_DEPTH_STENCIL) {
        to.layout = pixel_layout_part(layout, CONTENT_DEPTH);
        pack_generally(packing, from, to);
        to.layout = pixel_layout_part(layout, CONTENT_STENCIL);
    }
    pack_generally(packing, from, to);
}

static void pack(const Packing *packing, TexelPlace from, const ClientPixels *to) {
    const Box whole = {0, 0, to->width, to->height};
    for (int32_t z = 0; z < to->depth; z++, from.z++) {
        pack_slice(packing, from, client_pixels_part(*to, whole, z));
    }
}

void pack_buffer_pixels(const PixelState *state, TexelPlace from, const ClientPixels *to) {
    const bool luminance = to->layout.channels[0] == CHANNEL_LUMINANCE;
    pack(&(Packing){state, swizzle_to_read(BASE_RGBA), luminance}, from, to);
}

void pack_texture_pixels(TexelPlace from, BaseFormat format, const ClientPixels *to) {
    pack(&(Packing){.swizzle = swizzle_to_read(format)}, from, to);
}
