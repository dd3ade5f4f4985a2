/* A loop for the blend laboratory: GL_ONE, GL_ONE_MINUS_SRC_ALPHA, correctly rounded.
 *
 *     cc -O3 -shared -fPIC -o my.so examples/blend_kernel.c
 *     make bench-blend BLEND='--kernel my.so' */
#include <stddef.h>
#include <stdint.h>

void blend(uint8_t *destination, const uint8_t *source, size_t count);

/* Each of the `count` pixels is the bytes R, G, B, A. */
void blend(uint8_t *destination, const uint8_t *source, size_t count) {
    for (size_t pixel = 0; pixel < 4 * count; pixel += 4) {
        const unsigned keep = 255U - source[pixel + 3];
        for (size_t i = pixel; i < pixel + 4; i++) {
            /* Try `>> 8` in place of the rounded division, and see what the laboratory says. */
            const unsigned sum = source[i] + (destination[i] * keep + 127) / 255;
            destination[i] = (uint8_t)(sum < 255 ? sum : 255);
        }
    }
}
