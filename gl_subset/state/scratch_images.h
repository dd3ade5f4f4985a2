/* The images that hold pixel rectangles while they are drawn. */
#ifndef GL_SUBSET_STATE_SCRATCH_IMAGES_H
#define GL_SUBSET_STATE_SCRATCH_IMAGES_H

#include "backend/image.h"

/* The pixels of recent glBitmap and glDrawPixels calls, side by side in rows, so that a line of
 * text is drawn from one image. */
typedef struct Atlas {
    Image *image;
    int32_t x, y, row_height; /* where the next rectangle goes, and the tallest beside it */
} Atlas;

typedef struct ScratchImages {
    Atlas atlas;
    Image *image;
    int64_t allocated_texels; /* since allocate_image() last finished the queue */
} ScratchImages;

#endif
