/* Pixel-store state, and the formats and types of uploads. */
#include "tools/scenes/suite/grid.h"

enum { WIDTH = 7, HEIGHT = 5, BYTES = 512 };

/* `setting` starts the case's name. */
static void upload_and_draw(Grid *grid, const char *setting, GLenum format, GLenum type,
                            const void *data) {
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, WIDTH, HEIGHT, 0, format, type, data);
    next_cell(grid, "%s%s-%s", setting, ENUM(format), ENUM(type));
    map_cell(grid, 0, 0, 8.0f / WIDTH, 8.0f / HEIGHT);
}

static void upload_noise(Grid *grid, const char *setting, GLenum format, GLenum type) {
    _Alignas(8) GLubyte bytes[BYTES];
    random_texels(grid, bytes, BYTES / 4, FULL_CONTRAST);
    use_texture(GL_TEXTURE_2D, 1);
    upload_and_draw(grid, setting, format, type, bytes);
}

/* A row for each alignment and a column for each format. */
static void alignments(Grid *grid) {
    static const GLenum formats[] = {
        GL_ALPHA, GL_LUMINANCE, GL_LUMINANCE_ALPHA, GL_RED, GL_GREEN, GL_BLUE, GL_RGB, GL_BGR,
        GL_RGBA,  GL_BGRA};
    for (int alignment = 1; alignment <= 8; alignment *= 2) {
        NamePart setting;
        snprintf(setting.text, sizeof setting.text, "align%d-", alignment);
        glPixelStorei(GL_UNPACK_ALIGNMENT, alignment);
        for (int format = 0; format < COUNT(formats); format++) {
            upload_noise(grid, setting.text, formats[format], GL_UNSIGNED_BYTE);
        }
    }
}

static void windows(Grid *grid) {
    for (int i = 0; i < 8; i++) {
        const int length = i & 4 ? 13 : 10;
        const int x = i & 1 ? 3 : 0;
        const int y = i & 2 ? 2 : 0;
        NamePart setting;
        snprintf(setting.text, sizeof setting.text, "length%d-x%d-y%d-", length, x, y);
        glPixelStorei(GL_UNPACK_ROW_LENGTH, length);
        glPixelStorei(GL_UNPACK_SKIP_PIXELS, x);
        glPixelStoref(GL_UNPACK_SKIP_ROWS, (float)y);
        upload_noise(grid, setting.text, GL_RGB, GL_UNSIGNED_BYTE);
    }
}

static void packed_types(Grid *grid) {
    static const GLenum types[] = {GL_UNSIGNED_SHORT_4_4_4_4, GL_UNSIGNED_SHORT_4_4_4_4_REV,
                                   GL_UNSIGNED_INT_8_8_8_8, GL_UNSIGNED_INT_8_8_8_8_REV};
    for (int swap = 0; swap < 2; swap++) {
        glPixelStorei(GL_UNPACK_SWAP_BYTES, swap);
        for (int i = 0; i < 2 * COUNT(types); i++) {
            upload_noise(grid, swap ? "swapped-" : "", i % 2 ? GL_BGRA : GL_RGBA, types[i / 2]);
        }
    }
}

static void wide_types(Grid *grid) {
    enum { COMPONENTS = WIDTH * HEIGHT * 4 };
    GLushort shorts[COMPONENTS];
    GLuint integers[COMPONENTS];
    GLfloat floats[COMPONENTS];
    for (int i = 0; i < COMPONENTS; i++) {
        const GLubyte byte = random_byte(grid);
        shorts[i] = (GLushort)(byte * 0x101U);
        integers[i] = byte * 0x1010101U;
        floats[i] = (float)byte / 255;
    }
    use_texture(GL_TEXTURE_2D, 1);
    upload_and_draw(grid, "", GL_RGBA, GL_UNSIGNED_SHORT, shorts);
    upload_and_draw(grid, "", GL_RGBA, GL_UNSIGNED_INT, integers);
    upload_and_draw(grid, "", GL_RGBA, GL_FLOAT, floats);
}

const GridScene unpack_scenes[] = {
    {"unpack/alignment", alignments, 0, 16, 10, 4},
    {"unpack/window", windows, 0, 16, 4, 2},
    {"unpack/packed-types", packed_types, 0, 8, 8, 2},
    {"unpack/wide-types", wide_types, 0, 8, 3, 1},
    {0},
};
