/* The gauges of what becomes of a colour. */
#include "tools/scenes/gauges/drawings.h"
#include "tools/scenes/recorder/record.h"

/* Each component takes all 256 values. */
void draw_bytes(Random *random) {
    (void)random;
    for (int i = 0; i < PATCHES; i++) {
        glColor4ub((GLubyte)i, (GLubyte)(255 - i), (GLubyte)(7 * i), (GLubyte)i);
        draw_tile(patch_tile(i));
    }
}

/* The three ways to round give three colours, in any bits. */
void draw_clear(Random *random) {
    (void)random;
    glClearColor(6.7f / 255, 130.7f / 255, 248.7f / 255, 14.7f / 255);
    glClear(GL_COLOR_BUFFER_BIT);
}

static void set_fractions(Random *random) {
    GLfloat color[4];
    for (int c = 0; c < 4; c++) {
        color[c] = random_float(random, 0, 1);
    }
    glColor4f(color[0], color[1], color[2], color[3]);
}

/* Half have bytes. */
void draw_fractions(Random *random) {
    for (int i = 0; i < PATCHES; i++) {
        (i % 2 ? set_fractions : set_random_color)(random);
        draw_tile(patch_tile(i));
    }
}

void draw_white(Random *random) {
    (void)random;
    glColor4ub(255, 255, 255, 255);
    draw_tile((Tile){0, 0, PANEL / 2.0f, PANEL / 4.0f});
}

void draw_dithered(Random *random) {
    glEnable(GL_DITHER);
    for (int y = 0; y < PANEL; y += 2 * PATCH) {
        set_fractions(random);
        draw_tile((Tile){0, (float)y, PANEL, (float)y + 2 * PATCH});
    }
}

/* One long triangle and one short. */
void draw_ramps(Random *random) {
    static const GLfloat corners[6][2] = {{2, 2},    {126, 2},  {2, 60},
                                          {120, 60}, {100, 60}, {120, 36}};
    (void)random;
    glShadeModel(GL_SMOOTH);
    glBegin(GL_TRIANGLES);
    for (int i = 0; i < 6; i++) {
        glColor4f(i % 3 == 0, i % 3 == 1, i % 3 == 2 ? 0.6f : 0.4f, i % 3 != 1);
        glVertex2f(corners[i][0], corners[i][1]);
    }
    glEnd();
}

/* The destination is dark enough that no sum overflows. */
static void blend_panel(Random *random, int panel, GLenum source, GLenum destination,
                        uint32_t or_mask) {
    for (int layer = 0; layer < 2; layer++) {
        (layer ? glEnable : glDisable)(GL_BLEND);
        glBlendFunc(source, destination);
        for (int i = 0; i < PATCHES; i++) {
            const uint32_t bits =
                (random_bits(random) & (destination == GL_ONE ? 0x7f7f7f7f : UINT32_MAX)) | or_mask;
            glColor4ub((GLubyte)bits, (GLubyte)(bits >> 8), (GLubyte)(bits >> 16),
                       (GLubyte)(bits >> 24));
            draw_tile(patch_tile(panel * PATCHES + i));
        }
    }
}

void draw_blends(Random *random) {
    static const struct {
        const char *name;
        GLenum source, destination;
    } blends[] = {
        {"translucent", GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA},
        {"glow", GL_SRC_ALPHA, GL_ONE},
        {"multiply", GL_DST_COLOR, GL_ZERO},
        {"sum", GL_ONE, GL_ONE},
    };
    for (int i = 0; i < 4; i++) {
        name_panel(i, blends[i].name);
        blend_panel(random, i, blends[i].source, blends[i].destination, 0);
    }
}

void draw_opaque_blend(Random *random) {
    blend_panel(random, 0, GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, UINT32_C(0xff) << 24);
}

/* Alpha goes from 98 to 106 in 255ths, and in the lower half from 0 to 255. */
void draw_alpha_test(Random *random) {
    (void)random;
    glEnable(GL_ALPHA_TEST);
    glAlphaFunc(GL_GREATER, 102.0f / 255);
    for (int i = 0; i < PATCHES; i++) {
        glColor4f(1, 1, 1, (i < PATCHES / 2 ? 2 * (float)i : 90 + (float)i / 16) / 255);
        draw_tile(patch_tile(i));
    }
}

/* The patches face the light at many angles. */
void draw_lit(Random *random) {
    glShadeModel(GL_FLAT);
    glLightfv(GL_LIGHT0, GL_POSITION, (const GLfloat[]){0.3f, 0.4f, 0.8f, 0});
    glLightfv(GL_LIGHT0, GL_DIFFUSE, (const GLfloat[]){1, 0.9f, 0.6f, 1});
    glEnable(GL_LIGHT0);
    glEnable(GL_LIGHTING);
    glEnable(GL_NORMALIZE);
    for (int i = 0; i < PATCHES; i++) {
        const GLfloat x = random_float(random, -1, 1);
        glNormal3f(x, random_float(random, -1, 1), 0.7f);
        draw_tile(patch_tile(i));
    }
}

/* Everything lies close to the z axis, so that |z| is its distance from the eye. */
static void use_fog(GLenum mode, int width) {
    glMatrixMode(GL_PROJECTION);
    glLoadIdentity();
    glOrtho(0, width / 4096.0, 0, PANEL / 4096.0, 0, 32);
    glMatrixMode(GL_MODELVIEW);
    glLoadIdentity();
    glScalef(1.0f / 4096, 1.0f / 4096, -1);
    glEnable(GL_FOG);
    glFogi(GL_FOG_MODE, (GLint)mode);
    glFogfv(GL_FOG_COLOR, (const GLfloat[]){1, 0.6f, 0, 0});
    glFogf(GL_FOG_START, 2);
    glFogf(GL_FOG_END, 13);
    glFogf(GL_FOG_DENSITY, 0.15f);
}

void draw_fog_levels(Random *random) {
    for (int panel = 0; panel < 2; panel++) {
        name_panel(panel, panel ? "exp" : "linear");
        use_fog(panel ? GL_EXP : GL_LINEAR, 2 * PANEL);
        for (int i = 0; i < PATCHES; i++) {
            Tile tile = patch_tile(panel * PATCHES + i);
            tile.z = 1 + (float)i / 16;
            set_random_color(random);
            draw_tile(tile);
        }
    }
}

void draw_fog_slope(Random *random) {
    (void)random;
    use_fog(GL_EXP, PANEL);
    glColor4ub(0, 40, 255, 255);
    glBegin(GL_TRIANGLES);
    glVertex3f(0, 0, 1);
    glVertex3f(PANEL, 0, 24);
    glVertex3f(0, PANEL, 9);
    glEnd();
}

/* Its z is 3 throughout, and its distance runs from 3 to nearly 10. */
void draw_fog_around_the_eye(Random *random) {
    (void)random;
    use_fog(GL_LINEAR, PANEL);
    glLoadIdentity();
    glMatrixMode(GL_PROJECTION);
    glLoadIdentity();
    glOrtho(-7, 7, -7, 7, 0, 32);
    glMatrixMode(GL_MODELVIEW);
    glColor4ub(0, 40, 255, 255);
    glBegin(GL_TRIANGLES);
    glVertex3f(-6, -6, -3);
    glVertex3f(6, -6, -3);
    glVertex3f(0, 6, -3);
    glEnd();
}

void draw_short_normal(Random *random) {
    (void)random;
    glEnable(GL_LIGHTING);
    glEnable(GL_LIGHT0);
    glEnable(GL_RESCALE_NORMAL);
    glNormal3f(0, 0, 0.5f);
    glRecti(0, 0, PANEL, PANEL);
}
