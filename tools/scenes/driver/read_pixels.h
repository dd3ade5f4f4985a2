/* Takes a picture with a driver's glReadPixels, which may know only some formats. */
#ifndef TOOLS_SCENES_DRIVER_READ_PIXELS_H
#define TOOLS_SCENES_DRIVER_READ_PIXELS_H

#include "gl_subset/signature/signature.h"
#include "tools/common/picture/picture.h"

typedef struct ReadFormat {
    GLenum format, type;
    uint8_t size;               /* of a pixel, in bytes */
    uint8_t bits[4], shifts[4]; /* of R, G, B and A, in a little-endian pixel */
} ReadFormat;

/* The format of a picture's own pixels. */
extern const ReadFormat *const whole_bytes;

/* Fills the picture, bottom row first, and returns the finest format in which the driver stored
 * every pixel. NULL when there is none. The pack state must be the initial one. */
const ReadFormat *read_pixels(GlFunction function, Picture *picture, Problem *problem);

#endif
