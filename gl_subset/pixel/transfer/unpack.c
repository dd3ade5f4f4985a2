#include "gl_subset/pixel/transfer/unpack.h"

#include <GL/glext.h>

#include "backend/scalar.h"
#include "gl_subset/pixel/transfer/transfer.h"

typedef struct Unpacking {
    const PixelState *state;
    Swizzle swizzle;
    bool transfers;
    const RowKernels *kernels;
    FieldMap from_components, from_rgba; /* for runs of colours: see prepare_runs() */
} Unpacking;

static void copy_rows(const RowKernels *kernels, const Rows *rows) {
    const FieldMap identity = field_map_identity();
    kernels->map_fields(rows, &identity);
}

/* False, with nothing done, for a layout that no one kernel converts. */
static bool unpack_at_once(const Unpacking *how, const ClientPixels *from, TexelPlace to) {
    const PixelLayout *layout = &from->layout;
    const Rows rows = {(uint8_t *)place_row(to, 0, 0),
                       from->first,
                       image_row_bytes(to.image),
                       from->row_stride,
                       from->width,
                       from->height};
    if (layout->type == GL_UNSIGNED_INT_24_8) {
        copy_rows(how->kernels, &rows);
    } else if (layout->content == CONTENT_DEPTH && type_has_kernel(layout->type)) {
        how->kernels->unpack_depth(&rows, layout->type);
    } else if (layout->content != CONTENT_DEPTH && layout->has_fields) {
        const FieldMap map = field_map_to_texels(layout, how->swizzle);
        how->kernels->map_fields(&rows, &map);
    } else {
        return false;
    }
    return true;
}

/* Colours whose elements a kernel rounds to bytes. */
static void narrow_colors(const Unpacking *how, const void *from, GLenum type, const FieldMap *map,
                          uint32_t *texels, int32_t count) {
    uint8_t bytes[4 * PIXEL_RUN];
    how->kernels->to_bytes(ROW(bytes, from, count * map->from_size), type);
    how->kernels->map_fields(ROW(texels, bytes, count), map);
}

/* Section 3.6.4, "Conversion to RGB" and "Final Expansion to RGBA". */
static Vec4 expand_to_rgba(const PixelLayout *layout, const PixelValues values) {
    float channels[] = {0, 0, 0, 1, [CHANNEL_LUMINANCE] = 0};
    for (int32_t i = 0; i < layout->count; i++) {
        channels[layout->channels[i]] = (float)values[i];
    }
    const float luminance = channels[CHANNEL_LUMINANCE];
    return (Vec4){channels[0] + luminance, channels[1] + luminance, channels[2] + luminance,
                  channels[3]};
}

static void read_colors(const Unpacking *how, const ClientPixels *run, Vec4 *colors) {
    if (run->layout.type == GL_UNSIGNED_BYTE) {
        uint32_t texels[PIXEL_RUN];
        how->kernels->map_fields(ROW(texels, run->first, run->width), &how->from_components);
        how->kernels->from_bytes(ROW(colors, texels, 4 * run->width), GL_FLOAT);
        return;
    }
    PixelValues values[PIXEL_RUN];
    elements_read(run, values);
    for (int32_t x = 0; x < run->width; x++) {
        colors[x] = expand_to_rgba(&run->layout, values[x]);
    }
}

static void unpack_colors(const Unpacking *how, const ClientPixels *run, uint32_t *texels) {
    Vec4 colors[PIXEL_RUN];
    if (run->layout.content == CONTENT_COLOR) {
        read_colors(how, run, colors);
        transfer_colors(how->state, colors, run->width);
    } else {
        PixelValues indices[PIXEL_RUN];
        elements_read(run, indices);
        transfer_color_indices(how->state, run->layout.type, indices, colors, run->width);
    }
    narrow_colors(how, colors, GL_FLOAT, &how->from_rgba, texels, run->width);
}

/* A float is rounded as a fragment's depth is. An integer has more bits than binary32 holds. */
static uint32_t fixed_depth(GLenum type, double depth) {
    return type == GL_FLOAT ? depth_to_fixed((float)depth)
                            : (uint32_t)round_double(depth * DEPTH_MAX);
}

