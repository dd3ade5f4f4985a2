#include "gl_subset/pixel/transfer/pack.h"

#include <GL/glext.h>
#include <string.h>

#include "backend/scalar.h"
#include "gl_subset/algebra/vec4.h"
#include "gl_subset/pixel/transfer/transfer.h"

typedef struct Packing {
    const PixelState *state;
    Swizzle swizzle;
    bool transfers, sums_luminance;
    const RowKernels *kernels;
    FieldMap to_components; /* for runs of colours: as bytes */
} Packing;

/* False, with nothing done, for a layout that no one kernel converts. */
static bool pack_at_once(const Packing *how, TexelPlace from, const ClientPixels *to) {
    const PixelLayout *layout = &to->layout;
    const Rows rows = {to->first,      (const uint8_t *)place_row(from, 0, 0),
                       to->row_stride, image_row_bytes(from.image),
                       to->width,      to->height};
    if (layout->content == CONTENT_DEPTH && type_has_kernel(layout->type)) {
        how->kernels->pack_depth(&rows, layout->type);
    } else if (layout->content != CONTENT_DEPTH && layout->has_fields && !how->sums_luminance) {
        const FieldMap map = layout->content == CONTENT_DEPTH_STENCIL
                                 ? field_map_identity()
                                 : field_map_from_texels(how->swizzle, layout);
        how->kernels->map_fields(&rows, &map);
    } else {
        return false;
    }
    return true;
}

/* Colours whose elements are bytes, or are made from bytes by a kernel. */
static void widen_colors(const Packing *how, const uint32_t *texels, const ClientPixels *run) {
    const FieldMap *map = &how->to_components;
    uint32_t summed[PIXEL_RUN];
    if (how->sums_luminance) {
        how->kernels->sum_luminance(ROW(summed, texels, run->width));
        texels = summed;
    }
    if (run->layout.type == GL_UNSIGNED_BYTE) {
        how->kernels->map_fields(ROW(run->first, texels, run->width), map);
        return;
    }
    uint8_t bytes[4 * PIXEL_RUN];
    how->kernels->map_fields(ROW(bytes, texels, run->width), map);
    how->kernels->from_bytes(ROW(run->first, bytes, run->width * map->to_size), run->layout.type);
}

static void write_colors(const Packing *how, const Vec4 *colors, const ClientPixels *run) {
    const PixelLayout *layout = &run->layout;
    if (layout->type == GL_UNSIGNED_BYTE) {
        uint32_t texels[PIXEL_RUN];
        how->kernels->to_bytes(ROW(texels, colors, 4 * run->width), GL_FLOAT);
        how->kernels->map_fields(ROW(run->first, texels, run->width), &how->to_components);
        return;
    }
    PixelValues values[PIXEL_RUN];
    for (int32_t i = 0; i < layout->count; i++) {
        const int32_t channel =
            layout->channels[i] == CHANNEL_LUMINANCE ? CHANNEL_RED : layout->channels[i];
        for (int32_t x = 0; x < run->width; x++) {
            values[x][i] = colors[x][channel];
        }
    }
    elements_write(run, values);
}

/* Only buffers, which have no swizzle, have transfer operations. */
static void pack_colors(const Packing *how, const uint32_t *texels, const ClientPixels *run) {
    uint32_t swizzled[PIXEL_RUN];
    for (int32_t x = 0; !how->transfers && x < run->width; x++) {
        swizzled[x] = swizzle_texel(how->swizzle, texels[x]);
    }
    Vec4 colors[PIXEL_RUN];
    how->kernels->from_bytes(ROW(colors, how->transfers ? texels : swizzled, 4 * run->width),
                             GL_FLOAT);
    transfer_colors(how->state, colors, run->width);
    /* Section 4.3.2 converts to luminance before it clamps. */
    for (int32_t x = 0; how->sums_luminance && x < run->width; x++) {
        colors[x][0] = colors[x][0] + colors[x][1] + colors[x][2];
    }
    for (int32_t x = 0; x < run->width; x++) {
        colors[x] = vec4_saturate(colors[x]);
    }
    write_colors(how, colors, run);
}

static void pack_part(const Packing *how, const uint32_t *texels, ClientPixels run,
                      PixelContent part) {
    PixelValues values[PIXEL_RUN];
    for (int32_t x = 0; x < run.width; x++) {
        values[x][0] = part == CONTENT_DEPTH ? (double)(texels[x] >> DEPTH_SHIFT) / DEPTH_MAX
                                             : texels[x] & STENCIL_MAX;
    }
    transfer_depths_or_stencil(how->state, part, values, run.width);
    run.layout = pixel_layout_part(run.layout, part);
    elements_write(&run, values);
}

static void pack_run(const Packing *how, const uint32_t *texels, const ClientPixels *run) {
    const PixelContent content = run->layout.content;
    const GLenum type = run->layout.type;
    if (content == CONTENT_COLOR && !how->transfers &&
        (type == GL_UNSIGNED_BYTE || type_has_kernel(type))) {
        widen_colors(how, texels, run);
    } else if (content == CONTENT_COLOR) {
        pack_colors(how, texels, run);
    }
    if (content_has_depth(content)) {
        pack_part(how, texels, *run, CONTENT_DEPTH);
    }
    if (content_has_stencil(content)) {
        pack_part(how, texels, *run, CONTENT_STENCIL);
    }
}

static void pack_in_runs(Packing *how, TexelPlace from, const ClientPixels *to) {
    const PixelLayout components = pixel_layout_in_bytes(to->layout);
    how->to_components = field_map_from_texels(how->swizzle, &components);
    uint8_t unswapped[PIXEL_RUN * MAX_PIXEL_SIZE];
    memset(unswapped, 0,
           to->swap_bytes ? sizeof unswapped : 0); /* a write of one field reads the others */
    for (int32_t y = 0; y < to->height; y++) {
        for (int32_t x = 0; x < to->width; x += PIXEL_RUN) {
            const Box box = {x, y, min_int(x + PIXEL_RUN, to->width), y + 1};
            const TexelPlace place = {from.image, from.x + x, from.y + y, from.z};
            ClientPixels run = client_pixels_part(*to, box, 0);
            uint8_t *const first = run.first;
            run.first = to->swap_bytes ? unswapped : first;
            if (how->transfers || !pack_at_once(how, place, &run)) {
                pack_run(how, place_row(place, 0, 0), &run);
            }
            if (to->swap_bytes) {
                elements_swap(&run, unswapped, first);
            }
        }
    }
}

static void pack(Packing *how, TexelPlace from, const ClientPixels *to) {
    ClientPixels slice = *to;
    for (int32_t z = 0; z < to->depth; z++, from.z++) {
        slice.first = to->first + z * to->image_stride;
        if (how->transfers || to->swap_bytes || !pack_at_once(how, from, &slice)) {
            pack_in_runs(how, from, &slice);
        }
    }
}

void pack_buffer_pixels(const RowKernels *kernels, const PixelState *state, TexelPlace from,
                        const ClientPixels *to) {
    Packing how = {state, swizzle_to_read(BASE_RGBA), transfer_changes(state, to->layout.content),
                   to->layout.channels[0] == CHANNEL_LUMINANCE, .kernels = kernels};
    pack(&how, from, to);
}

void pack_texture_pixels(const RowKernels *kernels, TexelPlace from, BaseFormat format,
                         const ClientPixels *to) {
    pack(&(Packing){.swizzle = swizzle_to_read(format), .kernels = kernels}, from, to);
}
