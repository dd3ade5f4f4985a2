#include "gl_subset/pixel/transfer/fxt1.h"

#include <stdbool.h>
#include <string.h>

#include "backend/image.h"

__extension__ typedef unsigned __int128 Bits;

/* Where the fields start. Indices start at bit 0, and a colour is blue, green and red in 15 bits.
 */
enum {
    COLOR_BITS = 15,
    COLORS = 64,    /* up to four */
    HI_COLORS = 96, /* two, after CC_HI's longer indices */
    ALPHAS = 109,   /* CC_ALPHA: three, of 5 bits */
    VARIANT = 124,  /* CC_ALPHA interpolates; CC_MIXED has a transparent index */
    MODE = 125,     /* 3 bits; in CC_MIXED the low two are each half's sixth green bit */
};

/* The modes below these are CC_HI, and those above are CC_MIXED. */
enum { MODE_CHROMA = 2, MODE_ALPHA = 3 };

enum { HALF_TEXELS = FXT1_TEXELS / 2 };

/* The colours that one half of a block chooses from. */
typedef struct Palette {
    int32_t index_bits;
    uint32_t colors[8];
} Palette;

static uint32_t field(Bits bits, int32_t first, int32_t count) {
    return (uint32_t)(bits >> first) & ((1U << count) - 1);
}

/* The highest bits are repeated below the others, which is not always the nearest byte. */
static uint8_t widened(uint32_t value, int32_t count) {
    return (uint8_t)(value << (8 - count) | value >> (2 * count - 8));
}

static uint8_t byte_at(Bits bits, int32_t first) {
    return widened(field(bits, first, 5), 5);
}

static uint32_t color_at(Bits bits, int32_t first, uint8_t alpha) {
    return pack_rgba(byte_at(bits, first + 10), byte_at(bits, first + 5), byte_at(bits, first),
                     alpha);
}

static uint32_t translucent_color(Bits bits, int32_t number) {
    return color_at(bits, COLORS + COLOR_BITS * number, byte_at(bits, ALPHAS + 5 * number));
}

static uint32_t color_with_finer_green(Bits bits, int32_t first, uint32_t low_bit) {
    const uint32_t green = widened(field(bits, first + 5, 5) << 1 | low_bit, 6);
    return (color_at(bits, first, 255) & ~0xff00U) | green << 8;
}

static uint32_t component(uint32_t color, int32_t index) {
    return color >> 8 * index & 0xff;
}

/* Steps + 1 colours from a to b. Any entry after them stays transparent. */
static Palette ramp(int32_t index_bits, uint32_t a, uint32_t b, uint32_t steps) {
    Palette palette = {.index_bits = index_bits};
    const uint32_t half = steps == 2 ? 0 : steps / 2; /* the mean of two is truncated */
    for (uint32_t step = 0; step <= steps; step++) {
        for (int32_t i = 0; i < 4; i++) {
            const uint32_t sum = component(a, i) * (steps - step) + component(b, i) * step;
            palette.colors[step] |= (sum + half) / steps << 8 * i;
        }
    }
    return palette;
}

static Palette mixed_palette(Bits bits, int32_t half) {
    const int32_t first = COLORS + 2 * COLOR_BITS * half;
    const uint32_t low_green = field(bits, MODE + half, 1);
    const uint32_t last = color_with_finer_green(bits, first + COLOR_BITS, low_green);
    if (field(bits, VARIANT, 1)) {
        return ramp(2, color_at(bits, first, 255), last, 2);
    }
    /* The order of the two colours, seen in the first index, carries one more bit. */
    const uint32_t order = field(bits, 2 * HALF_TEXELS * half + 1, 1);
    return ramp(2, color_with_finer_green(bits, first, low_green ^ order), last, 3);
}

