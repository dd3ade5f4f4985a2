/* The rules that every way of specifying a texture image has in common (sections 3.8.1 and 3.8.2).
 * Each check records its error. */
#ifndef GL_SUBSET_COMMANDS_TEXTURE_IMAGE_SPECIFY_H
#define GL_SUBSET_COMMANDS_TEXTURE_IMAGE_SPECIFY_H

#include "gl_subset/commands/texture/target.h"
#include "gl_subset/pixel/box.h"
#include "gl_subset/pixel/rectangle.h"

/* A part of an image, as a call gives it: the border is at -1. */
typedef struct SubImage {
    GLint offset[3];
    GLsizei size[3];
} SubImage;

/* NULL for a format that the image's target cannot have. `error` is for an unknown name. A
 * compressed format that cannot hold the image gives way to its base format. */
const InternalFormat *check_internal_format(Context *context, const TextureImage *image,
                                            ImageShape shape, GLenum name, GLenum error);

/* Whether the shape is one that an image may have, whatever its size. */
bool check_shape(Context *context, const TextureImage *image, ImageShape shape);

/* Whether an image that passed those checks is to have texels: it is within the limits and is not
 * a proxy. A proxy takes the format and shape, or none when they are unsupported, without an error.
 */
bool check_real_image(Context *context, const TextureImage *image, const InternalFormat *format,
                      ImageShape shape);

/* For compressed data. */
bool check_data_size(Context *context, GLsizei size, int64_t needed);

/* Whether a box within an image of this shape cuts no block. */
bool check_whole_blocks(Context *context, ImageShape shape, Box box);

/* Whether the image has been specified and contains the part. Needs the image lock. */
bool check_sub_image(Context *context, const TextureImage *image, SubImage part);

TexelPlace sub_image_place(const ImageLevel *level, SubImage part);

/* Unpacks pixels to a checked part that is not empty. */
void store_sub_image(Context *context, ImageLevel *level, SubImage part,
                     const ClientPixels *pixels);

static inline bool kind_takes_blocks(TextureKind kind) {
    return kind == TEXTURE_2D || kind == TEXTURE_CUBE;
}

static inline Box sub_image_box(SubImage part) {
    return box_offset((Box){0, 0, part.size[0], part.size[1]}, part.offset[0], part.offset[1]);
}

#endif
