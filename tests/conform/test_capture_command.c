/* `capture`, and `check` and `conform` on what it saves. */
#include "tests/support/check.h"
#include "tests/support/command.h"
#include "tests/support/scratch.h"
#include "tests/support/unreliable_driver.h"
#include "tools/common/picture/png_file.h"

static int set_up(void **state) {
    (void)state;
    use_unreliable_driver();
    scratch_write("good.scene", GOOD_SCENE);
    scratch_write("wrong.scene", WRONG_SCENE);
    return run_shell("spangl capture good.scene wrong.scene -o saved").status;
}

static Picture load(const char *name) {
    Problem problem;
    Picture picture;
    assert_true(png_load(scratch_path(name).text, &picture, &problem));
    return picture;
}

static void save(const char *name, Picture *picture) {
    Problem problem;
    assert_true(png_save(scratch_path(name).text, picture, PNG_FAST, &problem));
    picture_free(picture);
}

/* GOOD_SCENE, as another device might give it. */
static void write_good(const char *name, uint8_t blue, bool has_alpha, bool is_upside_down) {
    Problem problem;
    Picture picture;
    assert_true(picture_create(&picture, 4, 4, &problem));
    for (int32_t i = 0; i < 16; i++) {
        uint8_t *pixel = picture_window_pixel(&picture, i % 4, i / 4);
        if ((i < 8) != is_upside_down) {
            memcpy(pixel, (uint8_t[]){10, 20, blue, 40}, 4);
        }
        pixel[3] = has_alpha ? pixel[3] : 255;
    }
    save(name, &picture);
}

static void a_capture_holds_the_pixels_and_says_where_they_are_from(void **state) {
    (void)state;
    Picture picture = load("saved/good.png");
    assert_memory_equal(picture_window_pixel(&picture, 3, 1), ((uint8_t[]){10, 20, 30, 40}), 4);
    assert_string_equal(picture_note(&picture, "spangl-capture"), "1");
    assert_contains(picture_note(&picture, "renderer"), "spangl");
    assert_contains(picture_note(&picture, "version"), "1.5");
    assert_string_equal(picture_note(&picture, "depth-bits"), "24");
    assert_int_equal(strlen(picture_note(&picture, "scene-hash")), 16);
    assert_true(strlen(picture_note(&picture, "cpu")) > 0);
    picture_free(&picture);
}

static void captures_are_judged_with_no_driver(void **state) {
    (void)state;
    EXPECT(1,
           "__EGL_VENDOR_LIBRARY_FILENAMES=absent.json "
           "spangl conform good.scene wrong.scene --captures saved",
           "failed   wrong.scene", "captured on: spangl", "1 of 2 passed");
    EXPECT(1, "spangl check wrong.scene saved/wrong.png", "(2, 2) is 102 102 102 0");
}

static void a_capture_of_a_changed_scene_is_an_error(void **state) {
    (void)state;
    scratch_write("edited/good.scene", GOOD_SCENE "glFlush();\n");
    scratch_write("reworded/good.scene", "// the same calls\r\n" GOOD_SCENE "\r\n");
    EXPECT(2, "spangl conform edited --captures saved", "does not match its scene");
    EXPECT(2, "spangl check edited/good.scene saved/good.png", "does not match its scene");
    EXPECT(0, "spangl conform reworded --captures saved", "1 of 1 passed");
    EXPECT(2, "spangl conform env/decal --captures saved", "env/decal.png: No such file");
}

static void another_version_of_the_format_is_refused(void **state) {
    (void)state;
    Picture picture = load("saved/good.png");
    assert_string_equal(picture.notes[0].key, "spangl-capture");
    picture.notes[0].text[0] = '2';
    save("later.png", &picture);
    EXPECT(2, "spangl check good.scene later.png", "has format 2");
}

static void a_suite_scene_saved_as_text_is_the_same_scene(void **state) {
    (void)state;
    EXPECT(0,
           "spangl capture --filter calls,texture -o suite && "
           "spangl capture --filter calls,texture --scenes -o text && "
           "spangl conform text --captures suite",
           "passed");
}

static void a_crash_loses_one_capture_and_a_clash_of_names_loses_none(void **state) {
    (void)state;
    scratch_write("crash.scene", CRASHING_SCENE);
    EXPECT(2, "spangl capture crash.scene good.scene -o some", "crashed", "1 of 2 saved");
    assert_true(scratch_exists("some/good.png"));
    scratch_write("twin/good.scene", WRONG_SCENE);
    EXPECT(2, "spangl capture good.scene twin -o clash", "both be saved as good");
    assert_false(scratch_exists("clash"));
}

