/* Mipmaps, completeness, and the texture targets other than 2D. */
#include "tools/scenes/suite/grid.h"

enum { MIPMAP_SIZE = 16, MIPMAP_LEVELS = 5 };

static void use_mipmap(Grid *grid, GLuint name, GLenum filter, int levels) {
    use_texture(GL_TEXTURE_2D, name);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, (GLint)filter);
    for (int level = 0; level < levels; level++) {
        const int size = MIPMAP_SIZE >> level;
        random_level(grid, level, GL_RGBA8, size, size, LOW_CONTRAST);
    }
}

/* Only one coordinate changes, which leaves a driver no choice of scale factor (section 3.8.8). */
static void draw_minified(Grid *grid, float step) {
    const float start = 1.0f / 128;
    const float end = start + step * (float)grid->cell / MIPMAP_SIZE;
    if (grid->used % 2) {
        map_cell(grid, start, 0.3f, end, 0.3f);
    } else {
        map_cell(grid, 0.3f, start, 0.3f, end);
    }
}

static void mipmap_filter(Grid *grid) {
    static const float steps[] = {0.5f, 1.125f, 1.75f, 2, 2.5f, 3.5f, 4, 7, 8, 32};
    record_subject(grid->variant);
    use_mipmap(grid, 1, grid->variant, MIPMAP_LEVELS);
    for (int i = 0; i < COUNT(steps); i++) {
        next_cell(grid, "step_%s", NUMBER(steps[i]));
        draw_minified(grid, steps[i]);
    }
}

/* A row for each control. Each stays set for the rows after it. */
static void level_controls(Grid *grid) {
    static const struct {
        GLenum name;
        GLfloat value;
    } controls[] = {
        {GL_TEXTURE_LOD_BIAS, -1}, {GL_TEXTURE_MAX_LEVEL, 3}, {GL_TEXTURE_BASE_LEVEL, 1},
        {GL_TEXTURE_MIN_LOD, 1},   {GL_TEXTURE_MAX_LOD, 1},
    };
    use_mipmap(grid, 1, GL_NEAREST_MIPMAP_NEAREST, MIPMAP_LEVELS);
    for (int i = 0; i < COUNT(controls); i++) {
        glTexParameterf(GL_TEXTURE_2D, controls[i].name, controls[i].value);
        for (int column = 0; column < grid->columns; column++) {
            next_cell(grid, "%s-step_%d", ENUM(controls[i].name), 1 << column);
            draw_minified(grid, (float)(1 << column));
        }
    }
}

/* An incomplete texture turns its unit off (section 3.8.10), so the first three cells are red. */
static void completeness(Grid *grid) {
    glColor3ub(255, 0, 0);
    use_mipmap(grid, 1, GL_NEAREST_MIPMAP_NEAREST, 0);
    next_cell(grid, "no_image");
    draw_minified(grid, 1);
    use_mipmap(grid, 2, GL_NEAREST_MIPMAP_NEAREST, MIPMAP_LEVELS);
    random_level(grid, 2, GL_RGBA8, 2, 2, LOW_CONTRAST);
    next_cell(grid, "wrong_size");
    draw_minified(grid, 1);
    use_mipmap(grid, 3, GL_NEAREST_MIPMAP_NEAREST, 2);
    next_cell(grid, "missing_levels");
    draw_minified(grid, 1);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, 1);
    next_cell(grid, "max_level");
    draw_minified(grid, 1);
}

/* Draws what came before it unchanged, although the texture then changes. */
static void sub_images(Grid *grid) {
    GLubyte rgba[5 * 3 * 4];
    use_noise(grid, 1, GL_RGBA8);
    for (int i = 0; i < 4; i++) {
        next_cell(grid, "after_%d_changes", i);
        texture_cell(grid);
        random_texels(grid, rgba, 5 * 3, LOW_CONTRAST);
        glTexSubImage2D(GL_TEXTURE_2D, 0, 5 * i % 12, 13 - 4 * i, 5, 3, GL_RGBA, GL_UNSIGNED_BYTE,
                        rgba);
    }
}

static void upload(Grid *grid, GLenum target) {
    GLubyte rgba[4 * 4 * 4 * 4];
    random_texels(grid, rgba, 4 * 4 * 4, LOW_CONTRAST);
    if (target == GL_TEXTURE_1D) {
        glTexImage1D(target, 0, GL_RGBA8, 4, 0, GL_RGBA, GL_UNSIGNED_BYTE, rgba);
    } else if (target == GL_TEXTURE_3D) {
        glTexImage3D(target, 0, GL_RGBA8, 4, 4, 4, 0, GL_RGBA, GL_UNSIGNED_BYTE, rgba);
    } else {
        glTexImage2D(target, 0, GL_RGBA8, 4, 4, 0, GL_RGBA, GL_UNSIGNED_BYTE, rgba);
    }
}

/* A row for each filter and a column for each r. */
static void other_target(Grid *grid) {
    const GLenum target = grid->variant;
    const float size = target == GL_TEXTURE_RECTANGLE ? 4 : 1;
    record_subject(target);
    use_texture(target, 1);
    upload(grid, target);
    glMatrixMode(GL_TEXTURE);
    for (GLenum filter = GL_NEAREST; filter <= GL_LINEAR; filter++) {
        set_filter(target, filter);
        for (int column = 0; column < grid->columns; column++) {
            next_cell(grid, "%s-%d", ENUM(filter), column + 1);
            glLoadIdentity();
            glTranslatef(0, 0, 0.1875f + 0.375f * (float)column);
            map_cell(grid, -0.5f * size, -0.5f * size, 1.5f * size, 1.5f * size);
        }
    }
}

const GridScene texture_scenes[] = {
    {"mipmap/nearest-nearest", mipmap_filter, GL_NEAREST_MIPMAP_NEAREST, 16, 5, 2},
    {"mipmap/linear-nearest", mipmap_filter, GL_LINEAR_MIPMAP_NEAREST, 16, 5, 2},
    {"mipmap/nearest-linear", mipmap_filter, GL_NEAREST_MIPMAP_LINEAR, 8, 5, 2},
    {"mipmap/linear-linear", mipmap_filter, GL_LINEAR_MIPMAP_LINEAR, 8, 5, 2},
    {"mipmap/controls", level_controls, 0, 16, 6, 5},
    {"texture/completeness", completeness, 0, 16, 4, 1},
    {"texture/sub-images", sub_images, 0, 16, 4, 1},
    {"texture/1d", other_target, GL_TEXTURE_1D, 16, 1, 2},
    {"texture/3d", other_target, GL_TEXTURE_3D, 16, 4, 2},
    {"texture/rectangle", other_target, GL_TEXTURE_RECTANGLE, 16, 1, 2},
    {0},
};
