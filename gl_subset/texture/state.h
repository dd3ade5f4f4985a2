/* A context's texture units, and their translation into a back end's. */
#ifndef GL_SUBSET_TEXTURE_STATE_H
#define GL_SUBSET_TEXTURE_STATE_H

#include "backend/draw_state.h"
#include "gl_subset/state/topic.h"
#include "gl_subset/texture/environment.h"

typedef struct Texture Texture;
typedef struct TextureView TextureView;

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

extern const Topic texture_topic, compressed_texture_topic;

/* Fills state->unit_count and state->units, all but their slots, and gives each one's GL unit in
 * `gl_units`. state->target must be set. The images stay valid until the next call. False, with an
 * error recorded, when nothing can be drawn. */
bool texture_prepare_units(Context *context, DrawState *state, int32_t gl_units[MAX_TEXTURE_UNITS]);

#endif
