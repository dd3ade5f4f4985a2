/* The filter that makes one mipmap level from the level below it. */
#ifndef GL_SUBSET_PIXEL_TRANSFER_BOX_FILTER_H
#define GL_SUBSET_PIXEL_TRANSFER_BOX_FILTER_H

#include "backend/image.h"
#include "gl_subset/pixel/rows/kernels.h"

/* Makes each texel the mean of the area that it covers. `to` has the shape_halved() of `from`. */
void box_filter(const RowKernels *kernels, const Image *from, Image *to, PixelContent content);

#endif
