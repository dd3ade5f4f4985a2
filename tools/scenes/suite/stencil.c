/* The stencil test. Each cell starts with a different stencil value in each of its rows. */
#include "backend/scalar.h"
#include "tools/scenes/suite/grid.h"

enum { REFERENCE = 0x5a };

static void fill_stencil(const Grid *grid) {
    static const GLint values[] = {0, 1, REFERENCE - 1, REFERENCE, REFERENCE + 1, 0xaa, 254, 255};
    record_subject(GL_STENCIL_TEST);
    glStencilMask(0xff);
    for (int row = 0; row < COUNT(values); row++) {
        scissor_cell(grid, 0, row, grid->cell, 1);
        glClearStencil(values[row]);
        glClear(GL_STENCIL_BUFFER_BIT);
    }
    glDisable(GL_SCISSOR_TEST);
    glEnable(GL_STENCIL_TEST);
}

/* Paints column b where bit b of the stencil value is set. */
static void show_stencil(const Grid *grid) {
    glDisable(GL_DEPTH_TEST);
    glStencilOp(GL_KEEP, GL_KEEP, GL_KEEP);
    glColor3ub(255, 255, 255);
    for (int bit = 0; bit < 8; bit++) {
        glStencilFunc(GL_NOTEQUAL, 0, 1U << bit);
        glRecti(bit, 0, bit + 1, grid->cell);
    }
}

static void functions(Grid *grid) {
    static const GLuint masks[] = {0xff, 0x0f};
    for (int mask = 0; mask < COUNT(masks); mask++) {
        for (GLenum func = GL_NEVER; func <= GL_ALWAYS; func++) {
            next_cell(grid, "%s-mask_%02x", ENUM(func), masks[mask]);
            fill_stencil(grid);
            glStencilFunc(func, REFERENCE, masks[mask]);
            fill_cell(grid);
        }
    }
}

/* A case is named by the one of its three operations that takes effect. */
static void operations(Grid *grid) {
    static const GLenum names[] = {GL_KEEP, GL_ZERO,   GL_REPLACE,   GL_INCR,
                                   GL_DECR, GL_INVERT, GL_INCR_WRAP, GL_DECR_WRAP};
    static const char *const rows[] = {"stencil_fail", "depth_fail", "pass", "write_mask"};
    for (int row = 0; row < COUNT(rows); row++) {
        for (int i = 0; i < COUNT(names); i++) {
            next_cell(grid, "%s-%s", rows[row], ENUM(names[(i + min_int(row, 2)) % 8]));
            fill_stencil(grid);
            glEnable(GL_DEPTH_TEST);
            glDepthFunc(row == 1 ? GL_NEVER : GL_ALWAYS);
            glStencilFunc(row == 0 ? GL_NEVER : GL_ALWAYS, REFERENCE, 0xff);
            glStencilOp(names[i], names[(i + 1) % 8], names[(i + 2) % 8]);
            glStencilMask(row == 3 ? 0x3c : 0xff);
            glColor3ub(120, 0, 0);
            fill_cell(grid);
            show_stencil(grid);
        }
    }
}

/* A masked clear, and a draw that the alpha test keeps from the stencil buffer. */
static void untouched_bits(Grid *grid) {
    next_cell(grid, "masked_clear");
    fill_stencil(grid);
    glStencilMask(0x66);
    glClearStencil(0x0f);
    glClear(GL_STENCIL_BUFFER_BIT);
    show_stencil(grid);

    next_cell(grid, "alpha_test_fails");
    fill_stencil(grid);
    glEnable(GL_ALPHA_TEST);
    glAlphaFunc(GL_LESS, 0.5f);
    glStencilOp(GL_INVERT, GL_INVERT, GL_INVERT);
    fill_cell(grid);
    glDisable(GL_ALPHA_TEST);
    show_stencil(grid);
}

const GridScene stencil_scenes[] = {
    {"stencil/functions", functions, 0, 8, 8, 2},
    {"stencil/operations", operations, 0, 8, 8, 4},
    {"stencil/untouched", untouched_bits, 0, 8, 2, 1},
    {0},
};
