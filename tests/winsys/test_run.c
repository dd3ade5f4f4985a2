/* `spangl run`, and what the libraries export. */
#include "tests/support/check.h"
#include "tests/support/command.h"
#include "tests/support/scratch.h"
#include "tests/winsys/client_output.h"
#include "tools/common/picture/png_file.h"

static void assert_gives(const char *line, int status, const char *output) {
    const CommandResult result = run_shell("%s", line);
    assert_status(&result, status);
    assert_contains(result.output, output);
}

static int red_of(const char *name) {
    Picture picture;
    assert_true(png_load(scratch_path(name).text, &picture, &(Problem){0}));
    const int red = picture.pixels[0];
    picture_free(&picture);
    return red;
}

static void egl_and_osmesa_programs_get_libspangls_bytes(void **state) {
    (void)state;
    assert_client_draws("", CLIENTS "egl");
    assert_client_draws("", CLIENTS "osmesa");
}

static void the_status_arguments_and_library_path_are_the_programs(void **state) {
    (void)state;
    assert_gives("spangl run sh -c 'echo \"[$1]\"; exit 7' sh '--frames  *'", 7, "[--frames  *]");
    assert_gives("LD_LIBRARY_PATH=/own spangl run --allow-any-driver printenv LD_LIBRARY_PATH", 0,
                 ":/own\n");
    assert_gives("spangl run --frames 1 " CLIENTS "egl 1 9 >/dev/null", 9, "");
    assert_gives("spangl run --frames 1 sh -c 'kill -KILL $$'", 137, "");
}

static void a_program_that_cannot_start_is_named(void **state) {
    (void)state;
    assert_gives("spangl run ./absent", 2, "./absent: No such file");
    assert_gives("spangl run --frames 1 ./absent", 2, "./absent: No such file");
    assert_gives("SPANGL_ISA=mmx spangl run true", 2, "SPANGL_ISA");
}

/* The EGL client flushes and then swaps; the OSMesa client only finishes. */
static void only_the_chosen_frames_are_saved(void **state) {
    (void)state;
    for (int i = 0; i < 2; i++) {
        const CommandResult result =
            run_shell("rm -rf 'a b'; spangl run --frames 9-,1,3-4 -o 'a b' " CLIENTS
                      "%s 10 >/dev/null && echo 'a b'/* | tr -cd '1-9 '",
                      i ? "egl" : "osmesa");
        assert_status(&result, 0);
        assert_string_equal(result.output, " 1  3  4  9  1");
        assert_file_has_quads("a b/frame-000001.png");
        assert_int_equal(red_of("a b/frame-000004.png"), 4);
        assert_int_equal(red_of("a b/frame-000010.png"), 10);
    }
}

static void stop_ends_the_program_after_the_last_frame(void **state) {
    (void)state;
    assert_gives("spangl run --frames 5 --stop " CLIENTS "egl 1000000000 9 | head -n 1", 0,
                 "spangl");
    assert_gives("spangl run --frames 6 --stop " CLIENTS "egl 1000000000 9 >/dev/null", 0, "");
    assert_int_equal(red_of("frames/frame-000006.png"), 6);
}

static void a_frame_that_never_comes_is_a_failure(void **state) {
    (void)state;
    assert_gives("spangl run --frames 1,5 " CLIENTS "egl 3 >/dev/null", 2,
                 "ended before frame 5: it drew 3");
}

static void a_frame_that_cannot_be_saved_stops_the_program(void **state) {
    (void)state;
    assert_gives("spangl run --frames 2 -o blocked sh -c 'mkdir blocked/frame-000002.png; " CLIENTS
                 "egl 1000000000' >/dev/null",
                 2, "blocked/frame-000002.png");
}

static void a_signal_reaches_the_program_and_leaves_no_socket(void **state) {
    (void)state;
    assert_gives("spangl run --frames 1 sh -c 'echo $SPANGL_FRAME_SOCKET >socket; kill $PPID; "
                 "exec sleep 60'; echo status $?; test ! -e \"$(dirname \"$(cat socket)\")\"",
                 0, "status 143");
}

