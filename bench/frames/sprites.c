/* Scenes of many small textured quads. */
#include <stddef.h>
#include <stdlib.h>

#include "bench/frames/props.h"
#include "tools/common/basics/random.h"

static GLuint textures[2];

static void set_up_sprites(const Case *self) {
    (void)self;
    for (int i = 0; i < 2; i++) {
        textures[i] = make_texture(PATTERN_DISC, 128, 128, i, GL_LINEAR);
    }
    blend_translucent();
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_ALPHA_TEST);
    glAlphaFunc(GL_GREATER, 0.1f);
}

/* The variant is their number. */
static void draw_sprites(const Case *self, int frame) {
    Random random = {1};
    clear_all();
    for (int i = 0; i < self->variant; i++) {
        const float x = random_float(&random, 0, (float)self->width);
        const float y = random_float(&random, 0, (float)self->height);
        const float size = random_float(&random, 0.06f, 0.28f) * (float)self->height;
        glBindTexture(GL_TEXTURE_2D, textures[i % 2]);
        glPushMatrix();
        glTranslatef(x, y, (float)i / (float)self->variant - 0.5f);
        glRotatef(random_float(&random, 0, 360) + (float)frame, 0, 0, 1);
        draw_quad(-size / 2, -size / 2, size, size, 1);
        glPopMatrix();
    }
}

typedef struct Vertex {
    GLfloat s, t;
    GLubyte color[4];
    GLfloat x, y, z;
} Vertex; /* GL_T2F_C4UB_V3F */

/* `place` and `cell` are each x, y, width and height. */
static void set_quad(Vertex *quad, const float place[4], const float cell[4], uint32_t color) {
    for (int i = 0; i < 4; i++) {
        const float right = i == 1 || i == 2 ? 1.0f : 0.0f;
        const float up = i >= 2 ? 1.0f : 0.0f;
        quad[i] = (Vertex){
            cell[0] + right * cell[2],
            cell[1] + up * cell[3],
            {(GLubyte)color, (GLubyte)(color >> 8), (GLubyte)(color >> 16), (GLubyte)(color >> 24)},
            place[0] + right * place[2],
            place[1] + up * place[3],
            0,
        };
    }
}

enum { GLYPHS = 256, GLYPH_WIDTH = 8, GLYPH_HEIGHT = 16 };
static GLuint glyph_indices[GLYPHS];

static void make_glyph_sheet(void) {
    enum { SHEET_WIDTH = 16 * GLYPH_WIDTH, SHEET_HEIGHT = 16 * GLYPH_HEIGHT };
    static GLubyte sheet[SHEET_WIDTH * SHEET_HEIGHT];
    Random random = {2};
    for (size_t i = 0; i < sizeof sheet; i++) {
        sheet[i] = random_one_in(&random, 3) ? (GLubyte)random_int(&random, 96, 255) : 0;
    }
    make_texture(PATTERN_CLOUD, 1, 1, 0, GL_LINEAR);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_ALPHA, SHEET_WIDTH, SHEET_HEIGHT, 0, GL_ALPHA,
                 GL_UNSIGNED_BYTE, sheet);
}

static void set_up_text(const Case *self) {
    static Vertex vertices[GLYPHS][4];
    (void)self;
    make_glyph_sheet();
    glGenBuffers(GLYPHS, glyph_indices);
    for (GLuint i = 0; i < GLYPHS; i++) {
        const GLuint row = i / 16;
        set_quad(vertices[i], (const float[]){0, 0, GLYPH_WIDTH, GLYPH_HEIGHT},
                 (const float[]){(float)(i % 16) / 16, (float)row / 16, 1.0f / 16, 1.0f / 16}, 0);
        const GLuint indices[] = {4 * i, 4 * i + 1, 4 * i + 2, 4 * i + 3};
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, glyph_indices[i]);
        glBufferData(GL_ELEMENT_ARRAY_BUFFER, sizeof indices, indices, GL_STATIC_DRAW);
    }
    GLuint buffer = 0;
    glGenBuffers(1, &buffer);
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBufferData(GL_ARRAY_BUFFER, sizeof vertices, vertices, GL_STATIC_DRAW);
    glInterleavedArrays(GL_T2F_C4UB_V3F, 0, NULL);
    glDisableClientState(GL_COLOR_ARRAY);
    blend_translucent();
}

static void draw_text(const Case *self, int frame) {
    Random random = {(uint64_t)frame};
    (void)self;
    clear_all();
    for (int y = 0; y < HEIGHT; y += GLYPH_HEIGHT) {
        glColor3f(0.1f, 1.0f, (float)y / HEIGHT);
        glLoadIdentity();
        glTranslatef(0, (float)y, 0);
        for (int x = 0; x < WIDTH; x += GLYPH_WIDTH) {
            glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, glyph_indices[random_below(&random, GLYPHS)]);
            glDrawElements(GL_QUADS, 4, GL_UNSIGNED_INT, NULL);
            glTranslatef(GLYPH_WIDTH, 0, 0);
        }
    }
}

enum { PARTICLES = 30000 };

static void set_up_particles(const Case *self) {
    static Vertex vertices[PARTICLES][4];
    Random random = {3};
    (void)self;
    make_texture(PATTERN_DISC, 32, 32, 4, GL_LINEAR);
    for (int i = 0; i < PARTICLES; i++) {
        const float x = random_float(&random, 0, WIDTH);
        const float y = random_float(&random, 0, HEIGHT);
        const float size = random_float(&random, 3, 12);
        set_quad(vertices[i], (const float[]){x, y, size, size}, (const float[]){0, 0, 1, 1},
                 random_bits(&random));
    }
    glInterleavedArrays(GL_T2F_C4UB_V3F, 0, vertices);
    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE);
}

static void draw_particles(const Case *self, int frame) {
    (void)self;
    clear_all();
    glLoadIdentity();
    glTranslatef(-0.3f * (float)(frame % 16), 0, 0);
    glDrawArrays(GL_QUADS, 0, 4 * PARTICLES);
}

const Case sprite_cases[] = {
    {"rotated-sprites", set_up_sprites, draw_sprites, 400, .depth = true},
    {"sprites-256x256", set_up_sprites, draw_sprites, 40, .depth = true, .width = 256,
     .height = 256},
    {"glyphs", set_up_text, .draw = draw_text},
    {"particles", set_up_particles, .draw = draw_particles},
    {0},
};
