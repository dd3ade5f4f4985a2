/* The texture environments. In env/, every input is an 8-bit value. */
#include "tools/scenes/suite/grid.h"

static const GLint sized_formats[] = {
    GL_RGBA8, GL_RGB8, GL_ALPHA8, GL_LUMINANCE8, GL_LUMINANCE8_ALPHA8, GL_INTENSITY8,
};

static void random_inputs(Grid *grid) {
    GLfloat constant[4];
    random_floats(grid, constant);
    glTexEnvfv(GL_TEXTURE_ENV, GL_TEXTURE_ENV_COLOR, constant);
    random_color(grid);
}

/* A row for each base format that the mode is defined for. */
static void every_format(Grid *grid) {
    const int formats = grid->variant == GL_DECAL ? 2 : COUNT(sized_formats);
    record_subject(grid->variant);
    for (int format = 0; format < formats; format++) {
        use_noise(grid, 1, sized_formats[format]);
        set_env_mode(grid->variant);
        for (int column = 0; column < grid->columns; column++) {
            next_cell(grid, "%s-%d", ENUM(sized_formats[format]), column + 1);
            random_inputs(grid);
            texture_cell(grid);
        }
    }
}

static void unsized_formats(Grid *grid) {
    static const GLint formats[] = {
        1, 2, 3, 4, GL_RGBA, GL_RGB, GL_ALPHA, GL_LUMINANCE, GL_LUMINANCE_ALPHA, GL_INTENSITY,
    };
    static const char *const counts[] = {"1", "2", "3", "4"};
    for (int format = 0; format < COUNT(formats); format++) {
        next_cell(grid, "%s", format < COUNT(counts) ? counts[format] : ENUM(formats[format]));
        use_noise(grid, 1, formats[format]);
        set_env_mode(GL_MODULATE);
        random_color(grid);
        texture_cell(grid);
    }
}

/* All 65,536 pairs of bytes: the texel rises along x and the fragment's colour along y. */
static void every_byte(Grid *grid) {
    static const GLfloat constant[4] = {0.6f, 0.2f, 1, 0.4f};
    record_subject(grid->variant);
    unnamed_cell(grid);
    use_ramp(1);
    set_env_mode(grid->variant);
    glTexEnvfv(GL_TEXTURE_ENV, GL_TEXTURE_ENV_COLOR, constant);
    glBegin(GL_QUADS);
    for (int y = 0; y < 256; y++) {
        glColor4ub((GLubyte)y, (GLubyte)y, (GLubyte)(255 - y), (GLubyte)y);
        glTexCoord1i(0);
        glVertex2i(0, y + 1);
        glVertex2i(0, y);
        glTexCoord1i(1);
        glVertex2i(256, y);
        glVertex2i(256, y + 1);
    }
    glEnd();
}

/* Tints between 8-bit values, and outside [0, 1], where they are clamped first. */
static void float_tints(Grid *grid) {
    static const GLenum modes[] = {GL_MODULATE, GL_DECAL, GL_BLEND, GL_ADD};
    static const GLfloat tints[][4] = {
        {0.5f, 1, 0.5f, 0.75f}, {0.21f, 0.19f, 0.43f, 1}, {1.5f, -0.5f, 0.9f, 2}};
    static const char *const tint_names[] = {"halves", "fractions", "out_of_range"};
    use_noise(grid, 1, GL_RGBA8);
    for (int tint = 0; tint < COUNT(tints); tint++) {
        glColor4fv(tints[tint]);
        glTexEnvfv(GL_TEXTURE_ENV, GL_TEXTURE_ENV_COLOR, tints[(tint + 1) % COUNT(tints)]);
        for (int mode = 0; mode < COUNT(modes); mode++) {
            next_cell(grid, "%s-%s", ENUM(modes[mode]), tint_names[tint]);
            set_env_mode(modes[mode]);
            texture_cell(grid);
        }
    }
}

const GridScene environment_scenes[] = {
    {"env/replace", every_format, GL_REPLACE, 16, 2, 6},
    {"env/modulate", every_format, GL_MODULATE, 16, 4, 6},
    {"env/decal", every_format, GL_DECAL, 16, 4, 2},
    {"env/blend", every_format, GL_BLEND, 16, 4, 6},
    {"env/add", every_format, GL_ADD, 16, 4, 6},
    {"env/unsized", unsized_formats, 0, 16, 5, 2},
    {"env/bytes-modulate", every_byte, GL_MODULATE, 256, 1, 1},
    {"env/bytes-decal", every_byte, GL_DECAL, 256, 1, 1},
    {"env/bytes-blend", every_byte, GL_BLEND, 256, 1, 1},
    {"env/bytes-add", every_byte, GL_ADD, 256, 1, 1},
    {"shade/tints", float_tints, 0, 16, 4, 3},
    {0},
};
