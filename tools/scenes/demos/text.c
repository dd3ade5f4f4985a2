/* Text from a glyph sheet, at one draw call a character. */
#include <stddef.h>
#include <string.h>

#include "tools/scenes/demos/font.h"
#include "tools/scenes/demos/parts.h"

enum { WIDTH = 640, HEIGHT = 480, GLYPHS = 256, GRID = 16, UNDERLINED = 128 };
enum { CELL_WIDTH = 12, CELL_HEIGHT = 16, SHEET = 256 }; /* the glyphs fill 192 of 256 columns */
enum { ALPHA_SHEET = 1, KEYED_SHEET };
enum { VERTEX_BUFFER = 1, FIRST_INDEX_BUFFER };

typedef struct GlyphVertex {
    GLfloat x, y, s, t;
} GlyphVertex;

static const char *const paragraph[] = {
    "Each character here is one glDrawElements call of",
    "four indices, followed by a glTranslatef. The sheet",
    "holds only alpha, so glColor3f makes the ink green.",
    "",
    " !\"#$%&'()*+,-./0123456789:;<=>?@[\\]^_`{|}~",
    "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "abcdefghijklmnopqrstuvwxyz",
    "",
    "Press K for an RGBA sheet with a colour key. The",
    "picture stays the same.",
};

/* The font at twice its size, with a faint fringe where a dot has a neighbour. */
static uint8_t coverage(int x, int y) {
    const int glyph = x < GRID * CELL_WIDTH ? y / CELL_HEIGHT * GRID + x / CELL_WIDTH : 0;
    const int cell_x = x % CELL_WIDTH + 1;
    const int cell_y = y % CELL_HEIGHT + 1;
    if (font_has_ink(glyph, cell_x / 2 - 1, cell_y / 2 - 1)) {
        return 255;
    }
    const int beside = (cell_x + (cell_x % 2 ? 1 : -1)) / 2 - 1;
    const int above = (cell_y + (cell_y % 2 ? 1 : -1)) / 2 - 1;
    const bool in_corner =
        font_has_ink(glyph, beside, cell_y / 2 - 1) && font_has_ink(glyph, cell_x / 2 - 1, above);
    return in_corner ? 128 : 0;
}

static void set_sheet_parameters(void) {
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_BORDER);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_BORDER);
    glTexParameterfv(GL_TEXTURE_2D, GL_TEXTURE_BORDER_COLOR, (const GLfloat[]){1, 1, 1, 0});
}

static void make_alpha_sheet(void) {
    uint8_t sheet[SHEET][SHEET];
    for (int i = 0; i < SHEET * SHEET; i++) {
        sheet[i / SHEET][i % SHEET] = coverage(i % SHEET, i / SHEET);
    }
    glBindTexture(GL_TEXTURE_2D, ALPHA_SHEET);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_ALPHA, SHEET, SHEET, 0, GL_ALPHA, GL_UNSIGNED_BYTE, sheet);
    set_sheet_parameters();
}

/* The upper half of the sheet becomes the lower half, underlined. */
static void edit_alpha_sheet(uint8_t sheet[SHEET][SHEET]) {
    glGetTexImage(GL_TEXTURE_2D, 0, GL_ALPHA, GL_UNSIGNED_BYTE, sheet);
    memcpy(sheet[SHEET / 2], sheet[0], sizeof *sheet * SHEET / 2);
    for (int y = SHEET / 2 + ' ' / GRID * CELL_HEIGHT; y < SHEET; y += CELL_HEIGHT) {
        memset(sheet[y], 255, (size_t)GRID * CELL_WIDTH);
    }
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, SHEET / 2, SHEET, SHEET / 2, GL_ALPHA, GL_UNSIGNED_BYTE,
                    sheet[SHEET / 2]);
}

