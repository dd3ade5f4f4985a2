#include "tests/frozen/scenes.h"

#include "tools/scenes/catalog/demo_frame.h"
#include "tools/scenes/suite/grid.h"
#include "tools/scenes/suite/suite.h"

enum { DEMO_FRAME = 100 };

static void blend_over(void) {
    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
}

static void draw_random(Grid *grid, GLenum mode, int count) {
    unnamed_cell(grid);
    glBegin(mode);
    for (int i = 0; i < count; i++) {
        const float x = random_float(&grid->random, 0, (float)grid->cell);
        const float y = random_float(&grid->random, 0, (float)grid->cell);
        random_color(grid);
        glVertex3f(x, y, random_float(&grid->random, 0, 1));
    }
    glEnd();
}

static void antialiasing(Grid *grid) {
    blend_over();
    glEnable(GL_POINT_SMOOTH);
    glEnable(GL_LINE_SMOOTH);
    glEnable(GL_POLYGON_SMOOTH);
    glPointSize(5.3f);
    glLineWidth(2.4f);
    draw_random(grid, GL_POINTS, 20);
    draw_random(grid, GL_LINES, 12);
    draw_random(grid, GL_TRIANGLES, 9);
}

static void stipple_and_sprites(Grid *grid) {
    glEnable(GL_LINE_STIPPLE);
    glLineStipple(2, 0x3c47);
    draw_random(grid, GL_LINE_LOOP, 8);
    use_noise(grid, 1, GL_RGBA8);
    glEnable(GL_POINT_SPRITE);
    glTexEnvi(GL_POINT_SPRITE, GL_COORD_REPLACE, GL_TRUE);
    glPointSize(12);
    glPointParameterfv(GL_POINT_DISTANCE_ATTENUATION, (const GLfloat[]){0.5f, 0.02f, 0.001f});
    draw_random(grid, GL_POINTS, 10);
}

static void generated_mipmaps(Grid *grid) {
    use_texture(GL_TEXTURE_2D, 1);
    glTexParameteri(GL_TEXTURE_2D, GL_GENERATE_MIPMAP, GL_TRUE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    random_level(grid, 0, GL_RGBA8, 31, 24, FULL_CONTRAST);
    for (int i = 0; i < grid->columns; i++) {
        unnamed_cell(grid);
        map_cell(grid, 0, 0, 1.7f * (float)(1 << i), 1.3f);
    }
}

static void cube_map(Grid *grid) {
    GLubyte rgba[4 * 4 * 4];
    use_texture(GL_TEXTURE_CUBE_MAP, 1);
    set_filter(GL_TEXTURE_CUBE_MAP, GL_LINEAR);
    for (GLenum face = 0; face < 6; face++) {
        random_texels(grid, rgba, 4 * 4, FULL_CONTRAST);
        glTexImage2D(GL_TEXTURE_CUBE_MAP_POSITIVE_X + face, 0, GL_RGBA8, 4, 4, 0, GL_RGBA,
                     GL_UNSIGNED_BYTE, rgba);
    }
    glMatrixMode(GL_TEXTURE);
    for (int i = 0; i < grid->columns; i++) {
        unnamed_cell(grid);
        glLoadIdentity();
        glRotatef(95.0f * (float)i, 1, 2, 0);
        glTranslatef(0, 0, 1);
        map_cell(grid, -3, -3, 3, 3);
    }
}

/* The first cell's depth is copied, then shown, then compared. */
static void depth_texture(Grid *grid) {
    glEnable(GL_DEPTH_TEST);
    draw_random(grid, GL_TRIANGLES, 30);
    use_texture(GL_TEXTURE_2D, 1);
    set_filter(GL_TEXTURE_2D, GL_LINEAR);
    glCopyTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT24, 0, 0, 29, 29, 0);
    glMatrixMode(GL_TEXTURE);
    glTranslatef(0, 0, 0.5f);
    for (int i = 0; i < 2; i++) {
        unnamed_cell(grid);
        texture_cell(grid);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_R_TO_TEXTURE);
    }
}

static void pixel_rectangles(Grid *grid) {
    GLubyte bytes[16 * 16 * 4];
    random_texels(grid, bytes, 16 * 16, FULL_CONTRAST);
    glWindowPos2i(1, 2);
    glBitmap(21, 19, 0, 0, 32, 0, bytes);
    glPixelZoom(1.7f, 1.4f);
    glPixelTransferf(GL_RED_SCALE, 0.7f);
    glPixelTransferf(GL_BLUE_BIAS, 0.13f);
    glDrawPixels(16, 16, GL_RGB, GL_UNSIGNED_SHORT_5_6_5, bytes);
    blend_over();
    glWindowPos2f(64.3f, 0.6f);
    glCopyPixels(20, 0, 20, 20, GL_COLOR);
}

static void accumulation(Grid *grid) {
    glClear(GL_ACCUM_BUFFER_BIT);
    for (int i = 0; i < grid->columns; i++) {
        draw_random(grid, GL_TRIANGLES, 9);
        glAccum(GL_ACCUM, 0.3f);
    }
    glAccum(GL_RETURN, 1.1f);
}

