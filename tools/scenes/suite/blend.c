/* Blending and logic operations. In blend/, each pixel is blended once, from 8-bit inputs. */
#include "tools/scenes/suite/grid.h"

enum { DESTINATION = 1, SOURCE, DESTINATION_FACTORS = 14 };

static const GLenum factors[] = {
    GL_ZERO,
    GL_ONE,
    GL_SRC_COLOR,
    GL_ONE_MINUS_SRC_COLOR,
    GL_SRC_ALPHA,
    GL_ONE_MINUS_SRC_ALPHA,
    GL_DST_COLOR,
    GL_ONE_MINUS_DST_COLOR,
    GL_DST_ALPHA,
    GL_ONE_MINUS_DST_ALPHA,
    GL_CONSTANT_COLOR,
    GL_ONE_MINUS_CONSTANT_COLOR,
    GL_CONSTANT_ALPHA,
    GL_ONE_MINUS_CONSTANT_ALPHA,
    GL_SRC_ALPHA_SATURATE,
};

static const struct {
    const char *name;
    GLenum source, destination, equation;
} common_rules[] = {
    {"translucent", GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_FUNC_ADD},
    {"premultiplied", GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_FUNC_ADD},
    {"multiply", GL_DST_COLOR, GL_ZERO, GL_FUNC_ADD},
    {"sum", GL_ONE, GL_ONE, GL_FUNC_ADD},
    {"glow", GL_SRC_ALPHA, GL_ONE, GL_FUNC_ADD},
    {"screen", GL_ONE_MINUS_DST_COLOR, GL_ONE, GL_FUNC_ADD},
    {"under", GL_ONE_MINUS_DST_ALPHA, GL_ONE, GL_FUNC_ADD},
    {"saturate", GL_SRC_ALPHA_SATURATE, GL_ONE, GL_FUNC_ADD},
    {"fade", GL_CONSTANT_ALPHA, GL_ONE_MINUS_CONSTANT_ALPHA, GL_FUNC_ADD},
    {"darken", GL_SRC_ALPHA, GL_ONE, GL_FUNC_REVERSE_SUBTRACT},
};

static void use_common_rule(int rule) {
    glEnable(GL_BLEND);
    glBlendFunc(common_rules[rule].source, common_rules[rule].destination);
    glBlendEquation(common_rules[rule].equation);
    glBlendColor(0.2f, 0.4f, 0.8f, 0.6f);
}

/* Fills `rows` rows of cells with the same noise, and leaves other noise bound as the source. */
static void prepare_noise(Grid *grid, int rows) {
    use_noise(grid, DESTINATION, GL_RGBA8);
    glViewport(0, 0, grid->columns * grid->cell, rows * grid->cell);
    map_cell(grid, 0, 0, (float)grid->columns, (float)rows);
    use_noise(grid, SOURCE, GL_RGBA8);
    glBlendColor(0.2f, 0.4f, 0.8f, 0.6f);
}

/* A row for each source factor and a column for each destination factor. */
static void every_pair(Grid *grid) {
    record_subject(grid->variant == GL_FUNC_ADD ? GL_BLEND : grid->variant);
    prepare_noise(grid, COUNT(factors));
    glEnable(GL_BLEND);
    glBlendEquation(grid->variant);
    for (int source = 0; source < COUNT(factors); source++) {
        for (int destination = 0; destination < DESTINATION_FACTORS; destination++) {
            next_cell(grid, "%s-%s", ENUM(factors[source]), ENUM(factors[destination]));
            glBlendFunc(factors[source], factors[destination]);
            texture_cell(grid);
        }
    }
}

/* Each factor appears in each of the four places. */
static void separate_factors(Grid *grid) {
    record_subject(GL_BLEND);
    prepare_noise(grid, 3);
    glEnable(GL_BLEND);
    for (int i = 0; i < COUNT(factors); i++) {
        const GLenum chosen[] = {factors[i], factors[(i + 5) % DESTINATION_FACTORS],
                                 factors[(i + 8) % COUNT(factors)],
                                 factors[(3 * i + 2) % DESTINATION_FACTORS]};
        next_cell(grid, "%s-%s-%s-%s", ENUM(chosen[0]), ENUM(chosen[1]), ENUM(chosen[2]),
                  ENUM(chosen[3]));
        glBlendFuncSeparate(chosen[0], chosen[1], chosen[2], chosen[3]);
        texture_cell(grid);
    }
}

