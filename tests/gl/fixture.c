#include "tests/gl/fixture.h"

static Context *opened;

RasterOptions fixture_options(void) {
    RasterOptions options;
    assert_null(raster_options_from_environment(&options));
    return options;
}

Context *fixture_context(Api api, Context *share) {
    const RasterOptions options = fixture_options();
    return context_create(raster_create(options), options.isa, api, share);
}

Context *fixture_open_with(RasterOptions options, Api api, int32_t width, int32_t height) {
    const SurfaceFormat format = {.alpha = true, .depth = true, .stencil = true, .accum = true};
    context_destroy(opened);
    opened = context_create(raster_create(options), options.isa, api, NULL);
    Surface *surface = surface_create(format, width, height);
    assert_non_null(opened);
    assert_non_null(surface);
    context_make_current(opened, surface, surface);
    surface_release(surface);
    return opened;
}

Context *fixture_open(Api api, int32_t width, int32_t height) {
    return fixture_open_with(fixture_options(), api, width, height);
}

int fixture_set_up(void **state) {
    *state = fixture_open(API_DESKTOP, TARGET_SIZE, TARGET_SIZE);
    return 0;
}

int fixture_tear_down(void **state) {
    (void)state;
    const GLenum error = glGetError();
    context_destroy(opened);
    opened = NULL;
    assert_int_equal(error, GL_NO_ERROR);
    return 0;
}

void use_window_coordinates(void) {
    const Surface *surface = current_context->draw_surface;
    glMatrixMode(GL_PROJECTION);
    glLoadIdentity();
    glOrthof(0, (float)surface->width, 0, (float)surface->height, 0, -1);
    glMatrixMode(GL_MODELVIEW);
}

void draw_cover(float z) {
    static const float corners[4][2] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    glBegin(GL_QUADS);
    for (int i = 0; i < 4; i++) {
        glTexCoord2fv(corners[i]);
        glVertex3f(2 * corners[i][0] - 1, 2 * corners[i][1] - 1, z);
    }
    glEnd();
}

void draw_2d(GLenum mode, const float *xy, int32_t count) {
    glEnableClientState(GL_VERTEX_ARRAY);
    glVertexPointer(2, GL_FLOAT, 0, xy);
    glDrawArrays(mode, 0, count);
    glDisableClientState(GL_VERTEX_ARRAY);
}

static const Surface *finished_surface(void) {
    context_finish(current_context);
    return current_context->draw_surface;
}

uint32_t pixel_at(int32_t x, int32_t y) {
    return image_row(finished_surface()->front, y, 0)[x];
}

uint32_t depth_at(int32_t x, int32_t y) {
    return image_row(finished_surface()->depth_stencil, y, 0)[x] >> DEPTH_SHIFT;
}

uint8_t stencil_at(int32_t x, int32_t y) {
    return (uint8_t)image_row(finished_surface()->depth_stencil, y, 0)[x];
}

int32_t count_pixels(uint32_t color) {
    const Surface *surface = finished_surface();
    int32_t count = 0;
    for (int32_t y = 0; y < surface->height; y++) {
        for (int32_t x = 0; x < surface->width; x++) {
            count += image_row(surface->front, y, 0)[x] == color;
        }
    }
    return count;
}

uint64_t picture_hash(void) {
    const uint64_t prime = 0x100000001b3;
    const Surface *surface = finished_surface();
    uint64_t hash = 0;
    for (int32_t y = 0; y < surface->height; y++) {
        for (int32_t x = 0; x < surface->width; x++) {
            hash = (hash ^ hash >> 32 ^ image_row(surface->front, y, 0)[x]) * prime;
            hash = (hash ^ hash >> 32 ^ image_row(surface->depth_stencil, y, 0)[x]) * prime;
        }
    }
    return hash;
}

void expect_shape(const char *const *rows, const char *file, int line) {
    const Surface *surface = finished_surface();
    int32_t height = 0;
    int32_t drawn = 0;
    while (rows[height]) {
        height++;
    }
    for (int32_t row = 0; row < height; row++) {
        char actual[TARGET_SIZE + 1] = "";
        for (int32_t x = 0; rows[row][x] && x < TARGET_SIZE; x++) {
            actual[x] = pixel_at(x, height - 1 - row) == CLEAR ? '.' : '#';
            drawn += actual[x] == '#';
        }
        _assert_string_equal(actual, rows[row], file, line);
    }
    const int32_t all_drawn = surface->width * surface->height - count_pixels(CLEAR);
    _assert_int_equal((uint32_t)all_drawn, (uint32_t)drawn, file, line);
}

GLint get_integer(GLenum name) {
    GLint values[MAX_QUERY_VALUES] = {0};
    glGetIntegerv(name, values);
    return values[0];
}
