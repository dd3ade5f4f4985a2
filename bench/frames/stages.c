/* Fragment stages, render targets and changes of state. */
#include "bench/frames/pbuffer.h"
#include "bench/frames/props.h"
#include "tools/common/basics/random.h"

static void draw_tilted(float degrees) {
    glLoadIdentity();
    glTranslatef(WIDTH / 2.0f, HEIGHT / 2.0f, 0);
    glRotatef(degrees, 0, 0, 1);
    draw_quad(-500, -300, 1000, 600, 2);
}

enum { OPAQUE_NEAREST, OPAQUE_LINEAR, MULTITEXTURE, COMBINE, CUBE_MAP };

static void generate_coordinates(void) {
    glTexGeni(GL_S, GL_TEXTURE_GEN_MODE, GL_OBJECT_LINEAR);
    glTexGeni(GL_T, GL_TEXTURE_GEN_MODE, GL_OBJECT_LINEAR);
    glTexGenfv(GL_S, GL_OBJECT_PLANE, (const GLfloat[]){0.003f, 0, 0, 0});
    glTexGenfv(GL_T, GL_OBJECT_PLANE, (const GLfloat[]){0, 0.003f, 0, 0});
    glEnable(GL_TEXTURE_GEN_S);
    glEnable(GL_TEXTURE_GEN_T);
}

static void make_cube_map(void) {
    static GLubyte texels[64 * 64 * 4];
    glGetTexImage(GL_TEXTURE_2D, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels);
    glTexParameteri(GL_TEXTURE_CUBE_MAP, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    for (GLenum face = 0; face < 6; face++) {
        glTexImage2D(GL_TEXTURE_CUBE_MAP_POSITIVE_X + face, 0, GL_RGBA8, 64, 64, 0, GL_RGBA,
                     GL_UNSIGNED_BYTE, texels);
    }
    glEnable(GL_TEXTURE_CUBE_MAP);
    glMultiTexCoord3f(GL_TEXTURE1, 0, 0, 0.7f);
}

static void set_up_units(const Case *self) {
    make_texture(PATTERN_CLOUD, 256, 256, 1,
                 self->variant == OPAQUE_NEAREST ? GL_NEAREST : GL_LINEAR);
    if (self->variant < MULTITEXTURE) {
        return;
    }
    glActiveTexture(GL_TEXTURE1);
    make_texture(PATTERN_CLOUD, 64, 64, 2, GL_LINEAR);
    generate_coordinates();
    if (self->variant == COMBINE) {
        glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, GL_COMBINE);
        glTexEnvi(GL_TEXTURE_ENV, GL_COMBINE_RGB, GL_INTERPOLATE);
        glTexEnvi(GL_TEXTURE_ENV, GL_SOURCE2_RGB, GL_TEXTURE);
    } else if (self->variant == CUBE_MAP) {
        make_cube_map();
    }
}

static void draw_units(const Case *self, int frame) {
    (void)self;
    clear_all();
    for (int i = 0; i < 3; i++) {
        draw_tilted((float)(10 + 25 * i + frame % 5));
    }
}

static void set_up_stencil(const Case *self) {
    (void)self;
    glEnable(GL_STENCIL_TEST);
    blend_translucent();
}

/* Counts overlaps, as shadow volumes do, and then tints the odd ones. */
static void draw_stencil(const Case *self, int frame) {
    (void)self;
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    clear_all();
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    glStencilFunc(GL_ALWAYS, 0, 0xff);
    glStencilOp(GL_KEEP, GL_KEEP, GL_INCR);
    for (int i = 0; i < 8; i++) {
        draw_tilted((float)(22 * i + frame % 5));
    }
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glStencilFunc(GL_EQUAL, 1, 1);
    glStencilOp(GL_KEEP, GL_KEEP, GL_KEEP);
    glColor4f(1, 0.5f, 0, 0.6f);
    glLoadIdentity();
    draw_quad(0, 0, WIDTH, HEIGHT, 1);
}

