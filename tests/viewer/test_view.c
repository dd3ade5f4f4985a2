#include <stdlib.h>

#include "tests/support/check.h"
#include "tests/support/scratch.h"
#include "tools/common/picture/png_file.h"
#include "tools/viewer/paint.h"

#define RED_CORNER "target(2, 2);\nglColor3f(1, 0, 0);\nglRectf(-1, -1, 0, 0);\n"

/* The picture's area is 16 by 16, so a scene of 2 by 2 fills it at a zoom of 8. */
static const Position window = {PANEL_WIDTH + 16, STATUS_HEIGHT + 16};
static const Position bottom_left = {3, 12};

static View view;
static Path scene_path, capture_path;
static const char *names[] = {scene_path.text, "blending"};

static int open_view(void **state) {
    (void)state;
    Problem problem;
    uint8_t blue[2 * 2 * 4] = {[8] = 0, 0, 255, 255};
    scene_path = scratch_write("view.scene", RED_CORNER);
    capture_path = scratch_path("capture.png");
    view = (View){names, COUNT_OF(names), .capture_path = capture_path.text};
    return !png_save(capture_path.text, &(Picture){2, 2, .pixels = blue}, PNG_FAST, &problem) ||
           !view_open(&view, window, &problem);
}

static int close_view(void **state) {
    (void)state;
    view_close(&view);
    return 0;
}

static uint32_t painted_at(Position place) {
    Picture canvas;
    Problem problem;
    assert_true(picture_create(&canvas, window.x, window.y, &problem));
    view_paint(&view, &canvas);
    const uint8_t *pixel = picture_pixel(&canvas, place.x, place.y);
    const uint32_t color = (uint32_t)pixel[0] << 16 | (uint32_t)pixel[1] << 8 | pixel[2];
    picture_free(&canvas);
    return color;
}

static void zoom_keeps_the_pixel_under_the_pointer(void **state) {
    (void)state;
    assert_int_equal(painted_at(bottom_left), 0xff0000);
    assert_int_equal(painted_at((Position){9, 12}), 0);
    view.pointer = bottom_left;
    view_turn_wheel(&view, 1);
    assert_int_equal(painted_at(bottom_left), 0xff0000);
    assert_int_equal(painted_at((Position){9, 12}), 0xff0000);
    view_press(&view, '0');
    assert_int_equal(painted_at((Position){9, 12}), 0);
}

static void a_click_explains_the_pixel_in_window_coordinates(void **state) {
    (void)state;
    view.pointer = bottom_left;
    view_click(&view);
    assert_true(view.inspected.x == 0 && view.inspected.y == 0);
    assert_contains(view.explanation, "glRectf");
}

static void tab_flips_to_the_capture_and_the_difference(void **state) {
    (void)state;
    view_press(&view, '\t');
    assert_int_equal(painted_at(bottom_left), 0x0000ff);
    view_press(&view, '\t');
    assert_contains(view.note.text, "1 of 4 pixels");
    view_press(&view, '\t');
    assert_int_equal(painted_at(bottom_left), 0xff0000);
}

static void tab_shows_what_an_adapter_draws_and_names_what_it_lacks(void **state) {
    (void)state;
    Path adapter;
    const char *build = getenv("SPANGL_BUILD");
    assert_true(
        path_join(&adapter, build ? build : "build", "tests/support/quirky", ".so", &view.note));
    view.capture_path = NULL;
    view.driver = source_options_usual();
    view.driver.choice.adapter = adapter.text;
    view.driver.choice.without = "glLogicOp";
    view_press(&view, '\t');
    assert_contains(view.note.text, "spangl");
    assert_non_null(view.pictures[SHOW_CAPTURE].pixels);
    assert_int_equal(painted_at(bottom_left), 0xff0000);
    scratch_write("view.scene", RED_CORNER
                  "glEnable(GL_COLOR_LOGIC_OP); glLogicOp(GL_SET); glRectf(0, 0, 1, 1);");
    assert_true(view_tick(&view));
    assert_contains(view.note.text, "lacks glLogicOp");
}

static void a_saved_file_is_shown_and_a_mistake_keeps_the_picture(void **state) {
    (void)state;
    assert_false(view_tick(&view));
    scratch_write("view.scene", RED_CORNER "glColor3f(0, 1, 0); glRectf(-1, -1, 1, 1);");
    assert_true(view_tick(&view));
    assert_int_equal(painted_at(bottom_left), 0x00ff00);
    scratch_write("view.scene", RED_CORNER "oops");
    assert_true(view_tick(&view));
    assert_contains(view.note.text, "view.scene:4:1:");
    assert_int_equal(painted_at(bottom_left), 0x00ff00);
}

static void a_demo_runs_pauses_and_takes_keys(void **state) {
    (void)state;
    view_press(&view, KEY_NEXT);
    assert_true(view_tick(&view));
    view_press(&view, ' ');
    assert_false(view_tick(&view));
    assert_int_equal(view.frame, 1);
    const uint8_t before = picture_window_pixel(view_picture(&view), 160, 100)[1];
    view_press(&view, KEY_UP);
    assert_int_not_equal(picture_window_pixel(view_picture(&view), 160, 100)[1], before);
}

#define VIEW_TEST(test) cmocka_unit_test_setup_teardown(test, open_view, close_view)

int main(void) {
    const struct CMUnitTest tests[] = {
        VIEW_TEST(zoom_keeps_the_pixel_under_the_pointer),
        VIEW_TEST(a_click_explains_the_pixel_in_window_coordinates),
        VIEW_TEST(tab_flips_to_the_capture_and_the_difference),
        VIEW_TEST(tab_shows_what_an_adapter_draws_and_names_what_it_lacks),
        VIEW_TEST(a_saved_file_is_shown_and_a_mistake_keeps_the_picture),
        VIEW_TEST(a_demo_runs_pauses_and_takes_keys),
    };
    return cmocka_run_group_tests_name("view", tests, NULL, NULL);
}
