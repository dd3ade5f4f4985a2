/* The storage of one texture level or renderbuffer. The caller holds the image lock. */
#ifndef GL_SUBSET_OBJECT_LEVEL_H
#define GL_SUBSET_OBJECT_LEVEL_H

#include <stdlib.h>

#include "gl_subset/pixel/internal_format.h"
#include "gl_subset/pixel/transfer/fxt1.h"

typedef struct ImageLevel {
    const InternalFormat *format; /* NULL, with a shape of zeros, until it is specified */
    ImageShape shape;
    Image *image;      /* NULL when there are no texels inside the border, and in a proxy */
    Fxt1Block *blocks; /* beside the image of a compressed level; see blocks.h */
    bool attached;     /* it has been a framebuffer's attachment, so queued draws may write it */
} ImageLevel;

/* Follows each write, as a sharing context may have sampled the texels halfway through it. */
static inline void level_written(const ImageLevel *level) {
    if (level->image) {
        image_changed(level->image);
    }
}

static inline void level_free(ImageLevel *level) {
    image_release(level->image);
    free(level->blocks);
}

static inline bool level_has_class(const ImageLevel *level, FormatClass class) {
    return level->format && level->format->class == class;
}

static inline bool level_is_compressed(const ImageLevel *level) {
    return level_has_class(level, FORMAT_BLOCKS) || level_has_class(level, FORMAT_PALETTED);
}

static inline size_t block_count(int32_t width, int32_t height) {
    return ((size_t)width + FXT1_WIDTH - 1) / FXT1_WIDTH *
           (((size_t)height + FXT1_HEIGHT - 1) / FXT1_HEIGHT);
}

static inline size_t level_compressed_size(const ImageLevel *level) {
    return block_count(level->shape.width, level->shape.height) * sizeof(Fxt1Block);
}

#endif
