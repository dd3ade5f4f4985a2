/* Matrices, clipping, perspective and generated texture coordinates. */
#include "tools/scenes/suite/grid.h"

/* No rotation or reflection maps it onto itself. */
static void draw_flag(void) {
    glBegin(GL_TRIANGLES);
    glVertex2i(-6, -8);
    glVertex2i(9, -3);
    glVertex2i(-4, 10);
    glEnd();
}

static void centre_on_cell(Grid *grid) {
    glLoadIdentity();
    glTranslatef((float)grid->cell / 2, (float)grid->cell / 2, 0.5f);
    random_color(grid);
}

static void matrices(Grid *grid) {
    static const GLfloat shear[16] = {1, 0.25f, 0, 0, -0.5f, 1, 0, 0, 0, 0, 1, 0, 1, -2, 0, 1};
    static const GLdouble squash[16] = {1.25, 0, 0, 0, 0.25, -0.5, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};
    for (int i = 0; i < 4; i++) {
        next_cell(grid, "rotate_%d", 37 + 100 * i);
        centre_on_cell(grid);
        glRotatef(37.0f + 100.0f * (float)i, 0, 0, 1);
        draw_flag();
    }
    next_cell(grid, "shear");
    centre_on_cell(grid);
    glMultMatrixf(shear);
    draw_flag();
    next_cell(grid, "squash");
    centre_on_cell(grid);
    glMultMatrixd(squash);
    draw_flag();
    next_cell(grid, "scale_and_rotate");
    centre_on_cell(grid);
    glScaled(1.25, -1.25, 1.0 / 64);
    glRotated(50, 1, 2, 3);
    draw_flag();
    next_cell(grid, "push_and_pop");
    centre_on_cell(grid);
    glPushMatrix();
    glTranslated(-9, 8, 0);
    glScalef(0.5f, 0.5f, 1);
    draw_flag();
    glPopMatrix();
    draw_flag();
}

/* The viewport is the cell, so whatever escapes clipping lands in a neighbour. */
static void view_volume(Grid *grid) {
    static const GLfloat triangles[][3][4] = {
        {{-20, 5, 0.5f, 1}, {50, 13, 0.5f, 1}, {11, 60, 0.5f, 1}},
        {{-3000, -2000, 0.5f, 1}, {4000, 10, 0.5f, 1}, {9, 23, 0.5f, 1}},
        {{2, 3, -0.6f, 1}, {30, 6, 0.5f, 1}, {14, 29, 0.7f, 1}},
        {{2, 3, -0.3f, 1}, {30, 6, 1.4f, 1}, {14, 29, 1.2f, 1}},
        {{4, 6, 1, 2}, {15, 3, 0.25f, 0.5f}, {3, 17, 0, 0}},
        {{2, 3, 0.5f, 1}, {30, 6, 0.5f, 1}, {-14, 9, -0.5f, -1}},
    };
    static const char *const names[COUNT(triangles)] = {"sides",        "huge",   "near",
                                                        "near_and_far", "zero_w", "negative_w"};
    for (int i = 0; i < COUNT(triangles); i++) {
        next_cell(grid, "%s", names[i]);
        random_color(grid);
        glBegin(GL_TRIANGLES);
        for (int vertex = 0; vertex < 3; vertex++) {
            glVertex4fv(triangles[i][vertex]);
        }
        glEnd();
    }
}

/* Each cell adds a plane, which is given under a modelview matrix that has gone by the draw. */
static void clip_planes(Grid *grid) {
    static const GLdouble inward[4] = {1, 0, 0, 11};
    record_subject(GL_CLIP_PLANE0);
    for (GLenum plane = 0; plane < 6; plane++) {
        next_cell(grid, "plane%u", plane);
        centre_on_cell(grid);
        glRotatef(10.0f + 60.0f * (float)plane, 0, 0, 1);
        glClipPlane(GL_CLIP_PLANE0 + plane, inward);
        glEnable(GL_CLIP_PLANE0 + plane);
        glLoadIdentity();
        fill_cell(grid);
    }
}

