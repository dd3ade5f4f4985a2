#include "bench/frames/props.h"

#include <err.h>
#include <math.h>
#include <stdlib.h>

#include "tools/common/basics/random.h"

uint8_t *make_texels(Pattern pattern, int width, int height, int seed) {
    uint8_t *texels = malloc((size_t)width * (size_t)height * 4);
    if (!texels) {
        err(2, "texels");
    }
    Random random = {(uint64_t)seed};
    uint8_t *next = texels;
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            const float s = ((float)x + 0.5f) / (float)width * 2.0f - 1.0f;
            const float t = ((float)y + 0.5f) / (float)height * 2.0f - 1.0f;
            for (int c = 0; c < 4; c++) {
                const float phase = (float)(seed * 4 + c);
                const float wave = sinf(s * (float)M_PI * (float)(c + 1) + phase) *
                                   cosf(t * (float)M_PI * 3.0f - phase);
                *next++ = (uint8_t)(128.0f + 115.0f * wave + random_float(&random, -12.0f, 12.0f));
            }
            if (pattern == PATTERN_DISC) {
                next[-1] =
                    (uint8_t)(255.0f * fminf(fmaxf(2.5f - 2.5f * (s * s + t * t), 0.0f), 1.0f));
            }
        }
    }
    return texels;
}

GLuint make_texture(Pattern pattern, int width, int height, int seed, GLenum min_filter) {
    GLuint name = 0;
    glGenTextures(1, &name);
    glBindTexture(GL_TEXTURE_2D, name);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, (GLint)min_filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER,
                    min_filter == GL_NEAREST ? GL_NEAREST : GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_GENERATE_MIPMAP, min_filter > GL_LINEAR);
    uint8_t *texels = make_texels(pattern, width, height, seed);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels);
    free(texels);
    glEnable(GL_TEXTURE_2D);
    return name;
}

void draw_quad(float x, float y, float width, float height, float repeat) {
    static const float corners[4][2] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    glBegin(GL_QUADS);
    for (int i = 0; i < 4; i++) {
        glTexCoord2f(corners[i][0] * repeat, corners[i][1] * repeat);
        glVertex2f(x + corners[i][0] * width, y + corners[i][1] * height);
    }
    glEnd();
}

void blend_translucent(void) {
    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
}

void clear_all(void) {
    glClearColor(0.2f, 0.3f, 0.4f, 0.6f);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
}

void use_perspective(void) {
    glMatrixMode(GL_PROJECTION);
    glLoadIdentity();
    glFrustum(-0.4, 0.4, -0.225, 0.225, 0.5, 200.0);
    glMatrixMode(GL_MODELVIEW);
    glEnable(GL_DEPTH_TEST);
}
