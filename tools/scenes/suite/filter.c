/* Filters, wrap modes and scales on axis-aligned quads. In nearest/, no coordinate comes within
 * 1/32 of a texel's edge, so only one texel is right. */
#include "tools/scenes/suite/grid.h"

static const GLenum wraps[] = {
    GL_REPEAT, GL_CLAMP, GL_CLAMP_TO_EDGE, GL_CLAMP_TO_BORDER, GL_MIRRORED_REPEAT,
};

/* Covers the cell with a texture's middle, at `step` texels a pixel. */
static void draw_scaled(Grid *grid, int width, int height, float step, float offset) {
    const float reach = step * (float)grid->cell / 2;
    const float u = (float)(width >> 1) + offset;
    const float v = (float)(height >> 1) - offset;
    map_cell(grid, (u - reach) / (float)width, (v - reach) / (float)height,
             (u + reach) / (float)width, (v + reach) / (float)height);
}

static void use_bordered(Grid *grid, GLenum filter, int width, int height) {
    static const GLfloat border[4] = {0.4f, 0.6f, 0.2f, 0.8f};
    use_texture(GL_TEXTURE_2D, 1);
    set_filter(GL_TEXTURE_2D, filter);
    glTexParameterfv(GL_TEXTURE_2D, GL_TEXTURE_BORDER_COLOR, border);
    random_level(grid, 0, GL_RGBA8, width, height,
                 filter == GL_LINEAR ? LOW_CONTRAST : FULL_CONTRAST);
}

/* A column for each scale; a row for a power of two, and one for another size. */
static void every_scale(Grid *grid, GLenum filter, const float *steps, float offset) {
    static const int sizes[][2] = {{16, 16}, {5, 7}};
    record_subject(grid->variant);
    for (int size = 0; size < COUNT(sizes); size++) {
        use_bordered(grid, filter, sizes[size][0], sizes[size][1]);
        set_wrap(GL_TEXTURE_2D, grid->variant, grid->variant);
        for (int column = 0; column < grid->columns; column++) {
            next_cell(grid, "%dx%d-step_%s", sizes[size][0], sizes[size][1], NUMBER(steps[column]));
            draw_scaled(grid, sizes[size][0], sizes[size][1], steps[column], offset);
        }
    }
}

static void nearest_scales(Grid *grid) {
    static const float steps[] = {0.25f, 0.75f, 1, -1, 1.5f};
    every_scale(grid, GL_NEAREST, steps, 1.0f / 16);
}

static void linear_scales(Grid *grid) {
    static const float steps[] = {0.25f, 0.43f, 0.75f, 1, -1.5f};
    every_scale(grid, GL_LINEAR, steps, 0);
}

/* Each mode on s, beside two others on t. */
static void mixed_wraps(Grid *grid) {
    use_bordered(grid, grid->variant, 4, 4);
    for (int shift = 1; shift <= 2; shift++) {
        for (int s = 0; s < COUNT(wraps); s++) {
            const GLenum t = wraps[(s + shift) % COUNT(wraps)];
            set_wrap(GL_TEXTURE_2D, wraps[s], t);
            next_cell(grid, "%s-%s", ENUM(wraps[s]), ENUM(t));
            draw_scaled(grid, 4, 4, 0.75f, 1.0f / 16);
        }
    }
}

/* The border colour takes the texture's base format. */
static void border_formats(Grid *grid) {
    static const GLint formats[] = {GL_RGB8, GL_ALPHA8, GL_LUMINANCE8, GL_LUMINANCE8_ALPHA8,
                                    GL_INTENSITY8};
    record_subject(GL_CLAMP_TO_BORDER);
    use_bordered(grid, GL_NEAREST, 4, 4);
    set_wrap(GL_TEXTURE_2D, GL_CLAMP_TO_BORDER, GL_CLAMP_TO_BORDER);
    for (int format = 0; format < COUNT(formats); format++) {
        random_level(grid, 0, formats[format], 4, 4, FULL_CONTRAST);
        next_cell(grid, "%s", ENUM(formats[format]));
        draw_scaled(grid, 4, 4, 0.5f, 0);
    }
}

