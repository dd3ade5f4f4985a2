#include "tests/gl/images.h"

GLuint use_new_texture(GLenum target) {
    GLuint name;
    glGenTextures(1, &name);
    glBindTexture(target, name);
    glTexParameteri(target, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(target, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glEnable(target);
    return name;
}

void fill_level(GLenum target, GLint level, GLsizei width, GLsizei height, uint32_t color) {
    uint32_t texels[MAX_TEST_TEXELS];
    assert_in_range(width * height, 1, MAX_TEST_TEXELS);
    for (int32_t i = 0; i < width * height; i++) {
        texels[i] = color;
    }
    glTexImage2D(target, level, GL_RGBA, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels);
}

GLuint use_solid_texture(uint32_t color) {
    const GLuint name = use_new_texture(GL_TEXTURE_2D);
    fill_level(GL_TEXTURE_2D, 0, 1, 1, color);
    return name;
}

GLint level_parameter(GLint level, GLenum name) {
    GLint value = -1;
    glGetTexLevelParameteriv(GL_TEXTURE_2D, level, name, &value);
    return value;
}

uint32_t texel_at(GLint level, int32_t x, int32_t y) {
    uint32_t texels[MAX_TEST_TEXELS];
    const GLint width = level_parameter(level, GL_TEXTURE_WIDTH);
    assert_in_range(width * level_parameter(level, GL_TEXTURE_HEIGHT), 1, MAX_TEST_TEXELS);
    glGetTexImage(GL_TEXTURE_2D, level, GL_RGBA, GL_UNSIGNED_BYTE, texels);
    return texels[y * width + x];
}

GLuint use_new_framebuffer(void) {
    GLuint name;
    glGenFramebuffers(1, &name);
    glBindFramebuffer(GL_FRAMEBUFFER, name);
    return name;
}

GLuint attach_new_renderbuffer(GLenum attachment, GLenum format, GLsizei size) {
    GLuint name;
    glGenRenderbuffers(1, &name);
    glBindRenderbuffer(GL_RENDERBUFFER, name);
    glRenderbufferStorage(GL_RENDERBUFFER, format, size, size);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, name);
    return name;
}

void clear_to(uint32_t color) {
    glClearColor((float)(color & 0xff) / 255, (float)(color >> 8 & 0xff) / 255,
                 (float)(color >> 16 & 0xff) / 255, (float)(color >> 24) / 255);
    glClear(GL_COLOR_BUFFER_BIT);
}

void paint(int32_t x, int32_t y, int32_t width, int32_t height, uint32_t color) {
    glScissor(x, y, width, height);
    glEnable(GL_SCISSOR_TEST);
    clear_to(color);
    glDisable(GL_SCISSOR_TEST);
}

uint32_t read_color(int32_t x, int32_t y) {
    uint32_t pixel = 0x12345678;
    glReadPixels(x, y, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, &pixel);
    return pixel;
}

uint32_t read_depth_stencil(int32_t x, int32_t y) {
    uint32_t pixel = 0x12345678;
    glReadPixels(x, y, 1, 1, GL_DEPTH_STENCIL, GL_UNSIGNED_INT_24_8, &pixel);
    return pixel;
}
