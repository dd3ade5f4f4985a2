/* Mipmap generation (section 3.8.8). The automatic kind ignores the maximum level, and
 * glGenerateMipmap stops there. */
#ifndef GL_SUBSET_COMMANDS_TEXTURE_IMAGE_MIPMAP_H
#define GL_SUBSET_COMMANDS_TEXTURE_IMAGE_MIPMAP_H

#include "gl_subset/commands/texture/target.h"

/* Follows every change to an image, with the image lock held: derives the levels above it where
 * GL_GENERATE_MIPMAP asks for that, then calls texture_changed(). */
void texture_image_changed(Context *context, const TextureImage *image);

#endif
