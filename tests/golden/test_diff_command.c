#include <png.h>

#include "tests/support/check.h"
#include "tests/support/command.h"
#include "tests/support/scratch.h"
#include "tools/common/picture/png_file.h"

enum { WIDTH = 4, HEIGHT = 3 };

/* Opaque grey 100, with one pixel that differs by these amounts. */
static void write_picture(const char *name, int32_t x, int32_t row, int red, int alpha) {
    Problem problem;
    Picture picture;
    assert_true(picture_create(&picture, WIDTH, HEIGHT, &problem));
    for (size_t i = 0; i < picture_bytes(&picture); i++) {
        picture.pixels[i] = i % 4 == 3 ? 255 : 100;
    }
    picture_pixel(&picture, x, row)[0] = (uint8_t)(100 + red);
    picture_pixel(&picture, x, row)[3] = (uint8_t)(255 + alpha);
    assert_true(png_save(scratch_path(name).text, &picture, PNG_FAST, &problem));
    picture_free(&picture);
}

static void write_grey(const char *name) {
    write_picture(name, 0, 0, 0, 0);
}

/* An interlaced file with a gamma chunk, and this in every byte of its samples. */
static void write_kind(const char *name, int color_type, int depth, uint8_t byte, int32_t width) {
    FILE *stream = fopen(scratch_path(name).text, "wb");
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, stream);
    png_set_IHDR(png, info, (png_uint_32)width, HEIGHT, depth, color_type, PNG_INTERLACE_ADAM7, 0,
                 0);
    png_set_gAMA(png, info, 1.0);
    if (color_type == PNG_COLOR_TYPE_PALETTE) {
        png_set_PLTE(png, info, (png_color[]){{0, 0, 0}, {100, 100, 100}}, 2);
    }
    uint8_t row[WIDTH * 8];
    memset(row, byte, sizeof row);
    row[1] = (uint8_t)(depth == 16 && color_type == PNG_COLOR_TYPE_GRAY ? byte + 1 : byte);
    png_set_rows(png, info, (png_bytep[]){row, row, row});
    png_write_png(png, info, PNG_TRANSFORM_IDENTITY, NULL);
    png_destroy_write_struct(&png, &info);
    fclose(stream);
}

static void one_level_in_one_pixel_is_a_difference(void **state) {
    (void)state;
    write_grey("grey.png");
    write_picture("near.png", 3, 1, 1, 0);
    EXPECT(0, "spangl diff grey.png grey.png", "1 of 1 passed");
    EXPECT(1, "spangl diff grey.png near.png", "1 of 12 pixels differs", "x 3-3 and row 1-1",
           "by up to 1 of 255: at (3, 1), 100 100 100 255 against 101 100 100 255");
}

static void each_tolerance_stops_at_its_limit(void **state) {
    (void)state;
    write_grey("grey.png");
    write_picture("red.png", 1, 2, -3, 0);
    write_picture("clear.png", 1, 2, 0, -200);
    EXPECT(1, "spangl diff grey.png red.png --tolerance 2", "by up to 3");
    EXPECT(0, "spangl diff grey.png red.png --tolerance 3", "1 of 1 passed");
    EXPECT(0, "spangl diff grey.png red.png --max-pixels 1", "passed   red.png: 1 of 12");
    EXPECT(1, "spangl diff grey.png clear.png", "by up to 200");
    EXPECT(0, "spangl diff grey.png clear.png --ignore-alpha", "1 of 1 passed");
    EXPECT(1, "spangl diff grey.png red.png --ignore-alpha", "by up to 3");
    EXPECT(2, "spangl diff grey.png red.png --tolerance 256", "from 0 to 255");
}

static void every_kind_of_png_is_its_stored_values(void **state) {
    (void)state;
    write_grey("grey.png");
    write_kind("palette.png", PNG_COLOR_TYPE_PALETTE, 1, 0xff, WIDTH);
    write_kind("grey8.png", PNG_COLOR_TYPE_GRAY, 8, 100, WIDTH);
    write_kind("rgb16.png", PNG_COLOR_TYPE_RGB, 16, 100, WIDTH);
    write_kind("low-bit.png", PNG_COLOR_TYPE_GRAY, 16, 100, WIDTH);
    EXPECT(0, "for f in palette grey8 rgb16; do spangl diff grey.png $f.png || exit; done",
           "passed");
    EXPECT(1, "spangl diff grey.png low-bit.png", "3 of 12 pixels differ", "by up to 1 of 65535");
}

