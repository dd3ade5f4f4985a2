#include "gl_subset/commands/image/derivations.h"

#include <string.h>

#include "gl_subset/pixel/transfer/transfer.h"

_Static_assert((int)MAX_READ_RUN <= (int)PIXEL_RUN, "a run fits the buffers here");
_Static_assert((int)LUMINANCE_COMPONENT == (int)CHANNEL_LUMINANCE, "a Channel names a component");

static int32_t component_bits(const PixelLayout *layout, int32_t i) {
    return layout->has_fields ? layout->fields[i].bits : 8 * layout->element_size;
}

/* Section 3.8.1 lets a packed type decide the bits, whatever the format asks for. */
static void take_bits_of_type(const PixelLayout *layout, uint8_t bits[4]) {
    for (int32_t i = 0; layout->content == CONTENT_COLOR && layout->has_fields && i < layout->count;
         i++) {
        if (layout->fields[i].bits != 8) {
            bits[layout->channels[i] % 4] = layout->fields[i].bits;
        }
    }
}

static TexelFormat describe_format(const InternalFormat *asked, const PixelLayout *given) {
    TexelFormat format = {
        .base = asked->base,
        .resolution = internal_format_resolution(asked),
        .color_bits = {8, 8, 8, 8},
        .depth_bits = asked->depth_bits,
        .stencil_bits = asked->stencil_bits,
        .holds_depth = content_has_depth(asked->content),
        .is_compressed = asked->class == FORMAT_COMPRESSED || asked->class == FORMAT_BLOCKS,
    };
    if (asked->color_bits[0]) {
        memcpy(format.color_bits, asked->color_bits, sizeof format.color_bits);
    }
    if (given && format.resolution != RESOLUTION_LESS) {
        take_bits_of_type(given, format.color_bits);
    }
    return format;
}

void tell_defined(Context *context, const ImageLevel *level, const InternalFormat *asked,
                  const PixelLayout *given) {
    ImageWatcher *watcher = context->backend->watcher;
    if (watcher && level->image) {
        watcher->define(watcher, level->image, describe_format(asked, given));
    }
}

typedef struct ReadableRows {
    ClientRows rows;
    const ClientPixels *pixels;
    const PixelState *state;
} ReadableRows;

static void read_run(const ClientRows *rows, Box box, int32_t z, PixelValues *components) {
    const ReadableRows *self = (const ReadableRows *)rows;
    ClientPixels run = client_pixels_part(*self->pixels, box, z);
    uint8_t swapped[PIXEL_RUN * MAX_PIXEL_SIZE];
    if (run.swap_bytes) {
        elements_swap(&run, run.first, swapped);
        run.first = swapped;
    }
    elements_read(&run, components);
    if (rows->holds_indices) {
        Vec4 colors[PIXEL_RUN];
        transfer_color_indices(self->state, run.layout.type, components, colors, run.width);
        for (int32_t i = 0; i < 4 * run.width; i++) {
            components[i / 4][i % 4] = colors[i / 4][i % 4];
        }
    }
}

static ReadableRows describe_rows(const Context *context, const ClientPixels *pixels) {
    const PixelLayout *layout = &pixels->layout;
    const bool holds_indices = layout->content == CONTENT_COLOR_INDEX;
    const bool is_normalised = !holds_indices && layout->content != CONTENT_STENCIL;
    ClientRows rows = {
        .first = pixels->first,
        .pixel_size = layout->size,
        .row_stride = pixels->row_stride,
        .image_stride = pixels->image_stride,
        .encoding = layout->type << 3 | (uint32_t)(pixels->swap_bytes << 2 | holds_indices << 1) |
                    is_normalised,
        .count = holds_indices ? 4 : layout->count,
        .is_signed = !holds_indices && (layout->type == GL_BYTE || layout->type == GL_SHORT ||
                                        layout->type == GL_INT),
        .is_float = holds_indices || layout->type == GL_FLOAT,
        .is_plain_bytes = layout->type == GL_UNSIGNED_BYTE && layout->content == CONTENT_COLOR,
        .holds_indices = holds_indices,
        .read = read_run,
    };
    for (int32_t i = 0; i < rows.count; i++) {
        rows.names[i] = holds_indices ? (uint8_t)i : layout->channels[i];
        rows.bits[i] = (uint8_t)(holds_indices ? 32 : component_bits(layout, i));
    }
    return (ReadableRows){rows, pixels, &context->pixels};
}

