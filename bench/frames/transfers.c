/* Pixels that go in and out: uploads, read-backs, bitmaps and copies. */
#include <stdlib.h>

#include "bench/frames/props.h"
#include "tools/common/basics/random.h"

enum { RGBA, BGRA, RGB, LUMINANCE, ALPHA, RGB565, RGBA4444, FLOAT, DEPTH };

static const struct {
    GLint internal;
    GLenum format, type;
} formats[] = {
    [RGBA] = {GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE},
    [BGRA] = {GL_RGBA8, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV},
    [RGB] = {GL_RGB8, GL_RGB, GL_UNSIGNED_BYTE},
    [LUMINANCE] = {GL_LUMINANCE8, GL_LUMINANCE, GL_UNSIGNED_BYTE},
    [ALPHA] = {GL_ALPHA8, GL_ALPHA, GL_UNSIGNED_BYTE},
    [RGB565] = {GL_RGB, GL_RGB, GL_UNSIGNED_SHORT_5_6_5},
    [RGBA4444] = {GL_RGBA, GL_RGBA, GL_UNSIGNED_SHORT_4_4_4_4},
    [FLOAT] = {GL_RGBA8, GL_RGBA, GL_FLOAT},
    [DEPTH] = {0, GL_DEPTH_COMPONENT, GL_FLOAT},
};

enum { SIDE = 512 };
static float pixels[SIDE * SIDE * 4]; /* with room for any format */

/* Leaves the texture's picture in `pixels`, in the case's format. */
static void set_up_pixels(const Case *self) {
    const int format = self->variant == DEPTH ? RGBA : self->variant;
    make_texture(PATTERN_CLOUD, SIDE, SIDE, 1, GL_NEAREST);
    glGetTexImage(GL_TEXTURE_2D, 0, formats[format].format, formats[format].type, pixels);
    clear_all();
    draw_quad(0, 0, SIDE, SIDE, 1);
}

/* One small quad makes the driver finish the upload, and shows its result. */
static void upload(const Case *self, int frame) {
    (void)frame;
    glTexImage2D(GL_TEXTURE_2D, 0, formats[self->variant].internal, SIDE, SIDE, 0,
                 formats[self->variant].format, formats[self->variant].type, pixels);
    draw_quad(0, 0, 32, 32, 1.0f / 16);
}

static void upload_tiles(const Case *self, int frame) {
    (void)self;
    (void)frame;
    for (int i = 0; i < 256; i++) {
        glTexSubImage2D(GL_TEXTURE_2D, 0, i % 16 * 32, i / 16 * 32, 16, 16, GL_RGBA,
                        GL_UNSIGNED_BYTE, pixels + i);
    }
    draw_quad(0, 0, 32, 32, 1.0f / 16);
}

static void set_up_mipmaps(const Case *self) {
    set_up_pixels(self);
    glTexParameteri(GL_TEXTURE_2D, GL_GENERATE_MIPMAP, GL_TRUE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
}

static void read_back(const Case *self, int frame) {
    (void)frame;
    glReadPixels(0, 0, SIDE, SIDE, formats[self->variant].format, formats[self->variant].type,
                 pixels);
}

static void read_single_pixels(const Case *self, int frame) {
    (void)self;
    for (int i = 0; i < 100; i++) {
        draw_quad((float)i, 0, 4, 4, 1.0f / 128);
        glReadPixels(i, frame % 4, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    }
}

static void copy_to_texture(const Case *self, int frame) {
    (void)self;
    (void)frame;
    glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 0, 0, SIDE, SIDE);
}

static void draw_pixels(const Case *self, int frame) {
    (void)frame;
    glDisable(GL_TEXTURE_2D);
    glWindowPos2i(700, 100);
    glDrawPixels(SIDE, SIDE, formats[self->variant].format, formats[self->variant].type, pixels);
}

static void copy_pixels(const Case *self, int frame) {
    (void)self;
    (void)frame;
    glDisable(GL_TEXTURE_2D);
    glWindowPos2i(700, 100);
    glCopyPixels(0, 0, SIDE, SIDE, GL_COLOR);
}

static void draw_bitmaps(const Case *self, int frame) {
    Random random = {(uint64_t)frame};
    (void)self;
    glDisable(GL_TEXTURE_2D);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    clear_all();
    for (int y = 0; y < HEIGHT; y += 16) {
        glWindowPos2i(0, y);
        for (int x = 0; x < WIDTH; x += 8) {
            glBitmap(8, 13, 0, 0, 8, 0, (const GLubyte *)(pixels + random_below(&random, 256)));
        }
    }
}

const Case transfer_cases[] = {
    {"upload-rgba", set_up_pixels, upload, .variant = RGBA},
    {"upload-bgra", set_up_pixels, upload, .variant = BGRA},
    {"upload-rgb", set_up_pixels, upload, .variant = RGB},
    {"upload-luminance", set_up_pixels, upload, .variant = LUMINANCE},
    {"upload-alpha", set_up_pixels, upload, .variant = ALPHA},
    {"upload-565", set_up_pixels, upload, .variant = RGB565},
    {"upload-4444", set_up_pixels, upload, .variant = RGBA4444},
    {"upload-float", set_up_pixels, upload, .variant = FLOAT},
    {"upload-tiles", set_up_pixels, .draw = upload_tiles},
    {"mipmap-generation", set_up_mipmaps, .draw = upload},
    {"read-rgba", set_up_pixels, read_back, .variant = RGBA},
    {"read-bgra", set_up_pixels, read_back, .variant = BGRA},
    {"read-rgb", set_up_pixels, read_back, .variant = RGB},
    {"read-565", set_up_pixels, read_back, .variant = RGB565},
    {"read-float", set_up_pixels, read_back, .variant = FLOAT},
    {"read-depth", set_up_pixels, read_back, DEPTH, .depth = true},
    {"read-single-pixels", set_up_pixels, .draw = read_single_pixels},
    {"copy-to-texture", set_up_pixels, .draw = copy_to_texture},
    {"draw-pixels-rgba", set_up_pixels, draw_pixels, .variant = RGBA},
    {"draw-pixels-rgb", set_up_pixels, draw_pixels, .variant = RGB},
    {"copy-pixels", set_up_pixels, .draw = copy_pixels},
    {"bitmap-text", set_up_pixels, .draw = draw_bitmaps},
    {0},
};
