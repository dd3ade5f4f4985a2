/* Texture images in the formats that a driver takes. */
#ifndef TOOLS_SCENES_TRANSLATION_IMAGES_H
#define TOOLS_SCENES_TRANSLATION_IMAGES_H

#include "tools/scenes/translation/translator.h"

/* For glTexImage and glCopyTexImage, and for their forms for a part. */
Rule tell_image, tell_sub_image;

#endif
