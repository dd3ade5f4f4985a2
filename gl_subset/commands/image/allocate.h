/* New images. A queued draw keeps its images alive, so these finish the queue now and then, to
 * bound the memory of a program that replaces images and never flushes. */
#ifndef GL_SUBSET_COMMANDS_IMAGE_ALLOCATE_H
#define GL_SUBSET_COMMANDS_IMAGE_ALLOCATE_H

#include "gl_subset/context/context.h"
#include "gl_subset/pixel/rectangle.h"

/* Both return NULL, and record no error, when memory runs out. */
Image *allocate_image(Context *context, ImageShape shape);
Image *allocate_copy(Context *context, Image *image);

/* Room for the pixels of one draw, in an image that stays alive until the next call. The image is
 * NULL, with the error recorded, when memory runs out. */
TexelPlace allocate_scratch(Context *context, int32_t width, int32_t height);

/* The same, but a small rectangle shares its image with others, which spares the back end a change
 * of state. So it is for an auxiliary image with no zoom: nothing may read past its edges. */
TexelPlace allocate_in_atlas(Context *context, int32_t width, int32_t height);
bool suits_atlas(int32_t width, int32_t height);

static inline ImageShape shape_2d(int32_t width, int32_t height) {
    return (ImageShape){width, height, .depth = 1, .dimensions = 2};
}

#endif