/* Grey on black, where black is the key: it becomes transparent white, which filters cleanly. */
static void make_keyed_sheet(uint8_t grey[SHEET][SHEET]) {
    Texel sheet[SHEET * SHEET];
    for (int i = 0; i < SHEET * SHEET; i++) {
        sheet[i] = (Texel){255, 255, 255, grey[i / SHEET][i % SHEET]};
    }
    glBindTexture(GL_TEXTURE_2D, KEYED_SHEET);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, SHEET, SHEET, 0, GL_RGBA, GL_UNSIGNED_BYTE, sheet);
    set_sheet_parameters();
}

static void make_buffers(void) {
    GlyphVertex vertices[GLYPHS][4];
    for (GLuint glyph = 0; glyph < GLYPHS; glyph++) {
        GLuint indices[4];
        for (GLuint corner = 0; corner < 4; corner++) {
            const GLuint x = corner == 1 || corner == 2 ? CELL_WIDTH : 0;
            const GLuint y = corner >= 2 ? CELL_HEIGHT : 0;
            const GLuint s = glyph % GRID * CELL_WIDTH + x;
            const GLuint t = glyph / GRID * CELL_HEIGHT + y;
            vertices[glyph][corner] =
                (GlyphVertex){(float)x, (float)y, (float)s / SHEET, (float)t / SHEET};
            indices[corner] = glyph * 4 + corner;
        }
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, FIRST_INDEX_BUFFER + glyph);
        glBufferData(GL_ELEMENT_ARRAY_BUFFER, sizeof indices, indices, GL_STATIC_DRAW);
    }
    glBindBuffer(GL_ARRAY_BUFFER, VERTEX_BUFFER);
    glBufferData(GL_ARRAY_BUFFER, sizeof vertices, vertices, GL_STATIC_DRAW);
    glVertexPointer(2, GL_FLOAT, sizeof(GlyphVertex), (const void *)offsetof(GlyphVertex, x));
    glTexCoordPointer(2, GL_FLOAT, sizeof(GlyphVertex), (const void *)offsetof(GlyphVertex, s));
    glEnableClientState(GL_VERTEX_ARRAY);
    glEnableClientState(GL_TEXTURE_COORD_ARRAY);
}

static void set_up(void) {
    uint8_t sheet[SHEET][SHEET] = {0};
    glMatrixMode(GL_PROJECTION);
    glOrtho(0, WIDTH, 0, HEIGHT, -1, 1);
    glMatrixMode(GL_MODELVIEW);
    glEnable(GL_TEXTURE_2D);
    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    glClearColor(0.05f, 0.05f, 0.1f, 1);
    make_alpha_sheet();
    edit_alpha_sheet(sheet);
    make_keyed_sheet(sheet);
    make_buffers();
}

static void print(float x, float y, float scale, GLuint first_glyph, const char *text) {
    glLoadIdentity();
    glTranslatef(x, y, 0);
    glScalef(scale, scale, 1);
    for (; *text; text++) {
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, FIRST_INDEX_BUFFER + first_glyph + (uint8_t)*text);
        glDrawElements(GL_QUADS, 4, GL_UNSIGNED_INT, 0);
        glTranslatef(CELL_WIDTH, 0, 0);
    }
}

static void draw(int32_t frame, const char *pressed) {
    glClear(GL_COLOR_BUFFER_BIT);
    glBindTexture(GL_TEXTURE_2D, is_toggled(pressed, 'k') ? KEYED_SHEET : ALPHA_SHEET);
    glColor3f(0, 1, 0);
    print(12, 416, 3, 0, "Textured text");
    for (size_t line = 0; line < sizeof paragraph / sizeof *paragraph; line++) {
        print(12, (float)(376 - 22 * line), 1, 0, paragraph[line]);
    }
    print(12, 130, 1, UNDERLINED, "glGetTexImage and glTexSubImage2D drew this line.");
    print(12 + (float)bounce(frame, 400) / 4, 72, 1.5f, 0, "Moving a quarter pixel a frame");
    print(12, 30, 0.75f, 0, "Minified to three quarters of its size, with a linear filter.");
}

const Demo text_demo = {
    "text", WIDTH, HEIGHT, false, "K: the alpha sheet or the colour-keyed one", set_up, draw,
};
