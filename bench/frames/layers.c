/* Scenes of upright rectangles that fill the target. */
#include <stdlib.h>

#include "bench/frames/props.h"

enum { LAYERS = 6, TEXTURES = 3 };
enum { FLAT, ONE_TO_ONE, SCALED, TINTED, PREMULTIPLIED, BACKGROUND };

static GLuint textures[TEXTURES];

/* With the filter and wrap mode that suit llvmpipe best. */
static void set_up_layers(const Case *self) {
    const bool scaled = self->variant == SCALED || self->variant == BACKGROUND;
    for (int i = 0; i < TEXTURES && self->variant != FLAT; i++) {
        textures[i] = make_texture(PATTERN_CLOUD, scaled ? 512 + 256 * i : self->width,
                                   scaled ? 512 : self->height, i, scaled ? GL_LINEAR : GL_NEAREST);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    }
    if (self->variant != BACKGROUND) {
        blend_translucent();
    }
    if (self->variant == PREMULTIPLIED) {
        glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    }
    if (self->variant != TINTED) {
        glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, GL_REPLACE);
    }
}

static void draw_layers(const Case *self, int frame) {
    clear_all();
    for (int i = 0; i < (self->variant == BACKGROUND ? 1 : LAYERS); i++) {
        if (self->variant == FLAT || self->variant == TINTED) {
            glColor4f(0.13f * (float)i, 0.9f - 0.11f * (float)i, 0.07f * (float)(frame % 9), 0.45f);
        }
        glBindTexture(GL_TEXTURE_2D, textures[i % TEXTURES]);
        draw_quad(0, 0, (float)self->width, (float)self->height, 1);
    }
}

enum { TILE_WIDTH = 320, TILE_HEIGHT = 240 };

static void set_up_pairs(const Case *self) {
    (void)self;
    make_texture(PATTERN_CLOUD, TILE_WIDTH, TILE_HEIGHT, 1, GL_NEAREST);
    glBlendColor(0.2f, 0.4f, 0.6f, 0.8f);
    glEnable(GL_BLEND);
}

static void draw_pairs(const Case *self, int frame) {
    static const GLenum factors[] = {
        GL_ZERO,
        GL_SRC_COLOR,
        GL_ONE_MINUS_SRC_COLOR,
        GL_DST_COLOR,
        GL_ONE_MINUS_DST_COLOR,
        GL_ONE,
        GL_DST_ALPHA,
        GL_ONE_MINUS_DST_ALPHA,
        GL_CONSTANT_COLOR,
        GL_ONE_MINUS_CONSTANT_COLOR,
        GL_CONSTANT_ALPHA,
        GL_ONE_MINUS_CONSTANT_ALPHA,
        GL_SRC_ALPHA,
        GL_ONE_MINUS_SRC_ALPHA,
        GL_SRC_ALPHA_SATURATE,
    };
    (void)self;
    clear_all();
    for (int i = 0; i < 15 * 14; i++) {
        const int column = (i + frame) % 4;
        const int row = i / 4 % 3;
        glBlendFunc(factors[i % 15], factors[i / 15]);
        draw_quad((float)(column * TILE_WIDTH), (float)(row * TILE_HEIGHT), TILE_WIDTH, TILE_HEIGHT,
                  1);
    }
}

static void set_up_environments(const Case *self) {
    (void)self;
    make_texture(PATTERN_CLOUD, 256, 256, 2, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP);
    glTexEnvfv(GL_TEXTURE_ENV, GL_TEXTURE_ENV_COLOR, (const GLfloat[]){0.6f, 0.3f, 0.3f, 0.5f});
    blend_translucent();
}

static void draw_environments(const Case *self, int frame) {
    static const GLint modes[] = {GL_REPLACE, GL_MODULATE, GL_DECAL, GL_BLEND, GL_ADD};
    (void)self;
    clear_all();
    glColor4f(0.5f, 0.7f, 0.1f * (float)(frame % 7), 0.7f);
    for (int i = 0; i < 5; i++) {
        glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, modes[i]);
        draw_quad(0, 0, WIDTH, HEIGHT, 1.0f + 0.1f * (float)i);
    }
}

static uint8_t *video[2];
static uint8_t frame_pixels[WIDTH * HEIGHT * 4];

static void set_up_stream(const Case *self) {
    (void)self;
    for (int i = 0; i < 2; i++) {
        video[i] = make_texels(PATTERN_CLOUD, WIDTH, HEIGHT, i);
    }
    make_texture(PATTERN_CLOUD, WIDTH, HEIGHT, 0, GL_LINEAR);
    blend_translucent();
}

static void draw_stream(const Case *self, int frame) {
    (void)self;
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, WIDTH, HEIGHT, GL_RGBA, GL_UNSIGNED_BYTE,
                    video[frame % 2]);
    clear_all();
    draw_quad(0, 0, WIDTH, HEIGHT, 1);
    glReadPixels(0, 0, WIDTH, HEIGHT, GL_RGBA, GL_UNSIGNED_BYTE, frame_pixels);
}

const Case layer_cases[] = {
    {"flat-layers", set_up_layers, draw_layers, .variant = FLAT},
    {"1:1-layers", set_up_layers, draw_layers, .variant = ONE_TO_ONE},
    {"scaled-layers", set_up_layers, draw_layers, .variant = SCALED},
    {"tinted-layers", set_up_layers, draw_layers, .variant = TINTED},
    {"premultiplied-layers", set_up_layers, draw_layers, .variant = PREMULTIPLIED},
    {"opaque-background", set_up_layers, draw_layers, .variant = BACKGROUND},
    {"layers-64x64", set_up_layers, draw_layers, TINTED, .width = 64, .height = 64},
    {"layers-4k", set_up_layers, draw_layers, SCALED, .width = 3840, .height = 2160},
    {"factor-pairs", set_up_pairs, .draw = draw_pairs},
    {"environments", set_up_environments, .draw = draw_environments},
    {"upload-draw-read", set_up_stream, .draw = draw_stream},
    {0},
};
