/* The one kind of pixel storage: colour buffers, depth-stencil buffers and texture levels.
 *
 * Every texel is 32 bits and row 0 is the bottom row. A colour texel is the bytes R, G, B, A in
 * memory, with absent components filled in: luminance is (L, L, L, 255), alpha is (0, 0, 0, A),
 * intensity is (I, I, I, I). A depth-stencil texel is depth << 8 | stencil.
 *
 * An image's shape and address never change, and whoever holds a reference may use it. The state
 * machine calls backend_claim() before it reads or writes texels that a queued draw may use.
 *
 * Rows begin on multiples of 64 bytes. There is spare room for an apron (apron.h), and for vectors
 * that overhang a row's end or the last row. What is read there means nothing. */
#ifndef BACKEND_IMAGE_H
#define BACKEND_IMAGE_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    IMAGE_MAX_SIZE = 16384,   /* per axis, without the border */
    IMAGE_MAX_3D_SIZE = 1024, /* keeps a texel's index within 31 bits */
    IMAGE_MAX_LEVELS = 15,
    DEPTH_MAX = 0xffffff,
    DEPTH_SHIFT = 8,
    STENCIL_MAX = 0xff,
};

typedef struct ImageShape {
    int32_t width, height, depth; /* each at least 1, and counting the border */
    int32_t dimensions;           /* 1, 2 or 3: the axes that wrap, and that have the border */
    int32_t border;               /* 0 or 1 */
} ImageShape;

/* The start of whatever a back end's watcher (derivation.h) keeps with an image. */
typedef struct ImageNotes {
    void (*destroy)(struct ImageNotes *notes);
} ImageNotes;

typedef struct Image {
    uint32_t *texels; /* texel (0, 0, 0), which is a border texel if there is a border */
    ImageShape shape;
    int32_t row_stride, slice_stride; /* in texels */

    /* For whoever shows the image, who clears it. image_changed() sets it. */
    atomic_bool is_unseen;

    /* Use these through the functions below. */
    atomic_int references;
    atomic_int pending; /* how many back ends' queues have unfinished work on it */

    /* Use these through apron.h. */
    _Atomic uint64_t apron; /* says what the texels around the image hold */
    struct Image *interior; /* of an image with a border: NULL, or its copy without one */

    ImageNotes *notes; /* NULL, or destroyed with the image */
} Image;

/* Returns a zeroed image with one reference, or NULL when memory runs out. */
Image *image_create(ImageShape shape);
Image *image_create_2d(int32_t width, int32_t height);

/* Both accept NULL and any thread. The last release frees the image. */
Image *image_retain(Image *image);
void image_release(Image *image);

/* A back end that queues work counts each image in, and out again when the texels are final. */
static inline void image_begin_work(Image *image) {
    atomic_fetch_add(&image->pending, 1);
}

static inline void image_end_work(Image *image) {
    atomic_fetch_sub(&image->pending, 1);
}

/* Whether some back end, of any context, may yet read or write the texels. */
static inline bool image_has_work(Image *image) {
    return atomic_load(&image->pending) > 0;
}

enum { APRON_STALE = 1 };

/* Says that the texels have changed, or soon will: the apron is stale, and the picture unseen. */
static inline void image_changed(Image *image) {
    atomic_fetch_or(&image->apron, APRON_STALE);
    atomic_store_explicit(&image->is_unseen, true, memory_order_relaxed);
}

static inline uint32_t *image_row(const Image *image, int32_t y, int32_t z) {
    return image->texels + (ptrdiff_t)z * image->slice_stride + (ptrdiff_t)y * image->row_stride;
}

#define RGB_BYTES 0x00ffffffU
#define ALPHA_BYTE 0xff000000U

static inline uint32_t pack_rgba(uint8_t r, uint8_t g, uint8_t b, uint8_t a) {
    return (uint32_t)r | (uint32_t)g << 8 | (uint32_t)b << 16 | (uint32_t)a << 24;
}

#endif
