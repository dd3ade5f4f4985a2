/* A scene names its own textures, as GL 1.5 and ES 1.1 allow. A small library may take only the
 * names that its glGenTextures gave, so these stand in for the scene's. */
#ifndef TOOLS_SCENES_DRIVER_TEXTURE_NAMES_H
#define TOOLS_SCENES_DRIVER_TEXTURE_NAMES_H

#include "gl_subset/signature/signature.h"

typedef struct TextureName {
    GLuint own, generated;
} TextureName;

/* Set `generate`, and leave the rest zero. */
typedef struct TextureNames {
    __typeof__(glGenTextures) *generate;
    TextureName *pairs;
    size_t count, capacity;
    GLuint *deleted; /* the array of the last glDeleteTextures */
    bool is_out_of_memory;
} TextureNames;

/* For each call, before it is made. */
void texture_names_rewrite(TextureNames *names, CallId id, Argument *arguments);

void texture_names_free(TextureNames *names);

#endif