static void check_takes_pictures_as_other_devices_give_them(void **state) {
    (void)state;
    write_good("plain.png", 30, true, false);
    write_good("off.png", 32, true, false);
    write_good("opaque.png", 30, false, false);
    write_good("opaque-off.png", 32, false, false);
    write_good("flipped.png", 30, true, true);
    EXPECT(0, "spangl check good.scene plain.png", "1 of 1 passed");
    EXPECT(1, "spangl check good.scene off.png", "8 of 16 pixels are wrong");
    EXPECT(1, "spangl check good.scene opaque.png", "16 of 16 pixels are wrong");
    EXPECT(0, "spangl check good.scene opaque.png --ignore-alpha", "1 of 1 passed");
    EXPECT(1, "spangl check good.scene opaque-off.png --ignore-alpha", "8 of 16 pixels");
    EXPECT(0, "spangl check good.scene flipped.png --flip", "1 of 1 passed");
    EXPECT(2, "spangl check env/decal plain.png", "is 4 by 4 pixels, and the scene is 64 by 32");
}

static void a_capture_that_was_cropped_is_an_error(void **state) {
    (void)state;
    Picture picture = load("saved/good.png");
    picture.height = 2;
    save("cropped/good.png", &picture);
    EXPECT(2, "spangl conform good.scene --captures cropped", "is 4 by 2 pixels");
}

static void a_name_that_is_not_ascii_is_stored_as_utf_8(void **state) {
    (void)state;
    scratch_write("sc\xc3\xa8ne.scene", GOOD_SCENE);
    EXPECT(0, "spangl capture sc*ne.scene -o utf && grep -ac iTXtscene utf/*.png",
           "saved in utf\n1");
    Picture picture = load("utf/sc\xc3\xa8ne.png");
    assert_string_equal(picture_note(&picture, "scene"), "sc\xc3\xa8ne");
    picture_free(&picture);
}

static void a_scene_file_is_not_replaced_by_its_own_text(void **state) {
    (void)state;
    EXPECT(2, "spangl capture --scenes good.scene -o .", "would replace an input");
    EXPECT(2, "spangl shrink wrong.scene -o wrong.scene", "would replace an input");
}

/* The hash is the one in a capture that release 0.1.0 made. */
static void a_stored_hash_holds_for_a_blit_under_either_name(void **state) {
    (void)state;
    scratch_write("blit.scene", "target(4, 4); GLfloat d[256] = {1};\n"
                                "glBlitFramebufferEXT(0, 0, 1, 1, 2, 2, 3, 3, GL_COLOR_BUFFER_BIT, "
                                "GL_NEAREST);\n");
    EXPECT(0, "spangl capture blit.scene -o blit", "1 of 1 saved");
    Picture picture = load("blit/blit.png");
    assert_string_equal(picture_note(&picture, "scene-hash"), "2943fd5bdfde0c02");
    picture_free(&picture);
}

/* The edge is 1/64 of a pixel past the centre, which 4 sub-pixel bits cannot tell from it. */
static void the_account_of_a_pixel_allows_what_its_verdict_did(void **state) {
    (void)state;
    scratch_write("edge.scene",
                  "target(1, 1); glColor4ub(9, 9, 9, 9); glRectf(1 / 32.0, -1, 1, 1);");
    scratch_write("red.scene", "target(1, 1); glColor3f(1, 0, 0); glRectf(-1, -1, 1, 1);");
    EXPECT(0,
           "spangl render red.scene; for bits in 4 8; do echo $bits bits: $("
           "spangl check edge.scene red.png --subpixel-bits $bits | "
           "grep -cE '^ *(allowed|or) +(0\\.\\.)?9'); done",
           "4 bits: 1\n8 bits: 0\n");
}

#define ON_A_TERMINAL "python3 -c 'import pty, sys; pty.spawn(sys.argv[1:])' "
#define ERASE_LINE "\r\033[K"

static void no_message_is_joined_to_a_terminals_progress_line(void **state) {
    (void)state;
    scratch_write("slip.scene", GOOD_SCENE "glEnable(GL_TEXTURE);\n");
    EXPECT(0, ON_A_TERMINAL "spangl capture slip.scene -o slipped",
           ERASE_LINE "slip.scene:4: warning");
    EXPECT(0, ON_A_TERMINAL "spangl conform slip.scene --captures slipped",
           ERASE_LINE "captured on: ");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_capture_holds_the_pixels_and_says_where_they_are_from),
        cmocka_unit_test(captures_are_judged_with_no_driver),
        cmocka_unit_test(a_capture_of_a_changed_scene_is_an_error),
        cmocka_unit_test(another_version_of_the_format_is_refused),
        cmocka_unit_test(a_suite_scene_saved_as_text_is_the_same_scene),
        cmocka_unit_test(a_crash_loses_one_capture_and_a_clash_of_names_loses_none),
        cmocka_unit_test(check_takes_pictures_as_other_devices_give_them),
        cmocka_unit_test(a_capture_that_was_cropped_is_an_error),
        cmocka_unit_test(a_name_that_is_not_ascii_is_stored_as_utf_8),
        cmocka_unit_test(a_scene_file_is_not_replaced_by_its_own_text),
        cmocka_unit_test(a_stored_hash_holds_for_a_blit_under_either_name),
        cmocka_unit_test(the_account_of_a_pixel_allows_what_its_verdict_did),
        cmocka_unit_test(no_message_is_joined_to_a_terminals_progress_line),
    };
    return cmocka_run_group_tests(tests, set_up, NULL);
}