static void frames_go_to_the_innermost_run_that_saves_them(void **state) {
    (void)state;
    assert_gives("spangl run -f 2 -o outer spangl run " CLIENTS "egl 2 >/dev/null", 0, "");
    assert_int_equal(red_of("outer/frame-000002.png"), 2);
    assert_gives("spangl run -f 3 spangl run -f 3 -o inner " CLIENTS "egl 3 >/dev/null", 2,
                 "drew 0");
    assert_int_equal(red_of("inner/frame-000003.png"), 3);
}

static void only_the_user_can_reach_the_socket(void **state) {
    (void)state;
    assert_gives(
        "umask 0; spangl run -f 1 sh -c 'stat -c %A \"${SPANGL_FRAME_SOCKET%/*}\"; exit 3'", 3,
        "drwx------");
}

static void a_wrong_list_of_frames_is_refused(void **state) {
    (void)state;
    static const char *const lists[] = {"0", "3-2", "1,,2", "x", "-4", "1-2-3", "", "99999999999"};
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        const CommandResult result = run_shell("spangl run --frames='%s' true", lists[i]);
        assert_status(&result, 2);
        assert_contains(result.output, "--frames");
    }
    assert_gives("spangl run --frames all --stop true", 2, "a last one");
    assert_gives("spangl run --stop true", 2, "need --frames");
}

static void libraries_export_only_their_interface(void **state) {
    (void)state;
    static const char *const libraries[][3] = {
        {"-D", "libspangl.so", "gl[A-Z]|spangl_"},  {"-g", "libspangl.a", "gl[A-Z]|spangl_"},
        {"-D", "libOSMesa.so.8", "gl[A-Z]|OSMesa"}, {"-D", "libEGL_spangl.so.0", "__egl_Main"},
        {"-g", "libspangl_golden.a", "spangl_"},
    };
    for (size_t i = 0; i < COUNT_OF(libraries); i++) {
        const CommandResult result = run_shell(
            "nm %s --defined-only \"$SPANGL_BUILD\"/%s >names && ! grep ' . ' names | grep -Ev "
            "' (%s|__odr_asan|___asan_globals)'",
            libraries[i][0], libraries[i][1], libraries[i][2]);
        assert_status(&result, 0);
    }
}

static void a_run_removes_the_old_frames_that_its_list_covers(void **state) {
    (void)state;
    const CommandResult result = run_shell(
        "{ spangl run -f all -o again " CLIENTS "egl 5 && touch again/frame-2.png again/notes && "
        "spangl run -f 1-2,4- -o again " CLIENTS "egl 1; } >/dev/null 2>&1; ls again | xargs");
    assert_string_equal(result.output, "frame-000001.png frame-000003.png frame-2.png notes\n");
    EXPECT(2, "spangl run -f all -o again ./absent", "No such file");
    assert_false(scratch_exists("again/frame-000001.png"));
    EXPECT(0,
           "spangl run -f 1 -o golden " CLIENTS
           "egl >/dev/null && ln -s ../golden/frame-000001.png "
           "again && ! spangl run -f 1 -o again true && ls golden",
           "frame-000001.png");
}

#define CALLER "\"$SPANGL_BUILD\"/tests/winsys/caller "

static void dropped_calls_are_named_and_fail_the_run(void **state) {
    (void)state;
    static const char names[] = " glUseProgram glBindVertexArray glActiveShaderProgram\n";
#define SHADER_USER CALLER "glUseProgram glBindVertexArray glUseProgram glActiveShaderProgram"
    EXPECT(2, "spangl run --frames 1 " SHADER_USER, names, "--allow-dropped-calls");
    EXPECT(2, "spangl run --frames 1 --stop " SHADER_USER, names);
    EXPECT(2, "spangl run " SHADER_USER, names);
    EXPECT(2, "spangl run --allow-any-driver " SHADER_USER, names);
    EXPECT(0, "spangl run --frames 1 --allow-dropped-calls " SHADER_USER, names);
}

static void a_gl_error_is_a_warning_beside_saved_frames(void **state) {
    (void)state;
    EXPECT(0, "spangl run --frames 1 " CALLER "glEnable", "warning: GL_INVALID_ENUM in glEnable");
    assert_string_equal(run_shell("spangl run " CALLER "glEnable").output, "");
}

