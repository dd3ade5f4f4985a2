/* The sizes of an image, with and without its border. */
#ifndef GL_SUBSET_PIXEL_SHAPE_H
#define GL_SUBSET_PIXEL_SHAPE_H

#include "backend/image.h"
#include "backend/scalar.h"

/* The border's width along axis 0, 1 or 2. */
static inline int32_t shape_border(ImageShape shape, int32_t axis) {
    return axis < shape.dimensions ? shape.border : 0;
}

static inline int32_t shape_size(ImageShape shape, int32_t axis) {
    return axis == 0 ? shape.width : axis == 1 ? shape.height : shape.depth;
}

static inline int32_t shape_inner_size(ImageShape shape, int32_t axis) {
    return shape_size(shape, axis) - 2 * shape_border(shape, axis);
}

static inline int64_t shape_texels(ImageShape shape) {
    return (int64_t)shape.width * shape.height * shape.depth;
}

static inline bool shape_equals(ImageShape a, ImageShape b) {
    return a.width == b.width && a.height == b.height && a.depth == b.depth && a.border == b.border;
}

static inline int32_t halved_size(ImageShape shape, int32_t axis) {
    return max_int(shape_inner_size(shape, axis) / 2, 1) + 2 * shape_border(shape, axis);
}

/* The shape of the next mipmap level, which is the same once every size is 1. */
static inline ImageShape shape_halved(ImageShape shape) {
    return (ImageShape){halved_size(shape, 0), halved_size(shape, 1), halved_size(shape, 2),
                        shape.dimensions, shape.border};
}

#endif
