/* A context's texture units, and their translation into a back end's. */
#ifndef GL_SUBSET_TEXTURE_STATE_H
#define GL_SUBSET_TEXTURE_STATE_H

#include <GL/gl.h>

#include "raster/draw_state.h"

typedef struct Context Context;
typedef struct Texture Texture;
typedef struct TextureView TextureView;

enum { TEXTURE_KINDS = TEXTURE_CUBE + 1, MAX_TEXTURE_LOD_BIAS = 16 };

typedef struct CombinerSettings {
    GLenum function, source[3], operand[3];
    float scale;
} CombinerSettings;

/* What glTexEnv sets. */
typedef struct Environment {
    GLenum mode;
    float color[4];
    CombinerSettings rgb, alpha;
    float lod_bias;
    bool coord_replace;
} Environment;

typedef struct TextureImageUnit {
    bool enabled[TEXTURE_KINDS];
    GLuint binding[TEXTURE_KINDS]; /* the names of `bound` */
    Texture *bound[TEXTURE_KINDS];
    Environment environment;
    TextureView *view; /* keeps alive the images that the last DrawState names */
} TextureImageUnit;

typedef struct TextureState {
    int32_t active; /* glActiveTexture's unit, from 0 */
    TextureImageUnit units[MAX_TEXTURE_UNITS];
    Texture *defaults[TEXTURE_KINDS];
    Texture *proxies[TEXTURE_KINDS]; /* NULL until used */
} TextureState;

/* Starts from zeroed state. False when memory runs out; call texture_state_destroy() either way. */
bool texture_state_init(Context *context);
void texture_state_destroy(Context *context);

/* Fills state->unit_count and state->units, all but their slots, and gives each one's GL unit in
 * `gl_units`. state->target must be set. The images stay valid until the next call. False, with
 * GL_OUT_OF_MEMORY recorded, when memory runs out. */
bool texture_prepare_units(Context *context, DrawState *state, int32_t gl_units[MAX_TEXTURE_UNITS]);

/* GL_TEXTURE_BIT's share of this state, with the bound textures' parameters. Saving returns NULL
 * when memory runs out. Restoring does not free. */
typedef struct SavedTextures SavedTextures;
SavedTextures *texture_state_save(Context *context);
void texture_state_restore(Context *context, const SavedTextures *saved);
void texture_state_free_saved(SavedTextures *saved);

#endif