static void set_up_nothing(const Case *self) {
    (void)self;
}

static void draw_gradients(const Case *self, int frame) {
    Random random = {(uint64_t)frame % 4};
    (void)self;
    clear_all();
    glEnable(GL_DEPTH_TEST);
    glBegin(GL_TRIANGLES);
    for (int i = 0; i < 3 * 100; i++) {
        const uint32_t color = random_bits(&random);
        const float x = random_float(&random, 0, WIDTH);
        const float y = random_float(&random, 0, HEIGHT);
        glColor3ub((GLubyte)color, (GLubyte)(color >> 8), (GLubyte)(color >> 16));
        glVertex3f(x, y, random_float(&random, -0.9f, 0.9f));
    }
    glEnd();
}

enum { TEXTURES = 8 };
static GLuint textures[TEXTURES];
static GLuint framebuffer;

static void set_up_render_to_texture(const Case *self) {
    (void)self;
    textures[0] = make_texture(PATTERN_DISC, 128, 128, 1, GL_LINEAR);
    textures[1] = make_texture(PATTERN_CLOUD, 512, 512, 2, GL_LINEAR);
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, textures[1], 0);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    blend_translucent();
}

static void draw_render_to_texture(const Case *self, int frame) {
    (void)self;
    clear_all();
    for (int i = 0; i < 4; i++) {
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        glBindTexture(GL_TEXTURE_2D, textures[0]);
        clear_all();
        draw_quad((float)(20 * i + frame % 9), 30, 400, 400, 1);
        glBindFramebuffer(GL_FRAMEBUFFER, 0);
        glBindTexture(GL_TEXTURE_2D, textures[1]);
        draw_quad((float)(250 * i), (float)(60 * i), 512, 512, 1);
    }
}

static void set_up_changes(const Case *self) {
    (void)self;
    for (int i = 0; i < TEXTURES; i++) {
        textures[i] =
            make_texture(PATTERN_DISC, 16, 16, i, i % 2 ? GL_LINEAR_MIPMAP_NEAREST : GL_NEAREST);
    }
    glEnable(GL_BLEND);
}

static void draw_changes(const Case *self, int frame) {
    Random random = {(uint64_t)frame};
    (void)self;
    clear_all();
    for (int i = 0; i < 5000; i++) {
        const float x = (float)random_int(&random, 0, WIDTH);
        const float y = (float)random_int(&random, 0, HEIGHT);
        glBindTexture(GL_TEXTURE_2D, textures[i % TEXTURES]);
        glBlendFunc(GL_SRC_ALPHA, i % 3 ? GL_ONE_MINUS_SRC_ALPHA : GL_ONE);
        glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, i % 5 ? GL_MODULATE : GL_REPLACE);
        draw_quad(x, y, 16, 16, 1);
    }
}

static void draw_in_new_context(const Case *self, int frame) {
    (void)self;
    (void)frame;
    pbuffer_renew();
    clear_all();
    draw_quad(-0.5f, -0.5f, 1, 1, 1);
}

const Case stage_cases[] = {
    {"opaque-nearest", set_up_units, draw_units, .variant = OPAQUE_NEAREST},
    {"opaque-linear", set_up_units, draw_units, .variant = OPAQUE_LINEAR},
    {"multitexture", set_up_units, draw_units, .variant = MULTITEXTURE},
    {"combine", set_up_units, draw_units, .variant = COMBINE},
    {"cube-map", set_up_units, draw_units, .variant = CUBE_MAP},
    {"stencil", set_up_stencil, draw_stencil, .depth = true},
    {"gradients", set_up_nothing, draw_gradients, .depth = true},
    {"render-to-texture", set_up_render_to_texture, .draw = draw_render_to_texture},
    {"state-changes", set_up_changes, .draw = draw_changes},
    {"new-context", set_up_nothing, draw_in_new_context, .width = 256, .height = 256},
    {0},
};
