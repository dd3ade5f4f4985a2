/* A context's pixel storage and pixel transfer modes (section 3.6). */
#ifndef GL_SUBSET_PIXEL_MODES_H
#define GL_SUBSET_PIXEL_MODES_H

#include <stdbool.h>
#include <stdint.h>

/* How rectangles lie in client memory. No field is negative. */
typedef struct PixelStore {
    bool swap_bytes, lsb_first;
    int32_t row_length, image_height;
    int32_t skip_pixels, skip_rows, skip_images;
    int32_t alignment;
} PixelStore;

#define PIXEL_STORE_DEFAULT ((PixelStore){.alignment = 4})
#define PIXEL_STORE_TIGHT ((PixelStore){.alignment = 1})

/* GL_PIXEL_MODE_BIT, but for the read buffer. */
typedef struct PixelTransfer {
    bool map_color, map_stencil;
    int32_t index_shift, index_offset;
    float scale[4], bias[4];
    float depth_scale, depth_bias;
    float zoom_x, zoom_y;
} PixelTransfer;

/* In the order of the GL_PIXEL_MAP_* names. */
enum {
    MAP_I_TO_I,
    MAP_S_TO_S,
    MAP_I_TO_R,
    MAP_R_TO_R = MAP_I_TO_R + 4,
    PIXEL_MAPS = MAP_R_TO_R + 4
};
enum { MAX_PIXEL_MAP_TABLE = 256 };

typedef struct PixelMap {
    int32_t size;
    double values[MAX_PIXEL_MAP_TABLE]; /* a stencil index has more bits than a float */
} PixelMap;

typedef struct PixelState {
    PixelStore pack, unpack;
    PixelTransfer transfer;
    PixelMap maps[PIXEL_MAPS];
} PixelState;

#endif