/* A trapezium that leans away from the eye. */
static void draw_floor(float near) {
    static const GLubyte colors[2][3] = {{200, 90, 40}, {120, 160, 100}};
    glBegin(GL_TRIANGLE_STRIP);
    for (int far = 0; far < 2; far++) {
        glColor3ubv(colors[far]);
        for (int right = 0; right < 2; right++) {
            glTexCoord2i(right, far);
            glVertex3f(right ? 1.25f : -1.125f, far ? 3.5f : -1.125f, far ? -4 : -near);
        }
    }
    glEnd();
}

/* The near plane cuts the second floor. */
static void floors(Grid *grid) {
    perspective_projection();
    if (grid->variant != GL_SMOOTH) {
        use_texture(GL_TEXTURE_2D, 1);
        set_filter(GL_TEXTURE_2D, grid->variant);
        random_level(grid, 0, GL_RGBA8, 4, 4,
                     grid->variant == GL_LINEAR ? LOW_CONTRAST : FULL_CONTRAST);
    }
    for (int i = 0; i < 2; i++) {
        next_cell(grid, i ? "cut_by_near_plane" : "whole");
        draw_floor(i ? 0.75f : 1.25f);
    }
}

static void projective(Grid *grid) {
    static const GLfloat coordinates[4][4] = {
        {0, 0, 0, 1}, {1, 0, 0, 1}, {0, 3, 0, 3}, {1, 3, 0, 3}};
    use_texture(GL_TEXTURE_2D, 1);
    random_level(grid, 0, GL_RGBA8, 8, 8, FULL_CONTRAST);
    unnamed_cell(grid);
    glBegin(GL_TRIANGLE_STRIP);
    for (int i = 0; i < 4; i++) {
        glTexCoord4fv(coordinates[i]);
        glVertex2i(i % 2 * grid->cell, i / 2 * grid->cell);
    }
    glEnd();
}

static void rotated_texture(Grid *grid) {
    use_texture(GL_TEXTURE_2D, 1);
    glMatrixMode(GL_TEXTURE);
    for (GLenum filter = GL_NEAREST; filter <= GL_LINEAR; filter++) {
        set_filter(GL_TEXTURE_2D, filter);
        random_level(grid, 0, GL_RGBA8, 8, 8, filter == GL_LINEAR ? LOW_CONTRAST : FULL_CONTRAST);
        glRotatef(31, 0, 0, 1);
        next_cell(grid, "%s", ENUM(filter));
        texture_cell(grid);
    }
}

static void generated_coordinates(Grid *grid) {
    static const GLenum modes[] = {GL_OBJECT_LINEAR, GL_EYE_LINEAR, GL_SPHERE_MAP};
    static const GLfloat planes[2][4] = {{0.03f, 0.01f, 0, 0.11f}, {-0.01f, 0.04f, 0.2f, 0.33f}};
    record_subject(GL_TEXTURE_GEN_S);
    use_texture(GL_TEXTURE_2D, 1);
    random_level(grid, 0, GL_RGBA8, 8, 8, FULL_CONTRAST);
    glNormal3f(0.6f, 0, 0.8f);
    for (int mode = 0; mode < COUNT(modes); mode++) {
        glLoadIdentity();
        for (GLenum axis = 0; axis < 2; axis++) {
            glTexGeni(GL_S + axis, GL_TEXTURE_GEN_MODE, (GLint)modes[mode]);
            glTexGenfv(GL_S + axis, GL_OBJECT_PLANE, planes[axis]);
            glTexGenfv(GL_S + axis, GL_EYE_PLANE, planes[axis]);
            glEnable(GL_TEXTURE_GEN_S + axis);
        }
        next_cell(grid, "%s", ENUM(modes[mode]));
        centre_on_cell(grid);
        glScalef(1.5f, 1.5f, 1);
        draw_flag();
    }
}

const GridScene transform_scenes[] = {
    {"transform/matrices", matrices, 0, 32, 4, 2},
    {"transform/texture-matrix", rotated_texture, 0, 32, 2, 1},
    {"transform/texgen", generated_coordinates, 0, 32, 3, 1},
    {"clip/view-volume", view_volume, 0, 32, 3, 2},
    {"clip/planes", clip_planes, 0, 32, 3, 2},
    {"perspective/color", floors, GL_SMOOTH, 64, 2, 1},
    {"perspective/nearest", floors, GL_NEAREST, 64, 2, 1},
    {"perspective/linear", floors, GL_LINEAR, 64, 2, 1},
    {"perspective/projective", projective, 0, 64, 1, 1},
    {0},
};
