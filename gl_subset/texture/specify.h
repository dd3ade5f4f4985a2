/* The rules that every way of specifying a texture image has in common (sections 3.8.1 and 3.8.2).
 * Each check records its error. */
#ifndef GL_SUBSET_TEXTURE_SPECIFY_H
#define GL_SUBSET_TEXTURE_SPECIFY_H

#include "gl_subset/pixel/rectangle.h"
#include "gl_subset/texture/target.h"

/* A part of an image, as a call gives it: the border is at -1. */
typedef struct SubImage {
    GLint offset[3];
    GLsizei size[3];
} SubImage;

/* NULL for a format that the image's target cannot have. `error` is for an unknown name. */
const InternalFormat *check_internal_format(Context *context, const TextureImage *image,
                                            GLenum name, GLenum error);

/* Whether the shape is one that an image may have, whatever its size. */
bool check_shape(Context *context, const TextureImage *image, ImageShape shape);

/* Whether a shape that passed check_shape() is within the limits. A proxy records no error. */
bool check_limits(Context *context, const TextureImage *image, ImageShape shape);

/* Whether the image has been specified and contains the part. Needs the image lock. */
bool check_sub_image(Context *context, const TextureImage *image, SubImage part);

/* Claims a checked part that is not empty, and returns its first texel. */
TexelPlace claim_sub_image(Context *context, Level *level, SubImage part);

#endif
