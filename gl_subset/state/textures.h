/* A context's texture units. */
#ifndef GL_SUBSET_STATE_TEXTURES_H
#define GL_SUBSET_STATE_TEXTURES_H

#include "gl_subset/object/texture.h"
#include "gl_subset/state/environment.h"

enum { TEXTURE_KINDS = TEXTURE_CUBE + 1, MAX_TEXTURE_LOD_BIAS = 16 };

typedef struct TextureImageUnit {
    Texture *bound[TEXTURE_KINDS];
    Environment environment;
    TextureView *view; /* keeps alive the images that the last DrawState names */
} TextureImageUnit;

typedef struct TextureState {
    TextureImageUnit units[MAX_TEXTURE_UNITS];
    uint8_t coord_replace; /* a bit for each unit */
    Texture *defaults[TEXTURE_KINDS];
    Texture *proxies[TEXTURE_KINDS]; /* NULL until used */
    bool reads_snapshot;             /* some unit's view has copies of the target's images */
} TextureState;

#endif
