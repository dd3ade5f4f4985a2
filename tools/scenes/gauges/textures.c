/* The gauges of texturing. A texture's parameters follow its image, since some drivers reset them.
 */
#include "tools/scenes/gauges/drawings.h"
#include "tools/scenes/recorder/record.h"
#include "tools/scenes/recorder/recorder.h"

enum { MAX_SIDE = 16 };

static void upload_noise(Random *random, GLint level, GLint format, int side) {
    GLubyte texels[MAX_SIDE * MAX_SIDE * 4];
    for (int i = 0; i < side * side * 4; i++) {
        texels[i] = (GLubyte)random_bits(random);
    }
    glTexImage2D(GL_TEXTURE_2D, level, format, side, side, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels);
}

static void use_noise(Random *random, GLuint name, GLint format, int side, GLint filter,
                      GLint mode) {
    glEnable(GL_TEXTURE_2D);
    glBindTexture(GL_TEXTURE_2D, name);
    upload_noise(random, 0, format, side);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
    glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, mode);
}

static void draw_whole_texture(int x, int y, int side) {
    draw_tile((Tile){(float)x, (float)y, (float)(x + side), (float)(y + side), .s1 = 1, .t1 = 1});
}

/* A texel for each patch. */
void draw_texels(Random *random) {
    static const struct {
        const char *name;
        GLint format;
    } formats[] = {
        {"alpha", GL_ALPHA},
        {"alpha8", GL_ALPHA8},
        {"luminance", GL_LUMINANCE},
        {"luminance8", GL_LUMINANCE8},
        {"luminance_alpha", GL_LUMINANCE_ALPHA},
        {"luminance8_alpha8", GL_LUMINANCE8_ALPHA8},
        {"intensity", GL_INTENSITY},
        {"intensity8", GL_INTENSITY8},
        {"rgb", GL_RGB},
        {"rgb8", GL_RGB8},
        {"rgba", GL_RGBA},
        {"rgba8", GL_RGBA8},
    };
    enum { SIDE = PANEL / 2 };
    for (int i = 0; i < 12; i++) {
        const int x = i / 2 * SIDE, y = i % 2 * SIDE;
        record_case(formats[i].name, (Box){x, y, x + SIDE, y + SIDE});
        use_noise(random, (GLuint)i + 1, formats[i].format, SIDE / PATCH, GL_NEAREST, GL_REPLACE);
        draw_whole_texture(x, y, SIDE);
    }
}

void draw_white_texels(Random *random) {
    static const GLubyte white[4] = {255, 255, 255, 255};
    use_noise(random, 1, GL_RGBA, 1, GL_NEAREST, GL_REPLACE);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 1, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE, white);
    draw_whole_texture(0, 0, PANEL / 2);
}

/* Pixel centres pass the texels' edges at many distances. */
void draw_texel_edges(Random *random) {
    use_noise(random, 1, GL_RGB, 8, GL_NEAREST, GL_REPLACE);
    draw_tile((Tile){0, 0, PANEL, PANEL, 0, 0.03f, 0.05f, 0.917f, 0.973f});
}

/* It keeps clear of the texture's sides. */
void draw_filtered(Random *random) {
    use_noise(random, 1, GL_RGB, 8, GL_LINEAR, GL_REPLACE);
    draw_tile((Tile){0, 0, PANEL, PANEL, 0, 0.13f, 0.11f, 0.817f, 0.873f});
}

/* A texel for each patch, and a colour for each row of them. */
static void tint_panel(Random *random, int panel, GLint mode, bool is_white) {
    use_noise(random, (GLuint)panel + 1, GL_RGBA, PATCHES_ACROSS, GL_NEAREST, mode);
    for (int row = 0; row < PATCHES_ACROSS; row++) {
        const float x = (float)(panel * PANEL), y = (float)(row * PATCH);
        if (!is_white) {
            set_random_color(random);
        }
        draw_tile((Tile){x, y, x + PANEL, y + PATCH, 0, 0, y / PANEL, 1, (y + PATCH) / PANEL});
    }
}

void draw_functions(Random *random) {
    static const GLint modes[] = {GL_MODULATE, GL_DECAL, GL_BLEND, GL_ADD};
    static const char *const names[] = {"modulate", "decal", "blend", "add"};
    glTexEnvfv(GL_TEXTURE_ENV, GL_TEXTURE_ENV_COLOR, (const GLfloat[]){0.6f, 0.2f, 1, 0.4f});
    for (int i = 0; i < 4; i++) {
        name_panel(i, names[i]);
        tint_panel(random, i, modes[i], false);
    }
}

void draw_white_tint(Random *random) {
    tint_panel(random, 0, GL_MODULATE, true);
}

/* The level of detail is 1/4. */
void draw_barely_minified(Random *random) {
    use_noise(random, 1, GL_RGB, MAX_SIDE, GL_LINEAR, GL_REPLACE);
    for (int level = 1; MAX_SIDE >> level > 0; level++) {
        upload_noise(random, level, GL_RGB, MAX_SIDE >> level);
    }
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST_MIPMAP_NEAREST);
    draw_tile((Tile){0, 0, PANEL, PANEL, 0, 0, 0.3f, 1.19f * PANEL / MAX_SIDE, 0.3f});
}

/* Each square of 4 texels has one brightness, with a little noise: a filter that is out of place
 * then fits no choice. The level of detail is 1, and each patch starts on another texel of that
 * level. */
void draw_generated_level(Random *random) {
    GLubyte texels[MAX_SIDE][MAX_SIDE][4];
    for (int i = 0; i < MAX_SIDE * MAX_SIDE * 4; i++) {
        const int x = i / 4 % MAX_SIDE, y = i / 4 / MAX_SIDE;
        texels[y][x][i % 4] =
            (GLubyte)(40 * (x / 4) + 20 * (y / 4) + (int)random_below(random, 64));
    }
    use_noise(random, 1, GL_RGBA, MAX_SIDE, GL_NEAREST, GL_REPLACE);
    glTexParameteri(GL_TEXTURE_2D, GL_GENERATE_MIPMAP, GL_TRUE);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, MAX_SIDE, MAX_SIDE, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 texels);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST_MIPMAP_NEAREST);
    const float texel = 2.0f / MAX_SIDE;
    for (int i = 0; i < PATCHES; i++) {
        Tile tile = patch_tile(i);
        tile.s0 = texel * tile.x0 / PATCH;
        tile.s1 = tile.s0 + texel * PATCH;
        tile.t0 = tile.t1 = texel * (tile.y0 / PATCH + 0.5f);
        draw_tile(tile);
    }
}

/* As a quad, it has a level of detail of 1. */
void draw_minified_sprite(Random *random) {
    use_noise(random, 1, GL_RGB, 8, GL_NEAREST, GL_REPLACE);
    for (int level = 1; 8 >> level > 0; level++) {
        upload_noise(random, level, GL_RGB, 8 >> level);
    }
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST_MIPMAP_NEAREST);
    glEnable(GL_POINT_SPRITE);
    glTexEnvi(GL_POINT_SPRITE, GL_COORD_REPLACE, GL_TRUE);
    glPointSize(4);
    glBegin(GL_POINTS);
    glVertex2f(8, 8);
    glEnd();
}
