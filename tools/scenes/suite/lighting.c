/* Lighting. A cell is 4 x 4 flat patches, each with its own normal and position. */
#include "tools/scenes/suite/grid.h"

static void draw_patches(Grid *grid, const char *name) {
    static const GLfloat slopes[4] = {-0.6f, -0.2f, 0.1f, 0.5f};
    const int size = grid->cell / 4;
    next_cell(grid, "%s", name);
    for (int i = 0; i < 16; i++) {
        const int x = i % 4 * size;
        const int y = i / 4 * size;
        const int flip = i == 5 || i == 10 ? size : 0; /* these two face backwards */
        glNormal3f(slopes[i % 4], slopes[i / 4], 0.7f);
        depth_rect(x + flip, y, x + size - flip, y + size, 0.5f);
    }
}

static void use_light(GLenum light, GLfloat x, GLfloat y, GLfloat z, GLfloat w) {
    record_subject(GL_LIGHTING);
    glShadeModel(GL_FLAT);
    glEnable(GL_LIGHTING);
    glEnable(light);
    glLightfv(light, GL_POSITION, (const GLfloat[]){x, y, z, w});
    glLightfv(light, GL_AMBIENT, (const GLfloat[]){0.1f, 0.2f, 0.1f, 1});
    glLightfv(light, GL_DIFFUSE, (const GLfloat[]){0.9f, 0.7f, 0.5f, 1});
    glLightfv(light, GL_SPECULAR, (const GLfloat[]){0.5f, 0.6f, 0.9f, 1});
}

static void set_material(GLenum face, GLenum name, GLfloat r, GLfloat g, GLfloat b) {
    glMaterialfv(face, name, (const GLfloat[]){r, g, b, 0.6f});
}

/* In these scenes each cell adds one change to the one before. */
static void lights(Grid *grid) {
    use_light(GL_LIGHT0, 1, 2, 3, 0);
    draw_patches(grid, "directional");
    glEnable(GL_NORMALIZE);
    draw_patches(grid, "normalize");
    use_light(GL_LIGHT0, 5, 9, 12, 1);
    draw_patches(grid, "positional");
    glLightf(GL_LIGHT0, GL_CONSTANT_ATTENUATION, 0.5f);
    glLightf(GL_LIGHT0, GL_LINEAR_ATTENUATION, 0.03f);
    glLightf(GL_LIGHT0, GL_QUADRATIC_ATTENUATION, 0.002f);
    draw_patches(grid, "attenuation");
    glLighti(GL_LIGHT0, GL_SPOT_CUTOFF, 36);
    draw_patches(grid, "spot_cutoff");
    glLightf(GL_LIGHT0, GL_SPOT_EXPONENT, 6);
    draw_patches(grid, "spot_exponent");
    use_light(GL_LIGHT7, -3, -1, 1, 0);
    draw_patches(grid, "second_light");
    glLightModelfv(GL_LIGHT_MODEL_AMBIENT, (const GLfloat[]){0.9f, 0, 0.5f, 1});
    draw_patches(grid, "model_ambient");
}

static void materials(Grid *grid) {
    use_light(GL_LIGHT0, 1, 2, 3, 0);
    glEnable(GL_NORMALIZE);
    set_material(GL_FRONT, GL_AMBIENT_AND_DIFFUSE, 0.3f, 0.5f, 0.4f);
    draw_patches(grid, "ambient_and_diffuse");
    set_material(GL_FRONT, GL_EMISSION, 0.2f, 0, 0.1f);
    draw_patches(grid, "emission");
    set_material(GL_FRONT, GL_SPECULAR, 0.8f, 0.7f, 0.6f);
    glMaterialf(GL_FRONT, GL_SHININESS, 10);
    draw_patches(grid, "specular");
    set_material(GL_BACK, GL_EMISSION, 0, 0.7f, 0.1f);
    glLightModeli(GL_LIGHT_MODEL_TWO_SIDE, GL_TRUE);
    draw_patches(grid, "two_side");
    glColorMaterial(GL_FRONT_AND_BACK, GL_DIFFUSE);
    glEnable(GL_COLOR_MATERIAL);
    random_color(grid);
    draw_patches(grid, "color_material");
    use_texture(GL_TEXTURE_2D, 1);
    random_level(grid, 0, GL_RGBA8, 1, 1, FULL_CONTRAST);
    set_env_mode(GL_MODULATE);
    draw_patches(grid, "textured");
    glLightModeli(GL_LIGHT_MODEL_COLOR_CONTROL, GL_SEPARATE_SPECULAR_COLOR);
    draw_patches(grid, "separate_specular");
    glLightModeli(GL_LIGHT_MODEL_LOCAL_VIEWER, GL_TRUE);
    draw_patches(grid, "local_viewer");
}

/* Normals go through the inverse transpose of the modelview matrix (section 2.11.3). */
static void normals(Grid *grid) {
    use_light(GL_LIGHT0, 1, 2, 3, 0);
    glScalef(1, 1, 1.5f);
    draw_patches(grid, "scaled");
    glEnable(GL_RESCALE_NORMAL);
    draw_patches(grid, "rescale_normal");
    glEnable(GL_NORMALIZE);
    draw_patches(grid, "normalize");
    glShadeModel(GL_SMOOTH);
    next_cell(grid, "smooth");
    glBegin(GL_TRIANGLES);
    for (int i = 0; i < 3; i++) {
        glNormal3f(0.3f * (float)i, -0.2f, 1);
        glVertex2i(i == 1 ? 16 : 0, i == 2 ? 15 : 0);
    }
    glEnd();
}

static void secondary_color(Grid *grid) {
    record_subject(GL_COLOR_SUM);
    use_noise(grid, 1, GL_RGBA8);
    glSecondaryColor3ub(10, 70, 160);
    for (int i = 0; i < 2; i++) {
        next_cell(grid, i ? "enabled" : "disabled");
        texture_cell(grid);
        glEnable(GL_COLOR_SUM);
    }
}

const GridScene lighting_scenes[] = {
    {"light/sources", lights, 0, 16, 4, 2},
    {"light/materials", materials, 0, 16, 4, 2},
    {"light/normals", normals, 0, 16, 4, 1},
    {"shade/color-sum", secondary_color, 0, 16, 2, 1},
    {0},
};
