/* The screen has the size of the viewer's window, so their coordinates are the same. */
#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "tests/support/check.h"
#include "tests/support/command.h"
#include "tests/support/scratch.h"

enum { ATTEMPTS = 1500, PAUSE_US = 20000 };

/* At a zoom of 64 the scene's 8 by 8 pixels fill x from 152 to 664 and y from 52 to 564. */
#define SCENE(color) "target(8, 8); glColor3f(" color "); glRectf(-1, -1, 0, 0);"

static Display *display;

static unsigned long screen_pixel(int x, int y) {
    XImage *image = XGetImage(display, DefaultRootWindow(display), x, y, 1, 1, AllPlanes, ZPixmap);
    const unsigned long pixel = XGetPixel(image, 0, 0) & 0xffffff;
    XDestroyImage(image);
    return pixel;
}

static void await_pixel(int x, int y, unsigned long color) {
    for (int i = 0; i < ATTEMPTS && screen_pixel(x, y) != color; i++) {
        usleep(PAUSE_US);
    }
    assert_int_equal(screen_pixel(x, y), color);
}

static void run(const char *line) {
    const CommandResult result = run_shell("%s", line);
    assert_status(&result, 0);
}

static void await_title(const char *title) {
    const CommandResult result = run_shell("timeout 30 xdotool search --sync --name '%s'", title);
    assert_status(&result, 0);
}

static void start(const char *arguments, const char *title) {
    run_shell("rm -f status; (spangl view %s; echo $? >status) >log 2>&1 &", arguments);
    await_title(title);
    run("xdotool mousemove 300 400");
}

static int quit(void **state) {
    (void)state;
    run("xdotool key q");
    for (int i = 0; i < ATTEMPTS && run_shell("test -s status").status != 0; i++) {
        usleep(PAUSE_US);
    }
    assert_string_equal(run_shell("cat status").output, "0\n");
    return 0;
}

static void a_scene_is_shown_flipped_reloaded_and_inspected(void **state) {
    (void)state;
    scratch_write("a.scene", SCENE("0, 0, 1"));
    run("spangl render a.scene -o capture.png");
    scratch_write("a.scene", SCENE("1, 0, 0"));
    start("a.scene --capture capture.png", "a.scene: ours, zoom 64");
    await_pixel(300, 400, 0xff0000);

    run("xdotool key Tab");
    await_pixel(300, 400, 0x0000ff);
    run("xdotool key Tab");
    await_title("difference");
    run("xdotool key Tab");
    await_title("ours");

    scratch_write("a.scene", SCENE("0, 1, 0"));
    await_pixel(300, 400, 0x00ff00);

    run("xdotool click 1");
    await_pixel(279, 400, 0xff00ff); /* the frame around pixel (2, 2) */
    run("xdotool click 5");
    await_title("zoom 32");
}

static void the_demos_take_their_keys(void **state) {
    (void)state;
    start("--frame 5", "sprites, frame 5");
    run("xdotool key Prior");
    await_title("blending, frame 5");
    run("xdotool key s s s s d d d"); /* GL_ZERO, GL_ZERO */
    await_pixel(450, 400, 0x000000);
}

static void with_no_display_it_says_so(void **state) {
    (void)state;
    const CommandResult result =
        run_shell("env -u DISPLAY -u WAYLAND_DISPLAY timeout 30 spangl view");
    assert_status(&result, 2);
    assert_contains(result.output, "cannot show a window");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_scene_is_shown_flipped_reloaded_and_inspected, quit),
        cmocka_unit_test_teardown(the_demos_take_their_keys, quit),
        cmocka_unit_test(with_no_display_it_says_so),
    };
    display = XOpenDisplay(NULL);
    const int failures = display ? cmocka_run_group_tests_name("viewer", tests, NULL, NULL) : 1;
    if (display) {
        XCloseDisplay(display);
    }
    return failures;
}
