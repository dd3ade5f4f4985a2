/* A chart of texture environments, filters and wrap modes. */
#include "tools/scenes/demos/caption.h"
#include "tools/scenes/demos/parts.h"

enum { WIDTH = 640, HEIGHT = 480, SIZE = 32, CELL = 64, LEFT = 88, STEP = 100, COLUMNS = 4 };
enum { OPAQUE = 1, TRANSLUCENT, RAMP, WORKED };

static const struct {
    GLint mode;
    const char *name;
} environments[COLUMNS] = {
    {GL_DECAL, "DECAL"}, {GL_REPLACE, "REPLACE"}, {GL_MODULATE, "MODULATE"}, {GL_BLEND, "BLEND"}};

static Texel paint_tiles(int x, int y) {
    const int alpha = 400 - distance_from_middle(x, y, SIZE) * 3 / 2;
    if (x == 0 || y == 0) {
        return texel(255, 255, 255, alpha);
    }
    return (x / 8 + y / 8) % 2 ? texel(255, 8 * y, 40, alpha) : texel(30, 90, 8 * x, alpha);
}

static Texel paint_worked_value(int x, int y) {
    (void)x, (void)y;
    return texel(204, 204, 255, 255); /* (0.8, 0.8, 1) */
}

static void make_ramp(void) {
    Texel ramp[SIZE];
    for (int x = 0; x < SIZE; x++) {
        ramp[x] = texel(255 - 8 * x, bounce((int64_t)x * 32, 255), 8 * x, x % 8 < 6 ? 255 : 64);
    }
    glBindTexture(GL_TEXTURE_1D, RAMP);
    glTexImage1D(GL_TEXTURE_1D, 0, GL_RGBA, SIZE, 0, GL_RGBA, GL_UNSIGNED_BYTE, ramp);
    glTexParameteri(GL_TEXTURE_1D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
}

static void set_up(void) {
    glMatrixMode(GL_PROJECTION);
    glOrtho(0, WIDTH, 0, HEIGHT, -1, 1);
    glMatrixMode(GL_MODELVIEW);
    glEnable(GL_TEXTURE_2D);
    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    glClearColor(0.25f, 0.25f, 0.25f, 1);
    glTexEnvfv(GL_TEXTURE_ENV, GL_TEXTURE_ENV_COLOR, (const GLfloat[]){0.6f, 0.3f, 0.3f, 1});
    paint_texture(OPAQUE, GL_RGB, SIZE, paint_tiles);
    paint_texture(TRANSLUCENT, GL_RGBA, SIZE, paint_tiles);
    paint_texture(WORKED, GL_RGB, 1, paint_worked_value);
    make_ramp();
    caption_set_up();
}

static int row_y(int row) {
    return HEIGHT - 76 - 93 * row;
}

static void label(int x, int y, const char *text) {
    glColor3f(1, 1, 1);
    caption_draw(x, y, 1, text);
}

static void draw_environments(int row, GLenum target, GLuint texture, const char *name) {
    label(12, row_y(row) + CELL / 2, name);
    for (int column = 0; column < COLUMNS; column++) {
        label(LEFT + STEP * column, row_y(row) - 12, environments[column].name);
        set_enabled(GL_TEXTURE_2D, target == GL_TEXTURE_2D);
        set_enabled(GL_TEXTURE_1D, target == GL_TEXTURE_1D);
        glBindTexture(target, texture);
        glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, environments[column].mode);
        glColor3f(0.5f, 1, 0.5f);
        draw_square(LEFT + STEP * column, row_y(row), CELL, CELL, 1);
        glEnable(GL_TEXTURE_2D);
    }
}

static void bind_opaque(GLint filter, GLint wrap_s, GLint wrap_t) {
    glBindTexture(GL_TEXTURE_2D, OPAQUE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrap_s);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrap_t);
}

static void draw_filters(int row) {
    static const char *const names[] = {"66% NEAREST", "66% LINEAR", "133% NEAREST", "133% LINEAR"};
    label(12, row_y(row) + CELL / 2, "filters");
    for (int column = 0; column < COLUMNS; column++) {
        const int size = SIZE * (column < 2 ? 66 : 133) / 100;
        label(LEFT + STEP * column, row_y(row) - 12, names[column]);
        bind_opaque(column % 2 ? GL_LINEAR : GL_NEAREST, GL_REPEAT, GL_REPEAT);
        draw_square(LEFT + STEP * column, row_y(row), size, size, 1);
    }
}

static void draw_wraps(int row) {
    static const char *const names[] = {"CLAMP CLAMP", "REPEAT CLAMP", "CLAMP REPEAT",
                                        "REPEAT REPEAT"};
    label(12, row_y(row) + CELL / 2, "wraps");
    for (int column = 0; column < COLUMNS; column++) {
        label(LEFT + STEP * column, row_y(row) - 12, names[column]);
        bind_opaque(GL_LINEAR, column & 1 ? GL_REPEAT : GL_CLAMP,
                    column & 2 ? GL_REPEAT : GL_CLAMP);
        draw_square(LEFT + STEP * column, row_y(row), CELL, CELL, 2);
    }
}

static void draw_side_column(bool is_night) {
    const int x = LEFT + STEP * COLUMNS + 12;
    label(x, row_y(1) - 12, is_night ? "night tint" : "daylight");
    if (is_night) {
        glColor3f(0.2f, 0.2f, 0.4f);
    }
    bind_opaque(GL_LINEAR, GL_REPEAT, GL_REPEAT);
    draw_square(x, row_y(1), 2 * CELL, 2 * CELL, 2);

    label(x, row_y(3) - 12, "BLEND: .58 .44 .30");
    glBindTexture(GL_TEXTURE_2D, WORKED);
    glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, GL_BLEND);
    glColor3f(0.5f, 1, 0.5f);
    draw_square(x, row_y(3), 2 * CELL, 2 * CELL, 1);
}

static void draw(int32_t frame, const char *pressed) {
    (void)frame;
    glClear(GL_COLOR_BUFFER_BIT);
    bind_opaque(GL_LINEAR, GL_REPEAT, GL_REPEAT);
    draw_environments(0, GL_TEXTURE_2D, OPAQUE, "RGB");
    draw_environments(1, GL_TEXTURE_2D, TRANSLUCENT, "RGBA");
    draw_environments(2, GL_TEXTURE_1D, RAMP, "1D RGBA");
    draw_filters(3);
    draw_wraps(4);
    draw_side_column(!is_toggled(pressed, 'n'));
}

const Demo texenv_demo = {"texenv", WIDTH, HEIGHT, false, "N: the night tint", set_up, draw};
