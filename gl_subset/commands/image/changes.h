/* What follows when a shared image changes or goes. The caller holds the image lock. */
#ifndef GL_SUBSET_COMMANDS_IMAGE_CHANGES_H
#define GL_SUBSET_COMMANDS_IMAGE_CHANGES_H

#include "gl_subset/context/context.h"

/* Follows every change to the parameters, the levels or their texels. */
void texture_changed(Context *context, Texture *texture);

/* Takes a texture or a renderbuffer off the bound framebuffers. */
void framebuffer_detach_deleted(Context *context, const Object *object);

#endif
