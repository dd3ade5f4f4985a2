#include "backend/image.h"

#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

/* Rows start on a cache line. A back end that loads whole blocks and windows may touch up to
 * SPARE_ROWS rows past the last one. */
enum { LINE_TEXELS = 16, SPARE_ROWS = 9 };

/* Room for the apron, and for a block that begins at the last texel. An odd count of lines spreads
 * a column of texels over all the sets of a cache. */
static int32_t row_stride(int32_t width) {
    return ((width + 3 + LINE_TEXELS - 1) / LINE_TEXELS | 1) * LINE_TEXELS;
}

/* One request for an image's pages costs far less than a fault on each. It is only advice, so a
 * kernel that refuses it changes nothing. A huge image may never be used in full. */
static void request_pages(char *memory, size_t size) {
    enum { LEAST = 128 << 10, MOST = 64 << 20 };
    if (size >= LEAST && size <= MOST) {
        const size_t skipped = (0 - (uintptr_t)memory) % (size_t)sysconf(_SC_PAGESIZE);
        madvise(memory + skipped, size - skipped, MADV_POPULATE_WRITE);
    }
}

Image *image_create(ImageShape shape) {
    const int32_t stride = row_stride(shape.width);
    const int32_t slice_stride =
        stride * (shape.height + 3); /* the apron, and a block's last row */
    const size_t apron_slice = shape.dimensions == 3 ? (size_t)slice_stride : 0;
    const size_t before = apron_slice + (size_t)stride + LINE_TEXELS;
    const size_t after =
        (size_t)slice_stride * (size_t)shape.depth + apron_slice + (size_t)stride * SPARE_ROWS;
    const size_t size = sizeof(Image) + (before + LINE_TEXELS + after) * sizeof(uint32_t);
    Image *image = calloc(1, size);
    if (!image) {
        return NULL;
    }
    request_pages((char *)image, size);
    uint32_t *first = (uint32_t *)(image + 1) + before;
    image->texels = first + (0 - (uintptr_t)first / sizeof *first) % LINE_TEXELS;
    image->shape = shape;
    image->row_stride = stride;
    image->slice_stride = slice_stride;
    atomic_init(&image->references, 1);
    return image;
}

Image *image_create_2d(int32_t width, int32_t height) {
    return image_create((ImageShape){width, height, .depth = 1, .dimensions = 2});
}

Image *image_retain(Image *image) {
    if (image) {
        atomic_fetch_add_explicit(&image->references, 1, memory_order_relaxed);
    }
    return image;
}

void image_release(Image *image) {
    if (image && atomic_fetch_sub(&image->references, 1) == 1) {
        image_release(image->interior);
        if (image->notes) {
            image->notes->destroy(image->notes);
        }
        free(image);
    }
}
