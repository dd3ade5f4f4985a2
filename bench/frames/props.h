/* The textures and shapes that cases share. */
#ifndef BENCH_FRAMES_PROPS_H
#define BENCH_FRAMES_PROPS_H

#include <stdint.h>

#include "bench/frames/case.h"

typedef enum {
    PATTERN_CLOUD, /* every alpha */
    PATTERN_DISC,  /* opaque in the middle, and clear in the corners */
} Pattern;

/* RGBA8 texels, to free(). Each seed gives another picture. */
uint8_t *make_texels(Pattern pattern, int width, int height, int seed);

/* Binds a new texture with those texels, and enables texturing. A mipmap filter gets its levels. */
GLuint make_texture(Pattern pattern, int width, int height, int seed, GLenum min_filter);

/* With texture coordinates from 0 to `repeat`. */
void draw_quad(float x, float y, float width, float height, float repeat);

void blend_translucent(void);
void clear_all(void);

/* A camera at the origin that looks down -z. */
void use_perspective(void);

#endif