static void a_wrong_size_and_a_damaged_file_are_named(void **state) {
    (void)state;
    write_grey("grey.png");
    write_kind("thin.png", PNG_COLOR_TYPE_GRAY, 8, 100, 2);
    scratch_write("text.png", "not a picture");
    EXPECT(1, "spangl diff grey.png thin.png", "the sizes differ: 4 by 3 against 2 by 3");
    EXPECT(2, "head -c 50 grey.png >cut.png; spangl diff grey.png cut.png", "cut.png: damaged");
    EXPECT(2, "spangl diff text.png text.png", "text.png: not a PNG file");
    EXPECT(2, "spangl diff grey.png absent.png", "absent.png: No such file");
    EXPECT(2, "spangl diff grey.png .", ". is a folder and grey.png is not");
    EXPECT(2, "mkdir empty; spangl diff empty empty", "holds a PNG file");
}

static void the_difference_image_marks_just_the_differing_pixel(void **state) {
    (void)state;
    write_grey("grey.png");
    write_picture("far.png", 2, 0, 100, 0);
    EXPECT(1, "spangl diff grey.png far.png -o map.png", "1 of 12");
    Problem problem;
    Picture map;
    assert_true(png_load(scratch_path("map.png").text, &map, &problem));
    for (int32_t i = 0; i < WIDTH * HEIGHT; i++) {
        const uint8_t *pixel = picture_pixel(&map, i % WIDTH, i / WIDTH);
        assert_int_equal(pixel[0] == 255 && pixel[1] == 0, i == 2);
    }
    picture_free(&map);
}

static void folders_are_matched_by_name_at_any_depth(void **state) {
    (void)state;
    write_grey("a/same.png");
    write_grey("b/same.png");
    write_grey("a/sub/changed.png");
    write_picture("b/sub/changed.png", 0, 0, 9, 0);
    write_grey("a/lost.png");
    write_grey("b/new.png");
    EXPECT(
        1, "spangl diff a b -o maps --junit out.xml --report report",
        "lost.png: missing from b\nfailed   new.png: missing from a\nfailed   sub/changed.png: 1",
        "1 of 4 passed");
    assert_true(scratch_exists("maps/sub/changed.png"));
    assert_false(scratch_exists("maps/same.png"));
    EXPECT(0, "cat out.xml", "tests=\"4\" failures=\"3\" errors=\"0\"");
    EXPECT(0, "grep -o 'section id=\"[a-z]*' report/index.html", "failed\nsection id=\"passed");
    EXPECT(0, "cd report && ls $(grep -o 'pictures/[0-9-]*.png' index.html)", "pictures/3-2.png");
}

static void names_stay_text_in_xml_and_html(void **state) {
    (void)state;
    write_grey("c/<i>&\"\x01\xff\xc0\x80\xc3\xa9.png");
    write_grey("d/other.png");
    EXPECT(1, "spangl diff c d --junit names.xml --report names", "0 of 2 passed");
    EXPECT(0,
           "python3 -c 'from xml.etree import ElementTree as T\n"
           "print(ascii(T.parse(\"names.xml\").find(\".//testcase\").get(\"name\")))'",
           "'<i>&\"\\ufffd\\ufffd\\ufffd\\ufffd\\xe9.png'");
    EXPECT(1, "grep -c '<i>' names/index.html", "0");
}

static void the_difference_image_does_not_replace_an_input(void **state) {
    (void)state;
    write_grey("kept/a.png");
    write_picture("other/a.png", 0, 0, 9, 0);
    write_grey("grey.png");
    EXPECT(2, "spangl diff kept/a.png other/a.png -o ./kept/a.png", "would replace an input");
    EXPECT(2, "spangl diff other kept -o kept", "would replace an input");
    EXPECT(0, "spangl diff kept/a.png grey.png", "1 of 1 passed");
    EXPECT(2, "spangl diff kept absent", "absent: No such file");
}

/* The keyword is a space, which libpng reads and will not write. */
static void no_text_chunk_of_an_input_stops_the_report(void **state) {
    (void)state;
    write_grey("grey.png");
    write_picture("noted.png", 0, 0, 9, 0);
    EXPECT(1,
           "python3 -c 'import zlib\n"
           "png, chunk = open(\"noted.png\", \"rb\").read(), b\"tEXt \\0\"\n"
           "chunk = bytes([0, 0, 0, 2]) + chunk + zlib.crc32(chunk).to_bytes(4, \"big\")\n"
           "open(\"noted.png\", \"wb\").write(png[:33] + chunk + png[33:])' && "
           "spangl diff grey.png noted.png --report noted",
           "report: noted/index.html");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_level_in_one_pixel_is_a_difference),
        cmocka_unit_test(each_tolerance_stops_at_its_limit),
        cmocka_unit_test(every_kind_of_png_is_its_stored_values),
        cmocka_unit_test(a_wrong_size_and_a_damaged_file_are_named),
        cmocka_unit_test(the_difference_image_marks_just_the_differing_pixel),
        cmocka_unit_test(folders_are_matched_by_name_at_any_depth),
        cmocka_unit_test(names_stay_text_in_xml_and_html),
        cmocka_unit_test(the_difference_image_does_not_replace_an_input),
        cmocka_unit_test(no_text_chunk_of_an_input_stops_the_report),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
