/* Arithmetic on boxes of pixels. */
#ifndef GL_SUBSET_PIXEL_BOX_H
#define GL_SUBSET_PIXEL_BOX_H

#include "backend/target.h"
#include "gl_subset/api/opengl.h"

/* Of a width by height rectangle at (x, y), the part within a buffer of the given size. Any
 * numbers are safe. The box is in the rectangle's own coordinates, and may be empty. */
static inline Box clip_rectangle(int32_t x, int32_t y, int32_t width, int32_t height,
                                 int32_t buffer_width, int32_t buffer_height) {
    const int64_t x0 = x < 0 ? -(int64_t)x : 0;
    const int64_t y0 = y < 0 ? -(int64_t)y : 0;
    const int64_t x1 = (int64_t)x + width > buffer_width ? (int64_t)buffer_width - x : width;
    const int64_t y1 = (int64_t)y + height > buffer_height ? (int64_t)buffer_height - y : height;
    if (x0 >= x1 || y0 >= y1) {
        return (Box){0};
    }
    return (Box){(int32_t)x0, (int32_t)y0, (int32_t)x1, (int32_t)y1};
}

/* The same for a buffer that covers `extent`, which starts at (0, 0). */
static inline Box clip_to_extent(int32_t x, int32_t y, int32_t width, int32_t height, Box extent) {
    return clip_rectangle(x, y, width, height, extent.x1, extent.y1);
}

static inline int32_t box_width(Box box) {
    return box.x1 - box.x0;
}

static inline int32_t box_height(Box box) {
    return box.y1 - box.y0;
}

static inline Box box_offset(Box box, int32_t x, int32_t y) {
    return (Box){box.x0 + x, box.y0 + y, box.x1 + x, box.y1 + y};
}

/* Opposite corners, in any order. */
typedef struct FloatBox {
    float x0, y0, x1, y1;
} FloatBox;

static inline FloatBox float_box(Box box) {
    return (FloatBox){(float)box.x0, (float)box.y0, (float)box.x1, (float)box.y1};
}

/* GL's x, y, width and height, where the far edges stop at INT32_MAX. */
static inline Box box_from_rectangle(const GLint rectangle[4]) {
    const int64_t x1 = (int64_t)rectangle[0] + rectangle[2];
    const int64_t y1 = (int64_t)rectangle[1] + rectangle[3];
    return (Box){rectangle[0], rectangle[1], x1 < INT32_MAX ? (int32_t)x1 : INT32_MAX,
                 y1 < INT32_MAX ? (int32_t)y1 : INT32_MAX};
}

#endif
