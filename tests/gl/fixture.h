/* What the tests of GL calls share: a current context, and ways to look at what it drew. */
#ifndef TESTS_GL_FIXTURE_H
#define TESTS_GL_FIXTURE_H

#include "gl_subset/api/opengl.h"
#include "gl_subset/context/topic.h"
#include "gl_subset/entry/life_cycle.h"
#include "raster/raster.h"
#include "tests/support/check.h"

enum { TARGET_SIZE = 32 };

#define RGBA(r, g, b, a) pack_rgba(r, g, b, a)
#define CLEAR RGBA(0, 0, 0, 0)
#define BLACK RGBA(0, 0, 0, 255)
#define WHITE RGBA(255, 255, 255, 255)
#define RED RGBA(255, 0, 0, 255)
#define GREEN RGBA(0, 255, 0, 255)
#define BLUE RGBA(0, 0, 255, 255)

/* What the environment asks for, and a context on the real back end with those options. */
RasterOptions fixture_options(void);
Context *fixture_context(Api api, Context *share);

/* Makes a new context current, in place of the last one that this made. It has every buffer but a
 * back buffer, and the state that GL starts with. */
Context *fixture_open(Api api, int32_t width, int32_t height);
Context *fixture_open_with(RasterOptions options, Api api, int32_t width, int32_t height);

/* A test that starts in a desktop context of TARGET_SIZE, and must leave no error behind. */
int fixture_set_up(void **state);
int fixture_tear_down(void **state);
#define GL_TEST(test) cmocka_unit_test_setup_teardown(test, fixture_set_up, fixture_tear_down)

/* Object x and y become window coordinates, and z from 0 to 1 becomes depth. */
void use_window_coordinates(void);

/* A quad over the viewport, under identity matrices. Its texture coordinates run from 0 to 1. */
void draw_cover(float z);

/* The vertices are pairs of x and y. */
void draw_2d(GLenum mode, const float *xy, int32_t count);

uint32_t pixel_at(int32_t x, int32_t y);
uint32_t depth_at(int32_t x, int32_t y); /* 0 to DEPTH_MAX */
uint8_t stencil_at(int32_t x, int32_t y);
int32_t count_pixels(uint32_t color);

/* Of the colour and depth-stencil buffers. */
uint64_t picture_hash(void);

/* The lower left of the target, top row first: '.' is a CLEAR pixel and '#' any other. All the
 * rest is CLEAR. */
void expect_shape(const char *const *rows, const char *file, int line);
#define assert_shape(...) expect_shape((const char *[]){__VA_ARGS__, NULL}, __FILE__, __LINE__)

#define assert_pixel(x, y, color) assert_int_equal(pixel_at(x, y), color)
#define assert_all_pixels(color)                                                                   \
    (assert_pixel(0, 0, color),                                                                    \
     assert_int_equal(count_pixels(color), current_context->draw_surface->width *                  \
                                               current_context->draw_surface->height))
#define assert_gl_error(error) assert_int_equal(glGetError(), error)
#define assert_raises(call, error) ((call), assert_gl_error(error))

GLint get_integer(GLenum name);

#endif
