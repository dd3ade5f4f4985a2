#include "gl_subset/pixel/addressing.h"

#include "gl_subset/pixel/layout.h"

static uint64_t times(uint64_t a, uint64_t b) {
    uint64_t product;
    return __builtin_mul_overflow(a, b, &product) || product > PAST_ALL_MEMORY ? PAST_ALL_MEMORY
                                                                               : product;
}

static uint64_t bits_to_bytes(uint64_t bits) {
    return (bits + 7) / 8;
}

Addressing address_pixels(const PixelStore *store, PixelRectangle rectangle, int32_t pixel_size) {
    const uint64_t pixel_bits = pixel_size ? 8 * (uint64_t)pixel_size : 1;
    const uint64_t alignment = (uint64_t)store->alignment;
    const int32_t row_length = store->row_length ? store->row_length : rectangle.width;
    const int32_t rows =
        rectangle.volume && store->image_height ? store->image_height : rectangle.height;
    const uint64_t skipped_bits = (uint64_t)store->skip_pixels * pixel_bits;
    Addressing at = {
        .row_stride =
            (bits_to_bytes((uint64_t)row_length * pixel_bits) + alignment - 1) & -alignment,
        .first_bit = (int32_t)(skipped_bits % 8),
    };
    at.image_stride = times(at.row_stride, (uint64_t)rows);
    at.first = times(at.image_stride, rectangle.volume ? (uint64_t)store->skip_images : 0) +
               times(at.row_stride, (uint64_t)store->skip_rows) + skipped_bits / 8;
    at.end = at.first + times(at.image_stride, (uint64_t)rectangle.depth - 1) +
             times(at.row_stride, (uint64_t)rectangle.height - 1) +
             bits_to_bytes(skipped_bits % 8 + (uint64_t)rectangle.width * pixel_bits);
    return at;
}

size_t pixel_rectangle_extent(const PixelStore *store, PixelRectangle rectangle) {
    PixelLayout layout;
    if (!rectangle_has_pixels(rectangle) ||
        pixel_layout_find(rectangle.format, rectangle.type, &layout)) {
        return 0;
    }
    const uint64_t end = address_pixels(store, rectangle, layout.size).end;
    return end < PAST_ALL_MEMORY ? end : SIZE_MAX;
}
