/* Three layers, the last of them under any pair of blend factors. */
#include <stdio.h>

#include "tools/scenes/demos/caption.h"
#include "tools/scenes/demos/parts.h"

enum { WIDTH = 256, HEIGHT = 300, SIZE = 64, CAPTION_HEIGHT = HEIGHT - WIDTH };
enum { SKY = 1, BARS, TARGET };

#define FACTOR(name)                                                                               \
    { GL_##name, #name }

/* The usual pair comes first. The last is a source factor only. */
static const struct {
    GLenum factor;
    const char *name;
} factors[] = {
    FACTOR(SRC_ALPHA),
    FACTOR(ONE_MINUS_SRC_ALPHA),
    FACTOR(DST_ALPHA),
    FACTOR(ONE_MINUS_DST_ALPHA),
    FACTOR(ZERO),
    FACTOR(ONE),
    FACTOR(SRC_COLOR),
    FACTOR(ONE_MINUS_SRC_COLOR),
    FACTOR(DST_COLOR),
    FACTOR(ONE_MINUS_DST_COLOR),
    FACTOR(CONSTANT_COLOR),
    FACTOR(ONE_MINUS_CONSTANT_COLOR),
    FACTOR(CONSTANT_ALPHA),
    FACTOR(ONE_MINUS_CONSTANT_ALPHA),
    FACTOR(SRC_ALPHA_SATURATE),
};
enum { SOURCES = sizeof factors / sizeof *factors, DESTINATIONS = SOURCES - 1 };

static Texel paint_sky(int x, int y) {
    return texel(255 - 4 * y, 120 + x, 60 + 3 * y, 255);
}

static Texel paint_bars(int x, int y) {
    const int bar = x / 8;
    const int level = y < 8 ? 4 * x : 255;
    return y < 8 ? texel(level, level, level, 255)
                 : texel(bar & 1 ? level : 0, bar & 2 ? level : 0, bar & 4 ? level : 0, 255);
}

static Texel paint_target(int x, int y) {
    const int distance = distance_from_middle(x, y, SIZE);
    return distance / 52 % 2 ? texel(255, 255, 255, 255) : texel(230 - distance / 2, 20, 60, 255);
}

static void set_up(void) {
    glOrtho(0, WIDTH, 0, HEIGHT, 1, -1); /* on the modelview matrix, with near > far */
    glEnable(GL_TEXTURE_2D);
    glEnable(GL_BLEND);
    glBlendColor(0.9f, 0.6f, 0.2f, 0.4f);
    glClearColor(0, 0, 0, 1);
    /* A common mistake. It raises GL_INVALID_ENUM, and the mode stays GL_MODULATE. */
    glTexEnvi(GL_TEXTURE_2D, GL_TEXTURE_ENV_MODE, GL_REPLACE);
    paint_texture(SKY, GL_RGB8, SIZE, paint_sky);
    paint_texture(BARS, GL_RGB8, SIZE, paint_bars);
    paint_texture(TARGET, GL_RGB8, SIZE, paint_target);
    caption_set_up();
}

static void draw_captions(const char *source, const char *destination, int second, int third) {
    char lines[3][64];
    snprintf(lines[0], sizeof lines[0], "S source: %s", source);
    snprintf(lines[1], sizeof lines[1], "D destination: %s", destination);
    snprintf(lines[2], sizeof lines[2], "alpha: %d%% (left, right) %d%% (up, down)", second, third);
    glColor4f(1, 1, 1, 1);
    for (int i = 0; i < 3; i++) {
        caption_draw(6, CAPTION_HEIGHT - 14 - 12 * i, 1, lines[i]);
    }
}

static void draw(int32_t frame, const char *pressed) {
    (void)frame;
    const int source = count_presses(pressed, 's') % SOURCES;
    const int destination = (1 + count_presses(pressed, 'd')) % DESTINATIONS;
    const int second =
        80 + 10 * (count_presses(pressed, KEY_RIGHT) - count_presses(pressed, KEY_LEFT));
    const int third = 60 + 10 * (count_presses(pressed, KEY_UP) - count_presses(pressed, KEY_DOWN));
    glClear(GL_COLOR_BUFFER_BIT);

    glBlendFunc(GL_ONE, GL_ZERO);
    glColor4f(1, 1, 1, 1);
    glBindTexture(GL_TEXTURE_2D, SKY);
    draw_square(0, CAPTION_HEIGHT, WIDTH, WIDTH, 1);

    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    glColor4f(1, 0.9f, 0.8f, (float)second / 100);
    glBindTexture(GL_TEXTURE_2D, BARS);
    draw_square(16, CAPTION_HEIGHT + 80, 160, 160, 1);

    glBlendFunc(factors[source].factor, factors[destination].factor);
    glColor4f(0.8f, 1, 1, (float)third / 100);
    glBindTexture(GL_TEXTURE_2D, TARGET);
    draw_square(80, CAPTION_HEIGHT + 16, 160, 160, 1);

    draw_captions(factors[source].name, factors[destination].name, second, third);
}

const Demo blending_demo = {
    "blending", WIDTH, HEIGHT, false, "S, D: the factors, arrows: the two alphas", set_up, draw,
};
