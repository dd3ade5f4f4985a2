/* Several texture units, and the COMBINE environment. */
#include <string.h>

#include "tools/scenes/suite/grid.h"

enum { UNITS = 4 };

static void use_units(Grid *grid, int count) {
    for (int unit = 0; unit < count; unit++) {
        GLfloat constant[4];
        random_floats(grid, constant);
        glActiveTexture(GL_TEXTURE0 + (GLenum)unit);
        use_noise(grid, (GLuint)unit + 1, GL_RGBA8);
        glTexEnvfv(GL_TEXTURE_ENV, GL_TEXTURE_ENV_COLOR, constant);
    }
}

/* Each unit sees its texture turned a quarter further than the one before. */
static void draw_units(Grid *grid, int count) {
    static const GLint corners[4][2] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    random_color(grid);
    glBegin(GL_QUADS);
    for (int i = 0; i < 4; i++) {
        for (int unit = 0; unit < count; unit++) {
            glMultiTexCoord2iv(GL_TEXTURE0 + (GLenum)unit, corners[(i + unit) % 4]);
        }
        glVertex2i(corners[i][0] * grid->cell, corners[i][1] * grid->cell);
    }
    glEnd();
}

static void set_env(GLenum name, GLenum value) {
    glTexEnvi(GL_TEXTURE_ENV, name, (GLint)value);
}

/* A row for each mode of the first unit and a column for each mode of the second. */
static void two_units(Grid *grid) {
    static const GLenum modes[] = {GL_REPLACE, GL_MODULATE, GL_DECAL, GL_BLEND, GL_ADD};
    record_subject(GL_TEXTURE1);
    use_units(grid, 2);
    for (int first = 0; first < 2; first++) {
        glActiveTexture(GL_TEXTURE0);
        set_env_mode(modes[first]);
        glActiveTexture(GL_TEXTURE1);
        for (int second = 0; second < COUNT(modes); second++) {
            set_env_mode(modes[second]);
            next_cell(grid, "%s-%s", ENUM(modes[first]), ENUM(modes[second]));
            draw_units(grid, 2);
        }
    }
}

/* A disabled unit passes its fragment on. The enabled ones modulate and add in turn. */
static void disabled_units(Grid *grid) {
    static const char *const enabled_sets[] = {"1", "3", "0-2", "0-3", "1-2", "0-1-2-3"};
    record_subject(GL_TEXTURE1);
    use_units(grid, UNITS);
    for (int set = 0; set < COUNT(enabled_sets); set++) {
        for (int unit = 0; unit < UNITS; unit++) {
            glActiveTexture(GL_TEXTURE0 + (GLenum)unit);
            set_env_mode(unit % 2 ? GL_ADD : GL_MODULATE);
            (strchr(enabled_sets[set], '0' + unit) ? glEnable : glDisable)(GL_TEXTURE_2D);
        }
        next_cell(grid, "units-%s", enabled_sets[set]);
        draw_units(grid, UNITS);
    }
}

/* The second unit combines its texel, the first unit's and the constant colour. */
static void use_combiner(Grid *grid, GLenum function) {
    record_subject(GL_COMBINE);
    use_units(grid, 2);
    set_env_mode(GL_COMBINE);
    set_env(GL_COMBINE_RGB, function);
    set_env(GL_COMBINE_ALPHA, function);
}

/* A row for each scale and a column for each function. */
static void functions(Grid *grid) {
    static const GLenum names[] = {GL_REPLACE,     GL_MODULATE, GL_ADD,      GL_ADD_SIGNED,
                                   GL_INTERPOLATE, GL_SUBTRACT, GL_DOT3_RGB, GL_DOT3_RGBA};
    use_combiner(grid, GL_REPLACE);
    for (int shift = 0; shift < 3; shift++) {
        glTexEnvf(GL_TEXTURE_ENV, GL_RGB_SCALE, (float)(1 << shift));
        for (int i = 0; i < COUNT(names); i++) {
            /* DOT3_RGBA has one result, which drivers scale by either factor. */
            const int alpha_shift = names[i] == GL_DOT3_RGBA ? shift : 2 * shift % 3;
            glTexEnvf(GL_TEXTURE_ENV, GL_ALPHA_SCALE, (float)(1 << alpha_shift));
            set_env(GL_COMBINE_RGB, names[i]);
            set_env(GL_COMBINE_ALPHA, names[i % 6]);
            next_cell(grid, "%s-scale%d", ENUM(names[i]), 1 << shift);
            draw_units(grid, 2);
        }
    }
}

/* Every source and every operand appears as each of the three arguments. A case is named by
 * those of the first argument's colour. */
static void arguments(Grid *grid) {
    static const GLenum sources[] = {GL_TEXTURE,  GL_CONSTANT, GL_PRIMARY_COLOR,
                                     GL_PREVIOUS, GL_TEXTURE1, GL_TEXTURE0};
    static const GLenum operands[] = {GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_SRC_COLOR,
                                      GL_ONE_MINUS_SRC_COLOR};
    use_combiner(grid, GL_INTERPOLATE);
    for (GLenum i = 0; i < 12; i++) {
        for (GLenum argument = 0; argument < 3; argument++) {
            set_env(GL_SRC0_RGB + argument, sources[(i + argument) % 6]);
            set_env(GL_SRC0_ALPHA + argument, sources[(i + argument + 3) % 6]);
            set_env(GL_OPERAND0_RGB + argument, operands[(i / 3 + argument) % 4]);
            set_env(GL_OPERAND0_ALPHA + argument, operands[(i / 6 + argument) % 2]);
        }
        next_cell(grid, "%s-%s", ENUM(sources[i % 6]), ENUM(operands[i / 3]));
        draw_units(grid, 2);
    }
}

const GridScene combine_scenes[] = {
    {"multitexture/modes", two_units, 0, 16, 5, 2},
    {"multitexture/disabled", disabled_units, 0, 16, 3, 2},
    {"combine/functions", functions, 0, 8, 8, 3},
    {"combine/arguments", arguments, 0, 16, 6, 2},
    {0},
};
