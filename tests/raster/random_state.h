/* Seeded draw states that reach every field of DrawState. */
#ifndef TESTS_RASTER_RANDOM_STATE_H
#define TESTS_RASTER_RANDOM_STATE_H

#include "backend/draw_state.h"
#include "tools/common/basics/random.h"

enum { RANDOM_TEXTURES = 3 };

typedef struct RandomTexture {
    Image *images[CUBE_FACES * IMAGE_MAX_LEVELS];
    TextureKind kind;
    BaseFormat format;
    int32_t level_count;
    bool holds_depth;
} RandomTexture;

/* What the draws of one scene choose from. */
typedef struct Materials {
    Target target;
    int32_t width, height;
    RandomTexture textures[RANDOM_TEXTURES];
    Image *pixels;
    uint32_t stipple[STIPPLE_SIZE];
    _Atomic uint64_t samples_passed;
} Materials;

void materials_create(Materials *materials, Random *random);
void materials_release(Materials *materials);

/* Gives an image new texels, as a texture of this format holds them. */
void random_texels(Image *image, Random *random, BaseFormat format);

/* A component in [0, 1]: often 0, 1 or a byte's value. */
float random_component(Random *random);

/* A colour mask; often that of a buffer with no alpha. */
uint32_t random_mask(Random *random);

Box random_bounds(const Materials *materials, Random *random);

/* Changes all but the version. Half the states leave out the rarer stages, as programs do. */
void random_state(DrawState *state, Materials *materials, Random *random);

#endif
