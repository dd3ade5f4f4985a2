/* OES_compressed_paletted_texture, whose images are stored as RGB or RGBA texels. */
#ifndef GL_SUBSET_TEXTURE_PALETTED_H
#define GL_SUBSET_TEXTURE_PALETTED_H

#include <stdbool.h>

#include "backend/image.h"
#include "gl_subset/api/calls.h"

enum { PALETTED_FORMATS = 10 };

static inline bool is_paletted(GLenum format) {
    return format - GL_PALETTE4_RGB8_OES < PALETTED_FORMATS;
}

/* glCompressedTexImage2D for such a format. */
void paletted_tex_image(Context *context, GLenum target, GLint level, GLenum format,
                        ImageShape shape, GLsizei size, const void *data);

#endif
