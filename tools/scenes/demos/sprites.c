/* Spinning sprites with soft edges. Drawn front to back, their transparent corners write depth and
 * hide the sprites behind, until the alpha test drops those fragments. */
#include <stdio.h>
#include <stdlib.h>

#include "tools/scenes/demos/caption.h"
#include "tools/scenes/demos/parts.h"

enum { WIDTH = 800, HEIGHT = 600, SPRITES = 32, SIZE = 128, PANEL_HEIGHT = 40, PANEL_Z = -99 };
enum { BALL = 1, STAR, PANEL };

static Texel paint_ball(int x, int y) {
    const int shine = 256 - distance_from_middle(x + SIZE / 6, y - SIZE / 6, SIZE);
    const bool stripe = (x + y) / 16 % 2;
    return texel(200 + shine / 3, (stripe ? 70 : 170) + shine / 2, 40 + shine / 2,
                 (250 - distance_from_middle(x, y, SIZE)) * 6);
}

static Texel paint_star(int x, int y) {
    const int distance = distance_from_middle(x, y, SIZE);
    const int off_arms = abs((2 * x + 1 - SIZE) * (2 * y + 1 - SIZE)) / 8;
    return texel(280 - distance, 300 - distance / 2, 255, (250 - distance - off_arms) * 4);
}

static Texel paint_panel(int x, int y) {
    const int weave = bounce(x + y, 8) * 2;
    return texel(30 + weave, 36 + weave, 56 + weave, 128); /* three components drop the alpha */
}

static void set_up(void) {
    glMatrixMode(GL_PROJECTION);
    glOrtho(0, WIDTH, 0, HEIGHT, -100, 100);
    glMatrixMode(GL_MODELVIEW);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_TEXTURE_2D);
    glAlphaFunc(GL_GREATER, 0.1f);
    glClearColor(0.05f, 0.1f, 0.2f, 1);
    paint_texture(BALL, 4, SIZE, paint_ball);
    paint_texture(STAR, 4, SIZE, paint_star);
    paint_texture(PANEL, 3, 16, paint_panel);
    caption_set_up();
}

static void draw_panel(bool blends, bool tests_alpha, bool front_first) {
    char status[80];
    snprintf(status, sizeof status, "1 blending: %s   2 alpha test: %s   3 order: %s",
             blends ? "on " : "off", tests_alpha ? "on " : "off",
             front_first ? "front to back" : "back to front");
    glPushMatrix();
    glTranslatef(0, 0, PANEL_Z);
    glBindTexture(GL_TEXTURE_2D, PANEL);
    draw_square(0, 0, WIDTH, PANEL_HEIGHT, 5);
    glTranslatef(0, 0, 1);
    caption_draw(16, 12, 2, status);
    glPopMatrix();
}

static void draw_sprite(int index, int64_t frame, int z) {
    const int size = 256 - index * 53 % 208;
    const int x = bounce(index * 331L + frame * (1 + index % 4), WIDTH);
    const int y = bounce(index * 197L + 90 + frame * (1 + index % 3), HEIGHT - 4 * PANEL_HEIGHT);
    const int angle = (int)((index * 47L + frame * (1 + index % 5)) % 360);
    glBindTexture(GL_TEXTURE_2D, index % 2 ? STAR : BALL);
    glPushMatrix();
    glTranslatef((float)x, (float)(y + 4 * PANEL_HEIGHT), (float)z);
    glRotatef((float)(index % 3 ? angle : -angle), 0, 0, 1);
    draw_square(-size / 2, -size / 2, size, size, 1);
    glPopMatrix();
}

static void draw(int32_t frame, const char *pressed) {
    const bool blends = !is_toggled(pressed, '1');
    const bool tests_alpha = is_toggled(pressed, '2');
    const bool front_first = is_toggled(pressed, '3');
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    set_enabled(GL_ALPHA_TEST, tests_alpha);
    draw_panel(blends, tests_alpha, front_first);
    set_enabled(GL_BLEND, blends);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    for (int i = 0; i < SPRITES; i++) {
        draw_sprite(i, frame, front_first ? -i : i);
    }
}

const Demo sprites_demo = {
    "sprites", WIDTH, HEIGHT, true, "1: blending, 2: alpha test, 3: z order", set_up, draw,
};