static LookupTable table_of(const PixelMap *map, bool applies) {
    return (LookupTable){map->values, applies ? map->size : 0};
}

static TransferModes describe_modes(const PixelState *state) {
    const PixelTransfer *transfer = &state->transfer;
    TransferModes modes = {
        .depth_scale = transfer->depth_scale,
        .depth_bias = transfer->depth_bias,
        .index_shift = transfer->index_shift,
        .index_offset = transfer->index_offset,
        .stencil_map = table_of(&state->maps[MAP_S_TO_S], transfer->map_stencil),
    };
    for (int32_t i = 0; i < 4; i++) {
        modes.scale[i] = transfer->scale[i];
        modes.bias[i] = transfer->bias[i];
        modes.color_maps[i] = table_of(&state->maps[MAP_R_TO_R + i], transfer->map_color);
    }
    return modes;
}

static void tell_move(Context *context, PixelMove move, PixelContent content) {
    const TransferModes modes = describe_modes(&context->pixels);
    const bool transfers = content != CONTENT_COLOR_INDEX && !move.queries_texture &&
                           transfer_changes(&context->pixels, content);
    move.buffers = (content_has_depth(content) ? MOVES_DEPTH : 0) |
                   (content_has_stencil(content) ? MOVES_STENCIL : 0);
    move.buffers = move.buffers ? move.buffers : MOVES_COLOR;
    move.modes = transfers ? &modes : NULL;
    context->backend->watcher->move(context->backend->watcher, &move);
}

static TransferEnd end_at(TexelPlace place) {
    const Attachment slice = {place.image, place.z};
    return (TransferEnd){.target = {{slice}, slice, slice}, place.x, place.y};
}

static TransferEnd end_of(BufferPart part) {
    return (TransferEnd){.target = part.buffers->target, part.x, part.y};
}

void tell_unpacked(Context *context, const ClientPixels *from, TexelPlace to) {
    if (context->backend->watcher) {
        const ReadableRows rows = describe_rows(context, from);
        const PixelMove move = {{&rows.rows}, end_at(to), from->width, from->height, from->depth};
        tell_move(context, move, from->layout.content);
    }
}

void tell_copied(Context *context, BufferPart from, TexelPlace to) {
    if (context->backend->watcher && to.image) {
        const PixelMove move = {end_of(from), end_at(to), from.width, from.height, 1};
        tell_move(context, move, from.content);
    }
}

void tell_read(Context *context, BufferPart from, const ClientPixels *to) {
    if (context->backend->watcher && to->first) {
        const ReadableRows rows = describe_rows(context, to);
        const PixelMove move = {end_of(from), {&rows.rows}, from.width, from.height, 1};
        tell_move(context, move, from.content);
    }
}

void tell_queried(Context *context, Image *from, const ClientPixels *to) {
    if (context->backend->watcher) {
        const ReadableRows rows = describe_rows(context, to);
        PixelMove move = {
            end_at((TexelPlace){from}), {&rows.rows}, to->width, to->height, to->depth};
        move.queries_texture = true;
        tell_move(context, move, to->layout.content);
    }
}

void tell_decoded(Context *context, Image *image, Box box) {
    ImageWatcher *watcher = context->backend->watcher;
    if (watcher) {
        watcher->decode(watcher, image, box);
    }
}

void tell_refused(Context *context) {
    ImageWatcher *watcher = context->backend->watcher;
    if (watcher) {
        watcher->refuse(watcher);
    }
}
