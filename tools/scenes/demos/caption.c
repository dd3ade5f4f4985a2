#include "tools/scenes/demos/caption.h"

#include "tools/scenes/demos/font.h"
#include "tools/scenes/demos/parts.h"

enum { CAPTION_TEXTURE = 100, CELL = 8, COLUMNS = 16, SHEET = CELL * COLUMNS };

void caption_set_up(void) {
    uint8_t sheet[SHEET / 2][SHEET];
    for (int y = 0; y < SHEET / 2; y++) {
        for (int x = 0; x < SHEET; x++) {
            sheet[y][x] = font_has_ink(y / CELL * COLUMNS + x / CELL, x % CELL, y % CELL) ? 255 : 0;
        }
    }
    glBindTexture(GL_TEXTURE_2D, CAPTION_TEXTURE);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_ALPHA, SHEET, SHEET / 2, 0, GL_ALPHA, GL_UNSIGNED_BYTE,
                 sheet);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
}

static void draw_glyph(int x, int y, int scale, int character) {
    static const int corners[][2] = {{0, 0}, {FONT_ADVANCE, 0}, {FONT_ADVANCE, CELL}, {0, CELL}};
    for (int i = 0; i < 4; i++) {
        const int s = character % COLUMNS * CELL + corners[i][0];
        const int t = character / COLUMNS * CELL + corners[i][1];
        glTexCoord2f((float)s / SHEET, (float)t * 2 / SHEET);
        glVertex2i(x + corners[i][0] * scale, y + corners[i][1] * scale);
    }
}

void caption_draw(int x, int y, int scale, const char *text) {
    glBindTexture(GL_TEXTURE_2D, CAPTION_TEXTURE);
    glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, GL_MODULATE);
    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    glBegin(GL_QUADS);
    for (; *text; text++, x += FONT_ADVANCE * scale) {
        draw_glyph(x, y, scale, (uint8_t)*text);
    }
    glEnd();
}
