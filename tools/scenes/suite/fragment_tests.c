/* The scissor, alpha and depth tests, masks and clears. */
#include "tools/scenes/suite/grid.h"

static const int references[] = {0, 1, 26, 128, 254, 255};

/* Each cell holds all 256 alphas. */
static void alpha_texels(Grid *grid) {
    GLubyte rgba[256][4];
    record_subject(GL_ALPHA_TEST);
    for (int i = 0; i < 256; i++) {
        rgba[i][0] = rgba[i][1] = 255;
        rgba[i][2] = rgba[i][3] = (GLubyte)i;
    }
    use_texture(GL_TEXTURE_2D, 1);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, 16, 16, 0, GL_RGBA, GL_UNSIGNED_BYTE, rgba);
    glEnable(GL_ALPHA_TEST);
    for (int row = 0; row < COUNT(references); row++) {
        for (GLenum func = GL_NEVER; func <= GL_ALWAYS; func++) {
            next_cell(grid, "%s-%d", ENUM(func), references[row]);
            glAlphaFunc(func, (float)references[row] / 255);
            texture_cell(grid);
        }
    }
}

/* All 65,536 pairs: alpha rises along x and the reference along y. */
static void alpha_bytes(Grid *grid) {
    record_subject(GL_ALPHA_TEST);
    unnamed_cell(grid);
    use_ramp(1);
    glEnable(GL_ALPHA_TEST);
    for (int y = 0; y < 256; y++) {
        glAlphaFunc(grid->variant, (float)y / 255);
        scissor_cell(grid, 0, y, 256, 1);
        texture_cell(grid);
    }
}

/* Four strips, from two below the reference to one above it. */
static void alpha_colors(Grid *grid) {
    record_subject(GL_ALPHA_TEST);
    glEnable(GL_ALPHA_TEST);
    for (int row = 0; row < COUNT(references); row++) {
        for (GLenum func = GL_NEVER; func <= GL_ALWAYS; func++) {
            next_cell(grid, "%s-%d", ENUM(func), references[row]);
            glAlphaFunc(func, (float)references[row] / 255);
            for (int strip = 0; strip < 4; strip++) {
                glColor4ub(255, (GLubyte)(60 * strip), 0, (GLubyte)(references[row] + strip - 2));
                glRecti(2 * strip, 0, 2 * strip + 2, 8);
            }
        }
    }
}

static void clear_depth(const Grid *grid, GLdouble depth) {
    scissor_cell(grid, 0, 0, grid->cell, grid->cell);
    glClearDepth(depth);
    glClear(GL_DEPTH_BUFFER_BIT);
    glDisable(GL_SCISSOR_TEST);
}

/* Strips at, just beside and well beside the stored depth: a drawn one, or a cleared 0 or 1. */
static void depth_functions(Grid *grid) {
    static const float stored[] = {0.25f, 0.875f, 0, 1};
    static const float offsets[] = {-0x1p-4f, -0x1p-12f, -0x1p-19f, 0, 0x1p-19f, 0x1p-12f, 0x1p-4f};
    record_subject(GL_DEPTH_TEST);
    glEnable(GL_DEPTH_TEST);
    for (int i = 0; i < 8 * COUNT(stored); i++) {
        const float z = stored[i / 8];
        next_cell(grid, "%s-%s_%s", ENUM(GL_NEVER + i % 8), z == 0 || z == 1 ? "cleared" : "drawn",
                  NUMBER(z));
        if (z == 0 || z == 1) {
            clear_depth(grid, z);
        } else {
            glDepthFunc(GL_ALWAYS);
            glColor3ub(0, 0, 0);
            depth_rect(0, 0, grid->cell, grid->cell, z);
        }
        glDepthFunc(GL_NEVER + (GLenum)i % 8);
        for (int strip = 0; strip < COUNT(offsets); strip++) {
            glColor3ub((GLubyte)(40 * strip), 255, 0);
            depth_rect(2 * strip, 1, 2 * strip + 2, grid->cell, z + offsets[strip]);
        }
    }
}