static Palette palette_of(Bits bits, int32_t half) {
    const uint32_t mode = field(bits, MODE, 3);
    if (mode < MODE_CHROMA) {
        return ramp(3, color_at(bits, HI_COLORS, 255), color_at(bits, HI_COLORS + COLOR_BITS, 255),
                    6);
    }
    if (mode > MODE_ALPHA) {
        return mixed_palette(bits, half);
    }
    if (mode == MODE_ALPHA && field(bits, VARIANT, 1)) {
        return ramp(2, translucent_color(bits, 2 * half), translucent_color(bits, 1), 3);
    }
    Palette palette = {.index_bits = 2};
    for (int32_t i = 0; i < (mode == MODE_CHROMA ? 4 : 3); i++) {
        palette.colors[i] = mode == MODE_CHROMA ? color_at(bits, COLORS + COLOR_BITS * i, 255)
                                                : translucent_color(bits, i);
    }
    return palette;
}

void fxt1_decode(const Fxt1Block *block, uint32_t texels[FXT1_TEXELS]) {
    Bits bits;
    memcpy(&bits, block->bytes, sizeof bits);
    const Palette palettes[] = {palette_of(bits, 0), palette_of(bits, 1)};
    for (int32_t i = 0; i < FXT1_TEXELS; i++) {
        const Palette *palette = &palettes[i / HALF_TEXELS];
        texels[i] = palette->colors[field(bits, i * palette->index_bits, palette->index_bits)];
    }
}

static uint32_t squared_distance(uint32_t a, uint32_t b) {
    uint32_t sum = 0;
    for (int32_t i = 0; i < 4; i++) {
        const uint32_t difference = component(a, i) - component(b, i);
        sum += difference * difference;
    }
    return sum;
}

static uint32_t farthest_from(const uint32_t *texels, uint32_t color) {
    uint32_t farthest = color;
    for (int32_t i = 0; i < FXT1_TEXELS; i++) {
        if (squared_distance(texels[i], color) > squared_distance(farthest, color)) {
            farthest = texels[i];
        }
    }
    return farthest;
}

static Bits nearest_index(const Palette *palette, int32_t count, uint32_t color) {
    int32_t best = 0;
    for (int32_t i = 1; i < count; i++) {
        if (squared_distance(palette->colors[i], color) <
            squared_distance(palette->colors[best], color)) {
            best = i;
        }
    }
    return (Bits)best;
}

static Bits five_bits(uint32_t color, int32_t index) {
    return (component(color, index) * 31 + 127) / 255;
}

static Bits coded_color(uint32_t color) {
    return five_bits(color, 2) | five_bits(color, 1) << 5 | five_bits(color, 0) << 10;
}

/* CC_HI for opaque texels, otherwise CC_ALPHA with the same line in both halves. */
static Bits coded_line(uint32_t a, uint32_t b, bool opaque) {
    if (opaque) {
        return (coded_color(a) | coded_color(b) << COLOR_BITS) << HI_COLORS;
    }
    Bits bits = (Bits)MODE_ALPHA << MODE | (Bits)1 << VARIANT;
    for (int32_t i = 0; i < 3; i++) {
        const uint32_t color = i == 1 ? b : a;
        bits |= coded_color(color) << (COLORS + COLOR_BITS * i) | five_bits(color, 3)
                                                                      << (ALPHAS + 5 * i);
    }
    return bits;
}

Fxt1Block fxt1_encode(const uint32_t texels[FXT1_TEXELS]) {
    bool opaque = true;
    for (int32_t i = 0; i < FXT1_TEXELS; i++) {
        opaque &= component(texels[i], 3) == 255;
    }
    const uint32_t end = farthest_from(texels, texels[0]);
    Bits bits = coded_line(farthest_from(texels, end), end, opaque);
    const Palette palette = palette_of(bits, 0);
    for (int32_t i = 0; i < FXT1_TEXELS; i++) {
        bits |= nearest_index(&palette, opaque ? 7 : 4, texels[i]) << i * palette.index_bits;
    }
    Fxt1Block block;
    memcpy(block.bytes, &bits, sizeof bits);
    return block;
}
