#include "tools/common/picture/compare.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "backend/scalar.h"

enum { LEVEL = 257 }; /* one 8-bit step, out of 65535 */

static int32_t sample(const Picture *picture, size_t index) {
    const uint8_t *low_bytes = picture->low_bytes ? picture->low_bytes : picture->pixels;
    return picture->pixels[index] << 8 | low_bytes[index];
}

/* The largest difference in any channel, or 0 when that is within the tolerance. */
static int32_t distance(const Picture *a, const Picture *b, size_t pixel, Tolerance tolerance) {
    int32_t largest = 0;
    for (size_t c = 0; c < (tolerance.ignore_alpha ? 3 : 4); c++) {
        largest = max_int(largest, abs(sample(a, 4 * pixel + c) - sample(b, 4 * pixel + c)));
    }
    return largest > tolerance.levels * LEVEL ? largest : 0;
}

static bool is_same_row(const Picture *a, const Picture *b, int32_t row) {
    return !a->low_bytes && !b->low_bytes &&
           memcmp(picture_pixel(a, 0, row), picture_pixel(b, 0, row), (size_t)a->width * 4) == 0;
}

static void count_pixel(Difference *difference, int32_t x, int32_t row, int32_t amount) {
    const Box old = difference->pixels++ ? difference->bounds : (Box){x, row, x, row};
    difference->bounds = (Box){min_int(old.x0, x), old.y0, max_int(old.x1, x + 1), row + 1};
    if (amount > difference->largest) {
        difference->largest = amount;
        difference->x = x;
        difference->row = row;
    }
}

static size_t pixel_index(const Picture *picture, int32_t x, int32_t row) {
    return (size_t)row * (size_t)picture->width + (size_t)x;
}

Difference compare_pictures(const Picture *a, const Picture *b, Tolerance tolerance) {
    Difference difference = {0};
    for (int32_t row = 0; row < a->height; row++) {
        if (is_same_row(a, b, row)) {
            continue;
        }
        for (int32_t x = 0; x < a->width; x++) {
            const int32_t amount = distance(a, b, pixel_index(a, x, row), tolerance);
            if (amount) {
                count_pixel(&difference, x, row, amount);
            }
        }
    }
    return difference;
}

DifferenceText describe_difference(const Picture *a, const Picture *b, Difference difference) {
    const int32_t unit = a->low_bytes || b->low_bytes ? 1 : LEVEL;
    const size_t at = 4 * pixel_index(a, difference.x, difference.row);
    int32_t values[2][4];
    for (size_t c = 0; c < 4; c++) {
        values[0][c] = sample(a, at + c) / unit;
        values[1][c] = sample(b, at + c) / unit;
    }
    const Box box = difference.bounds;
    DifferenceText line;
    snprintf(line.text, sizeof line.text,
             "%" PRId64 " of %zu pixels differ%s, within x %d-%d and row %d-%d, by up to %d of %d: "
             "at (%d, %d), %d %d %d %d against %d %d %d %d",
             difference.pixels, picture_bytes(a) / 4, difference.pixels == 1 ? "s" : "", box.x0,
             box.x1 - 1, box.y0, box.y1 - 1, difference.largest / unit, UINT16_MAX / unit,
             difference.x, difference.row, values[0][0], values[0][1], values[0][2], values[0][3],
             values[1][0], values[1][1], values[1][2], values[1][3]);
    return line;
}

void fade_pixel(const uint8_t *pixel, uint8_t *faded) {
    memset(faded, 16 + (pixel[0] + 2 * pixel[1] + pixel[2]) / 16, 3);
    faded[3] = 255;
}

bool draw_difference(const Picture *a, const Picture *b, Tolerance tolerance, Picture *map,
                     Problem *problem) {
    if (!picture_create(map, a->width, a->height, problem)) {
        return false;
    }
    for (size_t i = 0; i < picture_bytes(a) / 4; i++) {
        const int32_t amount = distance(a, b, i, tolerance);
        if (amount) {
            const uint8_t color[4] = {255, (uint8_t)max_int(224 - amount / LEVEL * 7, 0), 0, 255};
            memcpy(map->pixels + 4 * i, color, sizeof color);
        } else {
            fade_pixel(a->pixels + 4 * i, map->pixels + 4 * i);
        }
    }
    return true;
}
