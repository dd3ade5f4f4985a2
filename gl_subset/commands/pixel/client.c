#include "gl_subset/commands/pixel/client.h"

#include <string.h>

#include "gl_subset/commands/buffer/access.h"
#include "gl_subset/pixel/elements.h"

bool client_describe(Context *context, PixelRectangle rectangle, ClientPixels *pixels) {
    *pixels = (ClientPixels){.width = rectangle.width, rectangle.height, rectangle.depth};
    if (rectangle.width < 0 || rectangle.height < 0 || rectangle.depth < 0) {
        context_error(context, GL_INVALID_VALUE, "the size is %d x %d x %d", rectangle.width,
                      rectangle.height, rectangle.depth);
        return false;
    }
    const GLenum error =
        context->api == API_ES && !pixel_names_in_es(rectangle.format, rectangle.type)
            ? GL_INVALID_ENUM
            : pixel_layout_find(rectangle.format, rectangle.type, &pixels->layout);
    if (error) {
        context_error(context, error, "no pixels have format 0x%04X and type 0x%04X",
                      rectangle.format, rectangle.type);
    }
    return !error;
}

uint8_t *client_locate_elements(Context *context, const BufferObject *buffer, const void *pointer,
                                const PixelLayout *layout, size_t size) {
    if (buffer && layout->element_size && (uintptr_t)pointer % (size_t)layout->element_size) {
        context_error(context, GL_INVALID_OPERATION, "the offset is not a multiple of the type");
        return NULL;
    }
    return buffer_range(context, buffer, pointer, size);
}

static bool locate(Context *context, const PixelStore *store, const BufferObject *buffer,
                   PixelRectangle rectangle, const void *pointer, ClientPixels *pixels) {
    if (!rectangle_has_pixels(rectangle) || (!buffer && !pointer)) {
        return true;
    }
    const Addressing at = address_pixels(store, rectangle, pixels->layout.size);
    if (at.end >= PAST_ALL_MEMORY) {
        context_error(context, GL_INVALID_OPERATION, "the rectangle is larger than any memory");
        return false;
    }
    uint8_t *base = client_locate_elements(context, buffer, pointer, &pixels->layout, at.end);
    if (!base) {
        return false;
    }
    pixels->first = base + at.first;
    pixels->row_stride = (ptrdiff_t)at.row_stride;
    pixels->image_stride = (ptrdiff_t)at.image_stride;
    pixels->swap_bytes = store->swap_bytes && pixels->layout.element_size > 1;
    pixels->lsb_first = store->lsb_first;
    pixels->first_bit = at.first_bit;
    return true;
}

bool client_locate_source(Context *context, PixelRectangle rectangle, const void *pointer,
                          ClientPixels *pixels) {
    return locate(context, &context->pixels.unpack, context->buffers.pixel_unpack, rectangle,
                  pointer, pixels);
}

bool client_locate_destination(Context *context, PixelRectangle rectangle, void *pointer,
                               ClientPixels *pixels) {
    return locate(context, &context->pixels.pack, context->buffers.pixel_pack, rectangle, pointer,
                  pixels);
}

static void copy_row(const ClientPixels *row, uint8_t *to, size_t size) {
    if (row->layout.type == GL_BITMAP) {
        for (size_t i = 0; i < size; i++) {
            to[i] = client_bits(row, row->first, (int32_t)i * 8);
        }
    } else if (row->swap_bytes) {
        elements_swap(row, row->first, to);
    } else {
        memcpy(to, row->first, size);
    }
}

bool pixel_rectangle_copy(Context *context, PixelRectangle rectangle, const void *pixels,
                          void *copy) {
    ClientPixels source;
    if (!pixel_rectangle_extent(&PIXEL_STORE_TIGHT, rectangle) ||
        !client_describe(context, rectangle, &source) ||
        !client_locate_source(context, rectangle, pixels, &source) || !source.first) {
        return false;
    }
    const size_t row_size =
        address_pixels(&PIXEL_STORE_TIGHT, rectangle, source.layout.size).row_stride;
    uint8_t *to = copy;
    for (int32_t z = 0; z < source.depth; z++) {
        for (int32_t y = 0; y < source.height; y++, to += row_size) {
            const ClientPixels row =
                client_pixels_part(source, (Box){0, y, source.width, y + 1}, z);
            copy_row(&row, to, row_size);
        }
    }
    return true;
}

static const PixelRectangle stipple = {GL_COLOR_INDEX, GL_BITMAP, STIPPLE_SIZE,
                                       STIPPLE_SIZE,   1,         false};

static ClientPixels stipple_row(ClientPixels pattern, int32_t y) {
    return client_pixels_part(pattern, (Box){0, y, STIPPLE_SIZE, y + 1}, 0);
}

bool pixel_unpack_stipple(Context *context, const void *pattern, uint32_t rows[32]) {
    ClientPixels source;
    if (!client_describe(context, stipple, &source) ||
        !client_locate_source(context, stipple, pattern, &source) || !source.first) {
        return false;
    }
    for (int32_t y = 0; y < STIPPLE_SIZE; y++) {
        const ClientPixels row = stipple_row(source, y);
        PixelValues bits[STIPPLE_SIZE];
        elements_read(&row, bits);
        rows[y] = 0;
        for (int32_t x = 0; x < STIPPLE_SIZE; x++) {
            rows[y] |= (uint32_t)bits[x][0] << x;
        }
    }
    return true;
}

void pixel_pack_stipple(Context *context, const uint32_t rows[32], void *pattern) {
    ClientPixels destination;
    if (!client_describe(context, stipple, &destination) ||
        !client_locate_destination(context, stipple, pattern, &destination) || !destination.first) {
        return;
    }
    for (int32_t y = 0; y < STIPPLE_SIZE; y++) {
        const ClientPixels row = stipple_row(destination, y);
        PixelValues bits[STIPPLE_SIZE];
        for (int32_t x = 0; x < STIPPLE_SIZE; x++) {
            bits[x][0] = rows[y] >> x & 1;
        }
        elements_write(&row, bits);
    }
}
