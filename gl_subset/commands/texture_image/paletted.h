/* OES_compressed_paletted_texture, whose images are stored as RGB or RGBA texels. */
#ifndef GL_SUBSET_COMMANDS_TEXTURE_IMAGE_PALETTED_H
#define GL_SUBSET_COMMANDS_TEXTURE_IMAGE_PALETTED_H

#include <stdbool.h>

#include "backend/image.h"
#include "gl_subset/context/context.h"

/* glCompressedTexImage2D for such a format. */
void paletted_tex_image(Context *context, GLenum target, GLint level, GLenum format,
                        ImageShape shape, GLsizei size, const void *data);

#endif
