/* <spangl_golden.h>, through libspangl_golden.a. */
#include <dlfcn.h>
#include <spangl.h>
#include <spangl_golden.h>
#include <stdio.h>
#include <unistd.h>

#include "tests/support/command.h"
#include "tests/support/scratch.h"
#include "tests/winsys/checks.h"
#include "tests/winsys/client_output.h"

static char said[4096];
static const char *renderer; /* in place of spangl's, unless it is NULL */

const GLubyte *glGetString(GLenum name) {
    __typeof__(glGetString) *own = (__typeof__(own))dlsym(RTLD_NEXT, "glGetString");
    return renderer && name == GL_RENDERER ? (const GLubyte *)renderer : own(name);
}

/* Leaves what the helper printed in `said`. */
static bool matches(const char *name, int size) {
    FILE *capture = tmpfile();
    const int original = dup(STDERR_FILENO);
    dup2(fileno(capture), STDERR_FILENO);
    const bool matched = spangl_golden_matches(scratch_path(name).text, size, size);
    dup2(original, STDERR_FILENO);
    close(original);
    rewind(capture);
    said[fread(said, 1, sizeof said - 1, capture)] = '\0';
    fclose(capture);
    return matched;
}

static bool updates(const char *name, int size) {
    setenv("SPANGL_UPDATE_GOLDENS", "1", 1);
    const bool updated = matches(name, size);
    unsetenv("SPANGL_UPDATE_GOLDENS");
    return updated;
}

static int draw(void **state) {
    (void)state;
    spangl_make_current(spangl_create_context(QUAD_SIZE, QUAD_SIZE, 0, NULL));
    draw_quads();
    return 0;
}

static int close_context(void **state) {
    (void)state;
    spangl_destroy_context(spangl_current_context());
    return 0;
}

static void a_missing_golden_fails_until_it_is_updated(void **state) {
    (void)state;
    assert_false(matches("new/a.png", QUAD_SIZE));
    assert_contains(said, "No such file");
    assert_contains(said, "SPANGL_UPDATE_GOLDENS=1");
    assert_false(scratch_exists("new/a.png"));
    assert_file_has_quads("new/a.actual.png");

    assert_true(updates("new/a.png", QUAD_SIZE));
    assert_file_has_quads("new/a.png");
    assert_false(scratch_exists("new/a.actual.png"));
    assert_true(matches("new/a.png", QUAD_SIZE));
    assert_string_equal(said, "");
}

static void one_level_of_alpha_fails_and_leaves_two_named_pictures(void **state) {
    (void)state;
    assert_true(updates("b.png", QUAD_SIZE));
    spangl_pixels(spangl_current_context()).rgba[4 * 9 + 3] ^= 1;
    assert_false(matches("b.png", QUAD_SIZE));
    assert_contains(said, scratch_path("b.actual.png").text);
    assert_contains(said, scratch_path("b.diff.png").text);
    assert_true(scratch_exists("b.diff.png"));
    assert_int_equal(run_shell("spangl diff b.png b.actual.png").status, 1);

    draw_quads();
    assert_true(matches("b.png", QUAD_SIZE));
    assert_false(scratch_exists("b.actual.png") || scratch_exists("b.diff.png"));
}

static void a_golden_of_another_size_or_a_damaged_one_is_named(void **state) {
    (void)state;
    scratch_write("c.scene", "target(8, 8);");
    assert_int_equal(run_shell("spangl render c.scene").status, 0);
    assert_false(matches("c.png", QUAD_SIZE));
    assert_contains(said, "the golden is 8x8 and the picture is 64x64");
    scratch_write("c.png", "version https://git-lfs");
    assert_false(matches("c.png", QUAD_SIZE));
    assert_contains(said, "Git LFS pointer");
    assert_true(updates("c.png", QUAD_SIZE));
}

static void pack_state_and_pending_errors_are_left_alone(void **state) {
    (void)state;
    glPixelStorei(GL_PACK_ROW_LENGTH, 999);
    glPixelStorei(GL_PACK_SKIP_ROWS, 999);
    glBindBuffer(GL_PIXEL_PACK_BUFFER, 3);
    glEnable(0);
    assert_true(updates("d.png", QUAD_SIZE));
    assert_file_has_quads("d.png");
    GLint length, buffer;
    glGetIntegerv(GL_PACK_ROW_LENGTH, &length);
    glGetIntegerv(GL_PIXEL_PACK_BUFFER_BINDING, &buffer);
    assert_int_equal(length, 999);
    assert_int_equal(buffer, 3);
    assert_int_equal(glGetError(), GL_INVALID_ENUM);
}

