/* Textures and framebuffer objects for the tests of images. */
#ifndef TESTS_GL_IMAGES_H
#define TESTS_GL_IMAGES_H

#include "tests/gl/fixture.h"

enum { MAX_TEST_TEXELS = 64 * 64 };

/* Makes a texture with nearest filters, binds it and enables its target. */
GLuint use_new_texture(GLenum target);

/* Specifies an RGBA image of one colour. */
void fill_level(GLenum target, GLint level, GLsizei width, GLsizei height, uint32_t color);

/* A new 2D texture of one texel, as use_new_texture() leaves it. */
GLuint use_solid_texture(uint32_t color);

/* Of the bound 2D texture. */
GLint level_parameter(GLint level, GLenum name);
uint32_t texel_at(GLint level, int32_t x, int32_t y);

/* Makes a framebuffer object and binds it for drawing and reading. */
GLuint use_new_framebuffer(void);

/* Makes a square renderbuffer and attaches it to the draw framebuffer. */
GLuint attach_new_renderbuffer(GLenum attachment, GLenum format, GLsizei size);

void clear_to(uint32_t color);

/* Sets the pixels of a box of the draw buffer. */
void paint(int32_t x, int32_t y, int32_t width, int32_t height, uint32_t color);

/* Through glReadPixels, so that they follow the read framebuffer. */
uint32_t read_color(int32_t x, int32_t y);
uint32_t read_depth_stencil(int32_t x, int32_t y);

#endif