/* All 65,536 pairs of bytes: the destination rises along x and the source along y. */
static void every_byte(Grid *grid) {
    static const GLshort corners[4][2] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    record_subject(GL_BLEND);
    unnamed_cell(grid);
    use_ramp(SOURCE);
    texture_cell(grid);
    use_common_rule((int)grid->variant);
    glBegin(GL_QUADS);
    for (int i = 0; i < 4; i++) {
        glTexCoord1s(corners[i][1]);
        glVertex2i(corners[i][0] * grid->cell, corners[i][1] * grid->cell);
    }
    glEnd();
}

static void flat_colors(Grid *grid) {
    record_subject(GL_BLEND);
    prepare_noise(grid, COUNT(common_rules));
    glDisable(GL_TEXTURE_2D);
    for (int rule = 0; rule < COUNT(common_rules); rule++) {
        use_common_rule(rule);
        for (int column = 0; column < grid->columns; column++) {
            next_cell(grid, "%s-%d", common_rules[rule].name, column + 1);
            random_color(grid);
            fill_cell(grid);
        }
    }
}

/* Up to three layers, whose colours fall between 8-bit values. */
static void stacked_layers(Grid *grid) {
    record_subject(GL_BLEND);
    for (int rule = 0; rule < COUNT(common_rules); rule++) {
        use_common_rule(rule);
        for (int column = 0; column < grid->columns; column++) {
            next_cell(grid, "%s-%d", common_rules[rule].name, column + 1);
            for (int layer = 0; layer < 3; layer++) {
                GLfloat color[4];
                for (int c = 0; c < 4; c++) {
                    color[c] = (float)random_index(grid, 1000) / 1000;
                }
                glColor4fv(color);
                glRecti(0, 0, grid->cell >> layer, grid->cell >> layer);
            }
        }
    }
}

/* Blending is on too, because a logic operation must override it. */
static void logic_operations(Grid *grid) {
    record_subject(GL_COLOR_LOGIC_OP);
    prepare_noise(grid, 4);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE);
    glEnable(GL_COLOR_LOGIC_OP);
    for (GLenum operation = GL_CLEAR; operation <= GL_SET; operation++) {
        next_cell(grid, "%s", ENUM(operation));
        glLogicOp(operation);
        texture_cell(grid);
    }
}

const GridScene blend_scenes[] = {
    {"blend/add", every_pair, GL_FUNC_ADD, 16, 14, 15},
    {"blend/subtract", every_pair, GL_FUNC_SUBTRACT, 16, 14, 15},
    {"blend/reverse-subtract", every_pair, GL_FUNC_REVERSE_SUBTRACT, 16, 14, 15},
    {"blend/min", every_pair, GL_MIN, 16, 14, 15},
    {"blend/max", every_pair, GL_MAX, 16, 14, 15},
    {"blend/separate", separate_factors, 0, 16, 5, 3},
    {"blend/flat", flat_colors, 0, 16, 6, 10},
    {"blend/bytes-translucent", every_byte, 0, 256, 1, 1},
    {"blend/bytes-premultiplied", every_byte, 1, 256, 1, 1},
    {"blend/bytes-multiply", every_byte, 2, 256, 1, 1},
    {"blend/bytes-sum", every_byte, 3, 256, 1, 1},
    {"blend/bytes-glow", every_byte, 4, 256, 1, 1},
    {"blend/bytes-screen", every_byte, 5, 256, 1, 1},
    {"blend/bytes-under", every_byte, 6, 256, 1, 1},
    {"blend/bytes-saturate", every_byte, 7, 256, 1, 1},
    {"blend/bytes-fade", every_byte, 8, 256, 1, 1},
    {"blend/bytes-darken", every_byte, 9, 256, 1, 1},
    {"layers/stacked", stacked_layers, 0, 8, 8, 10},
    {"logic/operations", logic_operations, 0, 16, 4, 4},
    {0},
};