static void an_es_context_gets_no_error(void **state) {
    close_context(state);
    spangl_make_current(spangl_create_context(3, 3, SPANGL_ES, NULL));
    glPixelStorei(GL_PACK_ALIGNMENT, 8);
    assert_true(updates("es.png", 3));
    assert_int_equal(glGetError(), GL_NO_ERROR);
}

static void pixels_that_cannot_be_read_never_become_a_golden(void **state) {
    assert_false(updates("e.png", QUAD_SIZE + 1));
    assert_contains(said, "the read buffer is 64x64, not 65x65");
    assert_false(updates("e.png", 0));
    close_context(state);
    assert_false(updates("e.png", QUAD_SIZE));
    assert_contains(said, "no GL context");
    assert_false(scratch_exists("e.png"));
}

static void a_corner_does_not_stand_for_the_buffer(void **state) {
    (void)state;
    assert_false(matches("f.png", QUAD_SIZE));
    assert_false(updates("f.png", QUAD_SIZE / 2));
    assert_contains(said, "the read buffer is 64x64, not 32x32");
    assert_false(scratch_exists("f.png") || scratch_exists("f.actual.png"));
}

static void transfer_modes_change_nothing_and_are_left_alone(void **state) {
    (void)state;
    glPixelTransferf(GL_GREEN_SCALE, 0);
    glPixelTransferf(GL_ALPHA_BIAS, 0.25f);
    glPixelTransferi(GL_MAP_COLOR, GL_TRUE);
    assert_true(updates("g.png", QUAD_SIZE));
    assert_file_has_quads("g.png");
    GLfloat scale, bias, maps;
    glGetFloatv(GL_GREEN_SCALE, &scale);
    glGetFloatv(GL_ALPHA_BIAS, &bias);
    glGetFloatv(GL_MAP_COLOR, &maps);
    assert_true(scale == 0 && bias == 0.25f && maps == 1);

    glNewList(1, GL_COMPILE);
    assert_false(matches("g.png", QUAD_SIZE));
    assert_contains(said, "a display list is open");
}

static void an_update_replaces_no_other_kind_of_file(void **state) {
    (void)state;
    scratch_write("test.c", "int main;");
    assert_false(updates("test.c", QUAD_SIZE));
    assert_string_equal(run_shell("cat test.c").output, "int main;");
}

static void another_drivers_picture_is_never_a_golden(void **state) {
    (void)state;
    renderer = "llvmpipe";
    const bool updated = updates("h.png", QUAD_SIZE);
    renderer = NULL;
    assert_false(updated);
    assert_contains(said, "llvmpipe drew this");
}

static void a_picture_after_a_dropped_call_is_never_a_golden(void **state) {
    (void)state;
    assert_null(spangl_dropped_call());
    ((void (*)(GLuint))spangl_get_proc_address("glUseProgram"))(1);
    assert_false(updates("i.png", QUAD_SIZE));
    assert_contains(said, "called glUseProgram");
}

#define golden_test(test) cmocka_unit_test_setup_teardown(test, draw, close_context)

int main(void) {
    unsetenv("SPANGL_UPDATE_GOLDENS");
    const struct CMUnitTest tests[] = {
        golden_test(a_missing_golden_fails_until_it_is_updated),
        golden_test(one_level_of_alpha_fails_and_leaves_two_named_pictures),
        golden_test(a_golden_of_another_size_or_a_damaged_one_is_named),
        golden_test(pack_state_and_pending_errors_are_left_alone),
        golden_test(an_es_context_gets_no_error),
        golden_test(pixels_that_cannot_be_read_never_become_a_golden),
        golden_test(a_corner_does_not_stand_for_the_buffer),
        golden_test(transfer_modes_change_nothing_and_are_left_alone),
        golden_test(an_update_replaces_no_other_kind_of_file),
        golden_test(a_picture_after_a_dropped_call_is_never_a_golden),
        golden_test(another_drivers_picture_is_never_a_golden),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
