/* Rectangles that take texels to a framebuffer with no fragment operation but a write mask. */
#ifndef GL_SUBSET_COMMANDS_RECTANGLE_RAW_COPY_H
#define GL_SUBSET_COMMANDS_RECTANGLE_RAW_COPY_H

#include "gl_subset/context/context.h"
#include "gl_subset/pixel/box.h"

/* The corners of `window`, which lies within the buffers, read slice 0 of `image` at those of
 * `source`. No texel that is read is also written. */
typedef struct RawCopy {
    Box window;
    Image *image;
    FloatBox source;
} RawCopy;

/* Whether the context's fragment operations would do no more to a colour than raw_copy_color().
 * It prepares the draw framebuffer again, which a sharing context may have made smaller. */
bool fragments_are_raw(Context *context);

void raw_copy_color(Context *context, RawCopy copy, const Target *to, uint32_t mask, Filter filter);
void raw_copy_depth_stencil(Context *context, RawCopy copy, Attachment to, PixelContent content);

#endif
