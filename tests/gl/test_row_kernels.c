/* The row kernels of every instruction set, against exact integer arithmetic. */
#include <GL/gl.h>
#include <math.h>
#include <stdlib.h>

#include "backend/scalar.h"
#include "gl_subset/pixel/rows/kernels.h"
#include "tests/support/check.h"
#include "tools/common/basics/random.h"

enum { MAX_WIDTH = 40, GUARD = 0xa5 };

static const GLenum packed_types[] = {
    GL_UNSIGNED_BYTE_3_3_2,      GL_UNSIGNED_BYTE_2_3_3_REV,    GL_UNSIGNED_SHORT_5_6_5,
    GL_UNSIGNED_SHORT_5_6_5_REV, GL_UNSIGNED_SHORT_4_4_4_4,     GL_UNSIGNED_SHORT_4_4_4_4_REV,
    GL_UNSIGNED_SHORT_5_5_5_1,   GL_UNSIGNED_SHORT_1_5_5_5_REV, GL_UNSIGNED_INT_8_8_8_8,
    GL_UNSIGNED_INT_8_8_8_8_REV, GL_UNSIGNED_INT_10_10_10_2,    GL_UNSIGNED_INT_2_10_10_10_REV,
};

/* round(value * to_max / from_max). Both maxima are odd, so there are no ties. */
static uint32_t rescaled(uint64_t value, uint64_t from_max, uint64_t to_max) {
    return (uint32_t)((value * to_max + from_max / 2) / from_max);
}

static PixelLayout packed_layout(GLenum type) {
    PixelLayout layout;
    if (pixel_layout_find(GL_RGBA, type, &layout) != GL_NO_ERROR) {
        assert_int_equal(pixel_layout_find(GL_RGB, type, &layout), GL_NO_ERROR);
    }
    return layout;
}

static void check_fields(const RowKernels *kernels, const PixelLayout *layout) {
    const FieldMap widen = field_map_to_texels(layout, swizzle_to_store(BASE_RGBA));
    const FieldMap narrow = field_map_from_texels(swizzle_to_read(BASE_RGBA), layout);
    for (int32_t i = 0; i < layout->count; i++) {
        const Field field = layout->fields[i];
        const uint32_t max = field_max(field);
        for (uint32_t value = 0; value <= max; value++) {
            const uint32_t pixel = value << field.shift | ~(max << field.shift);
            uint8_t texel[4];
            kernels->map_fields(ROW(texel, &pixel, 1), &widen);
            assert_int_equal(texel[i], rescaled(value, max, 255));
            assert_int_equal(texel[(i + 1) % 4], 255);
        }
        for (uint32_t byte = 0; byte <= 255; byte++) {
            const uint32_t texel = byte << 8 * i;
            uint32_t pixel = 0;
            kernels->map_fields(ROW(&pixel, &texel, 1), &narrow);
            assert_int_equal(pixel, rescaled(byte, 255, max) << field.shift);
        }
    }
}

static void every_value_of_a_packed_field_is_correctly_rounded(void **state) {
    for (size_t i = 0; i < COUNT_OF(packed_types); i++) {
        const PixelLayout layout = packed_layout(packed_types[i]);
        check_fields(*state, &layout);
    }
}

static void a_long_row_of_packed_pixels_equals_its_pixels_one_by_one(void **state) {
    const RowKernels *kernels = *state;
    Random random = {5};
    for (size_t i = 0; i < 6 * COUNT_OF(packed_types); i++) {
        const PixelLayout layout = packed_layout(packed_types[i / 6]);
        const FieldMap map = field_map_to_texels(&layout, swizzle_to_store((BaseFormat)(i % 6)));
        uint32_t pixels[333];
        uint32_t texels[COUNT_OF(pixels)];
        for (size_t x = 0; x < COUNT_OF(pixels); x++) {
            pixels[x] = random_bits(&random);
        }
        kernels->map_fields(ROW(texels, pixels, COUNT_OF(pixels)), &map);
        for (size_t x = 0; x < COUNT_OF(pixels); x++) {
            uint32_t alone;
            kernels->map_fields(ROW(&alone, (uint8_t *)pixels + x * (size_t)layout.size, 1), &map);
            assert_int_equal(texels[x], alone);
        }
    }
}

static void check_row(const RowKernels *kernels, GLenum format, size_t width, Random *random) {
    PixelLayout layout;
    pixel_layout_find(format, GL_UNSIGNED_BYTE, &layout);
    const size_t size = width * (size_t)layout.size;
    uint8_t *pixels = malloc(size); /* exactly, for the address sanitizer */
    for (size_t i = 0; i < size; i++) {
        pixels[i] = (uint8_t)random_bits(random);
    }
    uint8_t texels[4 * MAX_WIDTH + 2];
    uint8_t back[4 * MAX_WIDTH + 2];
    memset(texels, GUARD, sizeof texels);
    memset(back, GUARD, sizeof back);
    const FieldMap widen = field_map_to_texels(&layout, swizzle_to_store(BASE_RGBA));
    const FieldMap narrow = field_map_from_texels(swizzle_to_read(BASE_RGBA), &layout);
    kernels->map_fields(ROW(texels + 1, pixels, (int32_t)width), &widen);
    kernels->map_fields(ROW(back + 1, texels + 1, (int32_t)width), &narrow);
    assert_memory_equal(back + 1, pixels, size);
    assert_true(texels[0] == GUARD && texels[1 + 4 * width] == GUARD);
    assert_true(back[0] == GUARD && back[1 + size] == GUARD);
    free(pixels);
}

