/* A context's pixel storage and pixel transfer modes (section 3.6). */
#ifndef GL_SUBSET_PIXEL_STATE_H
#define GL_SUBSET_PIXEL_STATE_H

#include "backend/image.h"
#include "gl_subset/state/topic.h"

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

/* The pixels of recent glBitmap and glDrawPixels calls, side by side in rows, so that a line of
 * text is drawn from one image. */
typedef struct Sheet {
    Image *image;
    int32_t x, y, row_height; /* where the next rectangle goes, and the tallest beside it */
} Sheet;

typedef struct PixelState {
    PixelStore pack, unpack;
    PixelTransfer transfer;
    Sheet sheet;
    Image *scratch;
    int64_t allocated_texels; /* since allocate_image() last finished the queue */
    PixelMap maps[PIXEL_MAPS];
} PixelState;

extern const Topic pixel_topic, pixel_map_topic;

/* Both forms of glPixelTransfer: a double holds every GLint and every GLfloat. */
void pixel_transfer_set(Context *context, GLenum name, double value);

#endif
