/* A context's pixel storage and pixel transfer modes (section 3.6). */
#ifndef GL_SUBSET_PIXEL_STATE_H
#define GL_SUBSET_PIXEL_STATE_H

#include <stdbool.h>

#include "raster/image.h"

typedef struct Context Context;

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
    float values[MAX_PIXEL_MAP_TABLE];
} PixelMap;

/* Recent bitmaps, side by side, so that a line of text is drawn from one image. */
typedef struct BitmapSheet {
    Image *image;
    int32_t x, y, row_height; /* where the next one goes, and the tallest beside it */
} BitmapSheet;

typedef struct PixelState {
    PixelStore pack, unpack; /* GL_CLIENT_PIXEL_STORE_BIT */
    PixelTransfer transfer;
    PixelMap maps[PIXEL_MAPS];
    BitmapSheet sheet;
    size_t texels_in_queue; /* of images that only queued draws keep alive */
} PixelState;

/* Starts from zeroed state. */
void pixel_state_init(Context *context);
void pixel_state_destroy(Context *context);

#endif