static void render_to_texture(Grid *grid) {
    use_noise(grid, 1, GL_RGBA8);
    glDisable(GL_TEXTURE_2D);
    glBindFramebufferEXT(GL_FRAMEBUFFER, 1);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, 1, 0);
    draw_random(grid, GL_TRIANGLES, 9);
    glBindFramebufferEXT(GL_DRAW_FRAMEBUFFER, 0);
    glBlitFramebuffer(3, 2, 22, 27, 0, 0, 32, 32, GL_COLOR_BUFFER_BIT, GL_LINEAR);
    glEnable(GL_TEXTURE_2D);
    unnamed_cell(grid);
    texture_cell(grid);
}

static void lit_surface(Grid *grid) {
    GLfloat points[3][3][3];
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 3; column++) {
            points[row][column][0] = (float)(16 * column);
            points[row][column][1] = (float)(16 * row);
            points[row][column][2] = random_float(&grid->random, 0, 30);
        }
    }
    glMap2f(GL_MAP2_VERTEX_3, 0, 1, 3, 3, 0, 1, 9, 3, &points[0][0][0]);
    glMapGrid2f(7, 0, 1, 7, 0, 1);
    glEnable(GL_MAP2_VERTEX_3);
    glEnable(GL_AUTO_NORMAL);
    glEnable(GL_LIGHTING);
    glEnable(GL_LIGHT0);
    glMatrixMode(GL_PROJECTION);
    glScalef(1, 1, 1.0f / 32);
    unnamed_cell(grid);
    glEvalMesh2(GL_FILL, 0, 7, 0, 7);
}

/* A rectangle goes out to a buffer object in each layout, and comes back as a texture with mipmaps.
 * Its rows end in part of a vector, and the small levels' rows are shorter than one. */
static void pixel_formats(Grid *grid) {
    static const GLenum layouts[][2] = {
        {GL_BGRA, GL_UNSIGNED_BYTE},
        {GL_RGB, GL_UNSIGNED_BYTE},
        {GL_LUMINANCE, GL_UNSIGNED_BYTE},
        {GL_LUMINANCE_ALPHA, GL_UNSIGNED_BYTE},
        {GL_RGB, GL_UNSIGNED_BYTE_3_3_2},
        {GL_RGBA, GL_UNSIGNED_SHORT_4_4_4_4},
        {GL_BGRA, GL_UNSIGNED_INT_2_10_10_10_REV},
        {GL_RGB, GL_UNSIGNED_SHORT},
        {GL_RGBA, GL_UNSIGNED_INT},
        {GL_RGBA, GL_FLOAT},
        {GL_DEPTH_COMPONENT, GL_UNSIGNED_SHORT},
        {GL_DEPTH_COMPONENT, GL_UNSIGNED_INT},
        {GL_DEPTH_COMPONENT, GL_FLOAT},
    };
    enum { WIDTH = 44, HEIGHT = 36 };
    glEnable(GL_DEPTH_TEST);
    draw_random(grid, GL_TRIANGLES, 60);
    glDisable(GL_DEPTH_TEST);
    glBindBuffer(GL_PIXEL_PACK_BUFFER, 1);
    glBindBuffer(GL_PIXEL_UNPACK_BUFFER, 1);
    glBufferData(GL_PIXEL_PACK_BUFFER, sizeof(GLfloat[HEIGHT][WIDTH][4]), NULL, GL_STREAM_COPY);
    use_texture(GL_TEXTURE_2D, 1);
    glTexParameteri(GL_TEXTURE_2D, GL_GENERATE_MIPMAP, GL_TRUE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    for (size_t i = 0; i < sizeof layouts / sizeof *layouts; i++) {
        const GLenum format = layouts[i][0];
        const GLint stored = format == GL_DEPTH_COMPONENT ? GL_DEPTH_COMPONENT24 : GL_RGBA8;
        glReadPixels(0, 0, WIDTH, HEIGHT, format, layouts[i][1], NULL);
        glTexImage2D(GL_TEXTURE_2D, 0, stored, WIDTH, HEIGHT, 0, format, layouts[i][1], NULL);
        for (int j = 0; j < 2; j++) {
            unnamed_cell(grid);
            map_cell(grid, 0, 0, j ? 6.1f : 1.6f, 1);
        }
    }
}

static const GridScene grids[] = {
    {"unjudged/antialiasing", antialiasing, 0, 32, 3, 1},
    {"unjudged/stipple-and-sprites", stipple_and_sprites, 0, 32, 2, 1},
    {"unjudged/generated-mipmaps", generated_mipmaps, 0, 32, 4, 1},
    {"unjudged/cube-map", cube_map, 0, 32, 4, 1},
    {"unjudged/depth-texture", depth_texture, 0, 32, 3, 1},
    {"unjudged/pixel-rectangles", pixel_rectangles, 0, 32, 3, 1},
    {"unjudged/accumulation", accumulation, 0, 32, 3, 1},
    {"unjudged/render-to-texture", render_to_texture, 0, 32, 2, 1},
    {"unjudged/evaluator", lit_surface, 0, 32, 1, 1},
    {"unjudged/pixel-formats", pixel_formats, 0, 48, 9, 3},
    {0},
};

const char *frozen_name(size_t index) {
    if (index < suite_count()) {
        return suite_name(index);
    }
    index -= suite_count();
    return index < DEMO_COUNT ? demos[index]->name : grids[index - DEMO_COUNT].name;
}

Scene *frozen_record(size_t index, Problem *problem) {
    if (index < suite_count()) {
        return suite_record(index, problem);
    }
    index -= suite_count();
    return index < DEMO_COUNT ? scene_from_demo(demos[index], DEMO_FRAME, "", problem)
                              : grid_record(&grids[index - DEMO_COUNT], problem);
}
