#include "tools/scenes/driver/read_pixels.h"

#include <stdlib.h>
#include <string.h>

static const ReadFormat formats[] = {
    {GL_RGBA, GL_UNSIGNED_BYTE, 4, {8, 8, 8, 8}, {0, 8, 16, 24}},
    {GL_BGRA, GL_UNSIGNED_BYTE, 4, {8, 8, 8, 8}, {16, 8, 0, 24}},
    {GL_RGB, GL_UNSIGNED_BYTE, 3, {8, 8, 8, 0}, {0, 8, 16}},
    {GL_RGB, GL_UNSIGNED_SHORT_5_6_5, 2, {5, 6, 5, 0}, {11, 5, 0}},
    {GL_RGBA, GL_UNSIGNED_SHORT_5_5_5_1, 2, {5, 5, 5, 1}, {11, 6, 1, 0}},
    {GL_RGBA, GL_UNSIGNED_SHORT_4_4_4_4, 2, {4, 4, 4, 4}, {12, 8, 4, 0}},
};

const ReadFormat *const whole_bytes = formats;

/* GL_PACK_ALIGNMENT starts as 4. */
static size_t row_stride(const ReadFormat *format, int32_t width) {
    return ((size_t)width * format->size + 3) & ~(size_t)3;
}

/* A byte that the driver leaves alone differs between a read over zeros and one over ones. */
static bool stores_every_pixel(GlFunction function, const ReadFormat *format,
                               const Picture *picture, uint8_t *bytes) {
    __typeof__(glReadPixels) *const read = (__typeof__(glReadPixels) *)function;
    memset(bytes, 0, picture_bytes(picture));
    memset(picture->pixels, UINT8_MAX, picture_bytes(picture));
    read(0, 0, picture->width, picture->height, format->format, format->type, bytes);
    read(0, 0, picture->width, picture->height, format->format, format->type, picture->pixels);
    const size_t size = (size_t)picture->width * format->size;
    for (int32_t row = 0; row < picture->height; row++) {
        const size_t start = (size_t)row * row_stride(format, picture->width);
        if (memcmp(bytes + start, picture->pixels + start, size) != 0) {
            return false;
        }
    }
    return true;
}

static void expand_pixel(const ReadFormat *format, const uint8_t *bytes, uint8_t *rgba) {
    uint32_t pixel = 0;
    memcpy(&pixel, bytes, format->size);
    for (int c = 0; c < 4; c++) {
        const uint32_t most = (1U << format->bits[c]) - 1;
        const uint32_t value = pixel >> format->shifts[c] & most;
        rgba[c] = most ? (uint8_t)((value * UINT8_MAX + most / 2) / most) : UINT8_MAX;
    }
}

static void expand(const ReadFormat *format, const uint8_t *bytes, Picture *picture) {
    for (int32_t row = 0; row < picture->height; row++) {
        const uint8_t *from = bytes + (size_t)row * row_stride(format, picture->width);
        for (int32_t x = 0; x < picture->width; x++, from += format->size) {
            expand_pixel(format, from, picture_pixel(picture, x, row));
        }
    }
}

const ReadFormat *read_pixels(GlFunction function, Picture *picture, Problem *problem) {
    uint8_t *bytes = malloc(picture_bytes(picture));
    if (!bytes) {
        fail_out_of_memory(problem);
        return NULL;
    }
    const ReadFormat *found = NULL;
    for (size_t i = 0; !found && i < sizeof formats / sizeof *formats; i++) {
        found = stores_every_pixel(function, &formats[i], picture, bytes) ? &formats[i] : NULL;
    }
    if (!found) {
        problem_set(problem, "the driver's glReadPixels stores no whole picture, in any format; "
                             "an adapter can export spangl_driver_read in its place");
    } else if (found != whole_bytes) {
        expand(found, bytes, picture);
    }
    free(bytes);
    return found;
}
