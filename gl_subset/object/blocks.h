/* Keeps a compressed level's two forms equal: its blocks, and the texels that draws sample. A box
 * is in texels. The caller has claimed the image. */
#ifndef GL_SUBSET_OBJECT_BLOCKS_H
#define GL_SUBSET_OBJECT_BLOCKS_H

#include "backend/target.h"
#include "gl_subset/object/level.h"

/* Follows a write to the texels. It does nothing to a level that has no blocks. */
void level_compress(ImageLevel *level, Box box);

/* Sets the blocks of a box that starts at a block's corner, from unpadded rows of them. */
void level_set_blocks(ImageLevel *level, Box box, const uint8_t *blocks);

static inline Box level_box(const ImageLevel *level) {
    return (Box){0, 0, level->shape.width, level->shape.height};
}

#endif
