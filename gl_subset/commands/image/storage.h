/* Gives a texture level or a renderbuffer an image to write. The caller holds the image lock. */
#ifndef GL_SUBSET_COMMANDS_IMAGE_STORAGE_H
#define GL_SUBSET_COMMANDS_IMAGE_STORAGE_H

#include "gl_subset/context/context.h"

typedef enum {
    WRITE_SOME, /* the other texels keep their values, or start as zero components */
    WRITE_ALL,
} WriteExtent;

/* Gives the level a new image, or under WRITE_ALL perhaps the one it has, and claims that for
 * writing. False, with the error recorded and the level unchanged, when memory runs out. */
bool level_define(Context *context, ImageLevel *level, const InternalFormat *format,
                  ImageShape shape, WriteExtent extent);

/* Claims the level's image for writing. Where that is cheaper than waiting for the queued draws
 * that read it, they keep it and the level gets another. */
void level_claim(Context *context, ImageLevel *level, WriteExtent extent);

#endif
