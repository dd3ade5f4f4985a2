/* The blocks of 3DFX_texture_compression_FXT1: 8 by 4 texels in 128 bits. */
#ifndef GL_SUBSET_PIXEL_TRANSFER_FXT1_H
#define GL_SUBSET_PIXEL_TRANSFER_FXT1_H

#include <stdint.h>

enum { FXT1_WIDTH = 8, FXT1_HEIGHT = 4, FXT1_TEXELS = FXT1_WIDTH * FXT1_HEIGHT };

typedef struct Fxt1Block {
    uint8_t bytes[16];
} Fxt1Block;

/* A block's texels go by halves: the left four columns row by row, then the right four. */
static inline int32_t fxt1_texel_index(int32_t x, int32_t y) {
    return x / 4 * 16 + y * 4 + x % 4;
}

/* Any bits are a valid block. */
void fxt1_decode(const Fxt1Block *block, uint32_t texels[FXT1_TEXELS]);

/* Fits one line through the colours. */
Fxt1Block fxt1_encode(const uint32_t texels[FXT1_TEXELS]);

#endif