static void rows_of_every_width_come_back_and_stay_in_bounds(void **state) {
    static const GLenum formats[] = {GL_ALPHA, GL_LUMINANCE_ALPHA, GL_BGR, GL_BGRA};
    Random random = {1};
    for (size_t width = 1; width <= MAX_WIDTH; width++) {
        for (size_t i = 0; i < COUNT_OF(formats); i++) {
            check_row(*state, formats[i], width, &random);
        }
    }
}

static void wide_integers_and_bytes_convert_with_correct_rounding(void **state) {
    const RowKernels *kernels = *state;
    Random random = {2};
    for (uint32_t value = 0; value <= UINT16_MAX; value++) {
        const uint32_t word = random_bits(&random);
        uint8_t byte;
        kernels->to_bytes(ROW(&byte, &value, 1), GL_UNSIGNED_SHORT);
        assert_int_equal(byte, rescaled(value, UINT16_MAX, 255));
        kernels->to_bytes(ROW(&byte, &word, 1), GL_UNSIGNED_INT);
        assert_int_equal(byte, rescaled(word, UINT32_MAX, 255));
        uint32_t wide;
        kernels->from_bytes(ROW(&wide, &byte, 1), GL_UNSIGNED_INT);
        assert_int_equal(wide, rescaled(byte, 255, UINT32_MAX));
    }
}

static void floats_clamp_and_round_with_ties_to_even(void **state) {
    const RowKernels *kernels = *state;
    const float floats[] = {NAN, -INFINITY, -1, 0.5f, 1.5f, 2.5f, 2.51f, 254.5f, 1e30f, INFINITY};
    const uint8_t expected[] = {0, 0, 0, 0, 2, 2, 3, 254, 255, 255};
    uint8_t bytes[COUNT_OF(floats)];
    kernels->round_to_bytes(ROW(bytes, floats, COUNT_OF(floats)));
    assert_memory_equal(bytes, expected, sizeof expected);
}

static void depths_are_correctly_rounded_and_survive_a_float(void **state) {
    const RowKernels *kernels = *state;
    Random random = {3};
    for (uint32_t i = 0; i < 50000; i++) {
        const uint32_t word = i < 2 ? 0 - i : random_bits(&random);
        uint32_t result = 0;
        kernels->pack_depth(ROW(&result, &word, 1), GL_UNSIGNED_SHORT);
        assert_int_equal(result, rescaled(word >> 8, DEPTH_MAX, UINT16_MAX));
        kernels->pack_depth(ROW(&result, &word, 1), GL_UNSIGNED_INT);
        assert_int_equal(result, rescaled(word >> 8, DEPTH_MAX, UINT32_MAX));
        kernels->unpack_depth(ROW(&result, &word, 1), GL_UNSIGNED_SHORT);
        assert_int_equal(result >> 8, rescaled(word & UINT16_MAX, UINT16_MAX, DEPTH_MAX));
        kernels->unpack_depth(ROW(&result, &word, 1), GL_UNSIGNED_INT);
        assert_int_equal(result >> 8, rescaled(word, UINT32_MAX, DEPTH_MAX));
        float depth;
        kernels->pack_depth(ROW(&depth, &word, 1), GL_FLOAT);
        kernels->unpack_depth(ROW(&result, &depth, 1), GL_FLOAT);
        assert_int_equal(result >> 8, word >> 8);
    }
}

static void halving_gives_the_mean_of_four_with_ties_to_even(void **state) {
    const RowKernels *kernels = *state;
    Random random = {4};
    for (int32_t width = 1; width <= MAX_WIDTH; width++) {
        uint8_t from[2][8 * MAX_WIDTH];
        for (size_t i = 0; i < sizeof from; i++) {
            from[i % 2][i / 2] = (uint8_t)random_bits(&random);
        }
        uint8_t to[4 * MAX_WIDTH + 1];
        memset(to, GUARD, sizeof to);
        kernels->halve(&(Rows){to, (const uint8_t *)from, 0, sizeof *from, width, 1});
        for (int32_t i = 0; i < 4 * width; i++) {
            const int32_t at = i / 4 * 8 + i % 4;
            const int32_t sum = from[0][at] + from[0][at + 4] + from[1][at] + from[1][at + 4];
            assert_int_equal(to[i], round_float((float)sum / 4));
        }
        assert_int_equal(to[4 * (size_t)width], GUARD);
    }
}

int main(void) {
    int failures = 0;
    for (Isa isa = 0; isa < ISA_COUNT; isa++) {
        void *kernels = (void *)isa_row_kernels(isa);
        const struct CMUnitTest tests[] = {
            cmocka_unit_test_prestate(every_value_of_a_packed_field_is_correctly_rounded, kernels),
            cmocka_unit_test_prestate(a_long_row_of_packed_pixels_equals_its_pixels_one_by_one,
                                      kernels),
            cmocka_unit_test_prestate(rows_of_every_width_come_back_and_stay_in_bounds, kernels),
            cmocka_unit_test_prestate(wide_integers_and_bytes_convert_with_correct_rounding,
                                      kernels),
            cmocka_unit_test_prestate(floats_clamp_and_round_with_ties_to_even, kernels),
            cmocka_unit_test_prestate(depths_are_correctly_rounded_and_survive_a_float, kernels),
            cmocka_unit_test_prestate(halving_gives_the_mean_of_four_with_ties_to_even, kernels),
        };
        if (isa_available(isa)) {
            failures += cmocka_run_group_tests_name(isa_name(isa), tests, NULL, NULL);
        }
    }
    return failures;
}