static void a_program_that_never_loads_spangl_does_not_pass(void **state) {
    (void)state;
    EXPECT(2, "spangl run true", "true never loaded spangl");
    EXPECT(0, "spangl run --allow-any-driver true", "");
    EXPECT(0, "spangl run spangl run " CALLER, "");
}

/* Any library will do under a driver's name. */
static void another_driver_is_named_even_beside_spangl(void **state) {
    (void)state;
    static const char *const names[] = {"libGLX_other.so.0", "libEGL_other.so.0", "libOSMesa.so.8",
                                        "libGL.so.1"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const CommandResult result =
            run_shell("mkdir -p other && cp \"$SPANGL_BUILD/tests/winsys/empty.so\" other/%s && "
                      "spangl run sh "
                      "-c '" CALLER "&& env -i LD_PRELOAD=other/%s sleep 1 && true'",
                      names[i], names[i]);
        assert_status(&result, 2);
        assert_contains(result.output, "sh used another driver: ");
        assert_contains(result.output, names[i]);
    }
}

static void another_driver_in_an_orphan_is_named_and_a_copy_of_spangl_is_not(void **state) {
    (void)state;
    EXPECT(2,
           "mkdir orphan && cp \"$SPANGL_BUILD/tests/winsys/empty.so\" orphan/libGL.so.1 && spangl "
           "run sh -c '" CALLER "; (LD_PRELOAD=orphan/libGL.so.1 sleep 1 &); sleep 1'",
           "orphan/libGL.so.1");
    EXPECT(0,
           "mkdir copy && cp \"$SPANGL_BUILD/libOSMesa.so.8\" copy && TMPDIR=/proc spangl run env "
           "LD_LIBRARY_PATH=copy " CLIENTS "osmesa 20000 >/dev/null",
           "");
}

static void every_name_of_osmesa_leads_to_spangl(void **state) {
    (void)state;
    EXPECT(0,
           "cd \"$SPANGL_BUILD\"; for name in libOSMesa.so libOSMesa.so.6 libOSMesa.so.7; do "
           "cmp $name libOSMesa.so.8 || exit; done",
           "");
}

static void without_frames_the_program_and_the_run_end_alike(void **state) {
    (void)state;
    EXPECT(0,
           "python3 -c 'import subprocess as s\n"
           "print(s.run([\"spangl\", \"run\", \"sh\", \"-c\", \"kill -TERM $$\"]).returncode)'",
           "-15");
    EXPECT(
        1,
        "TMPDIR=$PWD spangl run sh -c 'kill -KILL $PPID; sleep 5 >/dev/null 2>&1; echo outlived' "
        "| grep outlived",
        "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(egl_and_osmesa_programs_get_libspangls_bytes),
        cmocka_unit_test(the_status_arguments_and_library_path_are_the_programs),
        cmocka_unit_test(a_program_that_cannot_start_is_named),
        cmocka_unit_test(only_the_chosen_frames_are_saved),
        cmocka_unit_test(stop_ends_the_program_after_the_last_frame),
        cmocka_unit_test(a_frame_that_never_comes_is_a_failure),
        cmocka_unit_test(a_frame_that_cannot_be_saved_stops_the_program),
        cmocka_unit_test(a_signal_reaches_the_program_and_leaves_no_socket),
        cmocka_unit_test(frames_go_to_the_innermost_run_that_saves_them),
        cmocka_unit_test(only_the_user_can_reach_the_socket),
        cmocka_unit_test(a_wrong_list_of_frames_is_refused),
        cmocka_unit_test(libraries_export_only_their_interface),
        cmocka_unit_test(a_run_removes_the_old_frames_that_its_list_covers),
        cmocka_unit_test(dropped_calls_are_named_and_fail_the_run),
        cmocka_unit_test(a_gl_error_is_a_warning_beside_saved_frames),
        cmocka_unit_test(a_program_that_never_loads_spangl_does_not_pass),
        cmocka_unit_test(another_driver_is_named_even_beside_spangl),
        cmocka_unit_test(another_driver_in_an_orphan_is_named_and_a_copy_of_spangl_is_not),
        cmocka_unit_test(every_name_of_osmesa_leads_to_spangl),
        cmocka_unit_test(without_frames_the_program_and_the_run_end_alike),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