/* Full contrast shows coarse weights. One axis at a time keeps the allowed range narrow. */
static void fine_weights(Grid *grid) {
    use_texture(GL_TEXTURE_2D, 1);
    set_filter(GL_TEXTURE_2D, GL_LINEAR);
    for (int vertical = 0; vertical < 2; vertical++) {
        random_level(grid, 0, GL_RGBA8, vertical ? 1 : 4, vertical ? 4 : 1, FULL_CONTRAST);
        next_cell(grid, vertical ? "vertical" : "horizontal");
        draw_scaled(grid, 4, 4, 0.137f, 0);
    }
}

/* Pixel centres on texel edges, where either texel is right and a mixture is not. */
static void ties(Grid *grid) {
    use_bordered(grid, GL_NEAREST, 8, 8);
    next_cell(grid, "step_0.5");
    draw_scaled(grid, 8, 8, 0.5f, 0.25f);
    next_cell(grid, "step_0.25");
    draw_scaled(grid, 8, 8, 0.25f, 0.125f);
}

/* Magnification and minification choose different filters. */
static void mixed_filters(Grid *grid) {
    for (int linear_min = 0; linear_min < 2; linear_min++) {
        use_bordered(grid, GL_LINEAR, 8, 8);
        glTexParameterf(GL_TEXTURE_2D, linear_min ? GL_TEXTURE_MAG_FILTER : GL_TEXTURE_MIN_FILTER,
                        GL_NEAREST);
        next_cell(grid, "magnified-%s", linear_min ? "nearest" : "linear");
        draw_scaled(grid, 8, 8, 0.375f, 1.0f / 32);
        next_cell(grid, "minified-%s", linear_min ? "linear" : "nearest");
        draw_scaled(grid, 8, 8, 1.5f, 0);
    }
}

/* An image with a border of its own (section 3.8.1), which replaces the border colour. */
static void border_texels(Grid *grid) {
    GLubyte rgba[6 * 6 * 4];
    random_texels(grid, rgba, 6 * 6, LOW_CONTRAST);
    use_texture(GL_TEXTURE_2D, 1);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, 6, 6, 1, GL_RGBA, GL_UNSIGNED_BYTE, rgba);
    for (GLenum filter = GL_NEAREST; filter <= GL_LINEAR; filter++) {
        set_filter(GL_TEXTURE_2D, filter);
        for (int wrap = 0; wrap < 4; wrap++) {
            set_wrap(GL_TEXTURE_2D, wraps[wrap], wraps[wrap]);
            next_cell(grid, "%s-%s", ENUM(filter), ENUM(wraps[wrap]));
            draw_scaled(grid, 4, 4, 0.5f, 0);
        }
    }
}

const GridScene filter_scenes[] = {
    {"nearest/repeat", nearest_scales, GL_REPEAT, 32, 5, 2},
    {"nearest/clamp", nearest_scales, GL_CLAMP, 32, 5, 2},
    {"nearest/clamp-to-edge", nearest_scales, GL_CLAMP_TO_EDGE, 32, 5, 2},
    {"nearest/clamp-to-border", nearest_scales, GL_CLAMP_TO_BORDER, 32, 5, 2},
    {"nearest/mirrored-repeat", nearest_scales, GL_MIRRORED_REPEAT, 32, 5, 2},
    {"nearest/mixed-wraps", mixed_wraps, GL_NEAREST, 16, 5, 2},
    {"nearest/border-formats", border_formats, 0, 16, 5, 1},
    {"filter/repeat", linear_scales, GL_REPEAT, 32, 5, 2},
    {"filter/clamp", linear_scales, GL_CLAMP, 32, 5, 2},
    {"filter/clamp-to-edge", linear_scales, GL_CLAMP_TO_EDGE, 32, 5, 2},
    {"filter/clamp-to-border", linear_scales, GL_CLAMP_TO_BORDER, 32, 5, 2},
    {"filter/mirrored-repeat", linear_scales, GL_MIRRORED_REPEAT, 32, 5, 2},
    {"filter/mixed-wraps", mixed_wraps, GL_LINEAR, 16, 5, 2},
    {"filter/weights", fine_weights, 0, 32, 2, 1},
    {"filter/ties", ties, 0, 16, 2, 1},
    {"filter/min-and-mag", mixed_filters, 0, 16, 4, 1},
    {"texture/border-texels", border_texels, 0, 16, 4, 2},
    {0},
};