/* A stencil index goes beside the depth that is there. */
static void unpack_part(const Unpacking *how, ClientPixels run, PixelContent part,
                        uint32_t *texels) {
    PixelValues values[PIXEL_RUN];
    run.layout = pixel_layout_part(run.layout, part);
    elements_read(&run, values);
    transfer_depths_or_stencil(how->state, part, values, run.width);
    for (int32_t x = 0; x < run.width; x++) {
        if (part == CONTENT_DEPTH) {
            texels[x] = fixed_depth(run.layout.type, values[x][0]) << DEPTH_SHIFT;
        } else {
            texels[x] ^= (texels[x] ^ (uint32_t)round_double(values[x][0])) & STENCIL_MAX;
        }
    }
}

static void unpack_run(const Unpacking *how, const ClientPixels *run, uint32_t *texels) {
    const PixelContent content = run->layout.content;
    if (content == CONTENT_COLOR && !how->transfers && type_has_kernel(run->layout.type)) {
        narrow_colors(how, run->first, run->layout.type, &how->from_components, texels, run->width);
    } else if (content == CONTENT_COLOR || content == CONTENT_COLOR_INDEX) {
        unpack_colors(how, run, texels);
    }
    if (content_has_depth(content)) {
        unpack_part(how, *run, CONTENT_DEPTH, texels);
    }
    if (content_has_stencil(content)) {
        unpack_part(how, *run, CONTENT_STENCIL, texels);
    }
}

/* Components that are bytes, or have become bytes, make texels at once or RGBA for the transfer. */
static void prepare_runs(Unpacking *how, PixelLayout layout) {
    const PixelLayout components = pixel_layout_in_bytes(layout);
    const PixelLayout rgba = pixel_layout_of_texels(CONTENT_COLOR);
    how->from_components = field_map_to_texels(
        &components, how->transfers ? swizzle_to_store(BASE_RGBA) : how->swizzle);
    how->from_rgba = field_map_to_texels(&rgba, how->swizzle);
}

static void unpack_in_runs(Unpacking *how, const ClientPixels *from, TexelPlace to) {
    prepare_runs(how, from->layout);
    uint8_t swapped[PIXEL_RUN * MAX_PIXEL_SIZE];
    for (int32_t y = 0; y < from->height; y++) {
        for (int32_t x = 0; x < from->width; x += PIXEL_RUN) {
            const Box box = {x, y, min_int(x + PIXEL_RUN, from->width), y + 1};
            const TexelPlace place = {to.image, to.x + x, to.y + y, to.z};
            ClientPixels run = client_pixels_part(*from, box, 0);
            if (from->swap_bytes) {
                elements_swap(&run, run.first, swapped);
                run.first = swapped;
            }
            if (how->transfers || !unpack_at_once(how, &run, place)) {
                unpack_run(how, &run, place_row(place, 0, 0));
            }
        }
    }
}

void unpack_pixels(const RowKernels *kernels, const PixelState *state, const ClientPixels *from,
                   TexelPlace to, BaseFormat format) {
    Unpacking how;
    how.state = state;
    how.swizzle = swizzle_to_store(format);
    how.transfers = transfer_changes(state, from->layout.content);
    how.kernels = kernels;
    ClientPixels slice = *from;
    for (int32_t z = 0; z < from->depth; z++, to.z++) {
        slice.first = from->first + z * from->image_stride;
        if (how.transfers || from->swap_bytes || !unpack_at_once(&how, &slice, to)) {
            unpack_in_runs(&how, &slice, to);
        }
    }
}

void copy_texels(const RowKernels *kernels, TexelPlace from, TexelPlace to, int32_t width,
                 int32_t height) {
    copy_rows(kernels,
              &(Rows){(uint8_t *)place_row(to, 0, 0), (const uint8_t *)place_row(from, 0, 0),
                      image_row_bytes(to.image), image_row_bytes(from.image), width, height});
}
