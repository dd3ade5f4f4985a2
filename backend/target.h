/* Where fragments go. */
#ifndef BACKEND_TARGET_H
#define BACKEND_TARGET_H

#include <stdbool.h>

#include "backend/image.h"

/* The pixels with x0 <= x < x1 and y0 <= y < y1. */
typedef struct Box {
    int32_t x0, y0, x1, y1;
} Box;

/* One slice of an image that has no border. */
typedef struct Attachment {
    Image *image; /* NULL when absent */
    int32_t slice;
} Attachment;

enum { MAX_COLOR_BUFFERS = 2 }; /* front and back */

/* Any buffer may be absent, but colour buffers fill from index 0, and each gets every fragment.
 * Depth and stencil may share an image, and each leaves the other's bits alone. A draw never reads,
 * as a texture or as auxiliary pixels, a texel that it writes. */
typedef struct Target {
    Attachment color[MAX_COLOR_BUFFERS];
    Attachment depth, stencil;
    bool is_window; /* advisory: not a framebuffer object */
} Target;

/* Sets the bits in each mask, in the buffers that the target has. */
typedef struct Clear {
    Target target;
    Box bounds;                 /* within the target; may be empty */
    uint32_t color, color_mask; /* as texels */
    uint32_t depth;             /* 0 to DEPTH_MAX */
    bool depth_mask;
    uint8_t stencil, stencil_mask;
    float unrounded_color[4]; /* advisory: `color` in [0, 1], before it was rounded */
    bool dithers;             /* advisory: GL_DITHER is enabled */
} Clear;

static inline bool box_is_empty(Box box) {
    return box.x0 >= box.x1 || box.y0 >= box.y1;
}

static inline bool box_has_pixel(Box box, int32_t x, int32_t y) {
    return x >= box.x0 && x < box.x1 && y >= box.y0 && y < box.y1;
}

static inline Box box_intersect(Box a, Box b) {
    return (Box){
        a.x0 > b.x0 ? a.x0 : b.x0,
        a.y0 > b.y0 ? a.y0 : b.y0,
        a.x1 < b.x1 ? a.x1 : b.x1,
        a.y1 < b.y1 ? a.y1 : b.y1,
    };
}

#endif
