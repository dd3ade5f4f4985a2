/* The storage of one texture level or renderbuffer. The caller holds the image lock. */
#ifndef GL_SUBSET_TEXTURE_LEVEL_H
#define GL_SUBSET_TEXTURE_LEVEL_H

#include "gl_subset/api/calls.h"
#include "gl_subset/texture/fxt1.h"
#include "gl_subset/texture/internal_format.h"
#include "gl_subset/texture/shape.h"

typedef struct Level {
    const InternalFormat *format; /* NULL, with a shape of zeros, until it is specified */
    ImageShape shape;
    Image *image;      /* NULL when there are no texels inside the border, and in a proxy */
    Fxt1Block *blocks; /* beside the image of a compressed level; see blocks.h */
    bool attached;     /* it has been a framebuffer's attachment, so queued draws may write it */
} Level;

typedef enum {
    WRITE_SOME, /* the other texels keep their values, or start as zero components */
    WRITE_ALL,
} Coverage;

/* Gives the level a new image, or under WRITE_ALL perhaps the one it has, and claims that for
 * writing. False, with the error recorded and the level unchanged, when memory runs out. */
bool level_define(Context *context, Level *level, const InternalFormat *format, ImageShape shape,
                  Coverage coverage);

/* Claims the level's image for writing. Where that is cheaper than waiting for the queued draws
 * that read it, they keep it and the level gets another. */
void level_claim(Context *context, Level *level, Coverage coverage);

/* Follows each write, as a sharing context may have sampled the texels halfway through it. */
static inline void level_written(const Level *level) {
    if (level->image) {
        image_changed(level->image);
    }
}

void level_free(Level *level);

static inline bool level_has_class(const Level *level, FormatClass class) {
    return level->format && level->format->class == class;
}

static inline bool level_is_compressed(const Level *level) {
    return level_has_class(level, FORMAT_BLOCKS) || level_has_class(level, FORMAT_PALETTED);
}

static inline size_t block_count(int32_t width, int32_t height) {
    return ((size_t)width + FXT1_WIDTH - 1) / FXT1_WIDTH *
           (((size_t)height + FXT1_HEIGHT - 1) / FXT1_HEIGHT);
}

static inline size_t level_compressed_size(const Level *level) {
    return block_count(level->shape.width, level->shape.height) * sizeof(Fxt1Block);
}

#endif