/* Whether a first, near quad wrote its depth shows in whether a second, far one is hidden. */
static void depth_writes(Grid *grid) {
    record_subject(GL_DEPTH_TEST);
    for (int i = 0; i < 8; i++) {
        next_cell(grid, "test_%s-mask_%s-alpha_%s", i & 1 ? "off" : "on", i & 2 ? "off" : "on",
                  i & 4 ? "never" : "always");
        (i & 1 ? glDisable : glEnable)(GL_DEPTH_TEST);
        glDepthMask(i & 2 ? GL_FALSE : GL_TRUE);
        glAlphaFunc(i & 4 ? GL_NEVER : GL_ALWAYS, 0);
        glEnable(GL_ALPHA_TEST);
        glColor3ub(255, 0, 0);
        depth_rect(0, 0, 12, 12, 0.25f);
        glDisable(GL_ALPHA_TEST);
        glEnable(GL_DEPTH_TEST);
        glDepthMask(GL_TRUE);
        glColor3ub(0, 255, 0);
        depth_rect(4, 4, 16, 16, 0.5f);
    }
}

static void draw_slope(const Grid *grid) {
    const float size = (float)grid->cell;
    glBegin(GL_TRIANGLE_STRIP);
    glVertex3f(0, 0, 0.1f);
    glVertex3f(size, 0, 0.7f);
    glVertex3f(0, size, 0.3f);
    glVertex3f(size, size, 0.9f);
    glEnd();
}

/* Where a slope cuts a level plane tells its depth, under depth ranges and polygon offsets. */
static void depth_slopes(Grid *grid) {
    static const GLfloat cases[][4] = {
        {0, 1, 0, 0}, {1, 0, 0, 0}, {0.25f, 0.5f, 0, 0}, {0, 1, 4, 0}, {0, 1, -4, 0}, {0, 1, 0, 64},
    };
    record_subject(GL_DEPTH_TEST);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_POLYGON_OFFSET_FILL);
    for (int i = 0; i < COUNT(cases); i++) {
        next_cell(grid, "range_%s_%s-offset_%s_%s", NUMBER(cases[i][0]), NUMBER(cases[i][1]),
                  NUMBER(cases[i][2]), NUMBER(cases[i][3]));
        clear_depth(grid, 0.42);
        glDepthRange(cases[i][0], cases[i][1]);
        glPolygonOffset(cases[i][2], cases[i][3]);
        random_color(grid);
        draw_slope(grid);
    }
}

/* A row of draws and a row of clears. */
static void scissors(Grid *grid) {
    static const int boxes[][4] = {{0, 0, 16, 16}, {3, 5, 7, 9},  {15, 15, 1, 1},
                                   {4, 4, 0, 8},   {0, 7, 16, 1}, {1, 0, 14, 3}};
    record_subject(GL_SCISSOR_TEST);
    glClearColor(1, 0.6f, 0, 0.8f);
    for (int i = 0; i < 2 * COUNT(boxes); i++) {
        const int *box = boxes[i % COUNT(boxes)];
        next_cell(grid, "%s-%dx%d", i < COUNT(boxes) ? "draw" : "clear", box[2], box[3]);
        scissor_cell(grid, box[0], box[1], box[2], box[3]);
        if (i < COUNT(boxes)) {
            fill_cell(grid);
        } else {
            glClear(GL_COLOR_BUFFER_BIT);
        }
    }
}

/* Each mask on a draw, with a clear in its corner. */
static void color_masks(Grid *grid) {
    use_noise(grid, 1, GL_RGBA8);
    glClearColor(1, 0.6f, 0, 0.8f);
    for (int mask = 0; mask < 16; mask++) {
        next_cell(grid, "%s%s%s%s%s", mask ? "" : "none", mask & 1 ? "r" : "", mask & 2 ? "g" : "",
                  mask & 4 ? "b" : "", mask & 8 ? "a" : "");
        glColorMask(mask & 1, mask >> 1 & 1, mask >> 2 & 1, mask >> 3 & 1);
        glDisable(GL_SCISSOR_TEST);
        texture_cell(grid);
        scissor_cell(grid, 0, 0, 5, 5);
        glClear(GL_COLOR_BUFFER_BIT);
    }
}

const GridScene fragment_test_scenes[] = {
    {"test/alpha-texels", alpha_texels, 0, 16, 8, 6},
    {"test/alpha-colors", alpha_colors, 0, 8, 8, 6},
    {"test/alpha-bytes-greater", alpha_bytes, GL_GREATER, 256, 1, 1},
    {"test/alpha-bytes-less", alpha_bytes, GL_LESS, 256, 1, 1},
    {"test/depth-functions", depth_functions, 0, 16, 8, 4},
    {"test/depth-writes", depth_writes, 0, 16, 4, 2},
    {"test/depth-slopes", depth_slopes, 0, 32, 3, 2},
    {"test/scissor", scissors, 0, 16, 6, 2},
    {"test/color-mask", color_masks, 0, 16, 4, 4},
    {0},
};
