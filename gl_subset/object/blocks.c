#include "gl_subset/object/blocks.h"

#include <string.h>

#include "backend/scalar.h"

static Fxt1Block *block_at(const ImageLevel *level, int32_t x, int32_t y) {
    return &level->blocks[block_count(level->shape.width, y) + (size_t)x / FXT1_WIDTH];
}

/* Past the image's edge, a block repeats the last texels. */
static void encode_block(const ImageLevel *level, int32_t x0, int32_t y0) {
    uint32_t texels[FXT1_TEXELS];
    for (int32_t y = 0; y < FXT1_HEIGHT; y++) {
        const uint32_t *row = image_row(level->image, min_int(y0 + y, level->shape.height - 1), 0);
        for (int32_t x = 0; x < FXT1_WIDTH; x++) {
            texels[fxt1_texel_index(x, y)] = row[min_int(x0 + x, level->shape.width - 1)];
        }
    }
    *block_at(level, x0, y0) = fxt1_encode(texels);
}

static void decode_block(const ImageLevel *level, int32_t x0, int32_t y0) {
    const uint32_t fill = level->format->base == BASE_RGB ? ALPHA_BYTE : 0;
    uint32_t texels[FXT1_TEXELS];
    fxt1_decode(block_at(level, x0, y0), texels);
    for (int32_t y = 0; y < min_int(FXT1_HEIGHT, level->shape.height - y0); y++) {
        uint32_t *row = image_row(level->image, y0 + y, 0) + x0;
        for (int32_t x = 0; x < min_int(FXT1_WIDTH, level->shape.width - x0); x++) {
            row[x] = texels[fxt1_texel_index(x, y)] | fill;
        }
    }
}

void level_compress(ImageLevel *level, Box box) {
    for (int32_t y = box.y0 & -FXT1_HEIGHT; level->blocks && y < box.y1; y += FXT1_HEIGHT) {
        for (int32_t x = box.x0 & -FXT1_WIDTH; x < box.x1; x += FXT1_WIDTH) {
            encode_block(level, x, y);
            decode_block(level, x, y);
        }
    }
}

void level_set_blocks(ImageLevel *level, Box box, const uint8_t *blocks) {
    for (int32_t y = box.y0; y < box.y1; y += FXT1_HEIGHT) {
        for (int32_t x = box.x0; x < box.x1; x += FXT1_WIDTH, blocks += sizeof(Fxt1Block)) {
            memcpy(block_at(level, x, y), blocks, sizeof(Fxt1Block));
            decode_block(level, x, y);
        }
    }
}
