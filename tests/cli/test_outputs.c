/* What an output may replace, and what is left of an earlier run's. */
#include "tests/support/check.h"
#include "tests/support/command.h"
#include "tests/support/scratch.h"
#include "tests/support/unreliable_driver.h"
#include "tools/common/picture/png_file.h"

#define RED_SCENE "target(2, 2); glClearColor(1, 0, 0, 1); glClear(GL_COLOR_BUFFER_BIT);\n"
#define BLUE_SCENE "target(2, 2); glClearColor(0, 0, 1, 1); glClear(GL_COLOR_BUFFER_BIT);\n"

static int set_up(void **state) {
    (void)state;
    use_unreliable_driver();
    scratch_write("red.scene", RED_SCENE);
    scratch_write("blue.scene", BLUE_SCENE);
    scratch_write("wrong.scene", WRONG_SCENE);
    return run_shell(
               "spangl render red.scene blue.scene && spangl capture red.scene -o captured && "
               "spangl probe -o own.profile")
        .status;
}

static void no_output_replaces_a_file_of_another_kind(void **state) {
    (void)state;
    static const char *const commands[] = {
        "conform red.scene --junit",       "conform red.scene --write-baseline",
        "diff red.png blue.png --junit",   "diff red.png blue.png -o",
        "check red.scene red.png --junit", "shrink wrong.scene --program",
    };
    scratch_write("main.c", "int main(void) { return 0; }\n");
    scratch_write("pom.xml", "<?xml version=\"1.0\"?>\n<project/>\n");
    static const char *const victims[] = {"blue.scene", "captured/red.png", "own.profile", "main.c",
                                          "pom.xml"};
    for (size_t i = 0; i < COUNT_OF(commands) * COUNT_OF(victims); i++) {
        const char *victim = victims[i % COUNT_OF(victims)];
        const CommandResult result =
            run_shell("cp %s before; spangl %s %s; status=$?; cmp before %s && exit $status",
                      victim, commands[i / COUNT_OF(victims)], victim, victim);
        assert_status(&result, 2);
        assert_contains(result.output, "would replace a file that is not");
    }
    EXPECT(2, "spangl probe -o blue.scene", "not a profile");
    EXPECT(2, "spangl shrink wrong.scene -o main.c", "not a scene");
    EXPECT(2, "spangl render red.scene -o captured", "not a plain picture");
    EXPECT(2, "cp red.png photo.png; spangl diff -o photo.png red.png blue.png",
           "not a difference");
    scratch_write("site/index.html", "<title>Mine</title>");
    EXPECT(2, "spangl diff red.png blue.png --report site", "not a report");
}

static void every_output_replaces_its_own_kind_and_an_empty_file(void **state) {
    (void)state;
    EXPECT(0,
           "mkdir again && cd again && touch j b m p s c && for i in 1 2; do "
           "spangl conform ../red.scene --junit j --write-baseline b --report r && "
           "{ spangl diff ../red.png ../blue.png -o m --report r; test $? = 1; } && "
           "spangl probe -o p && spangl shrink ../wrong.scene -o s --program c && "
           "spangl render ../red.scene && spangl capture ../blue.scene -o . || exit; done",
           "1 of 1 saved");
}

static void no_output_replaces_an_input_by_any_name(void **state) {
    (void)state;
    EXPECT(2, "ln -f blue.png same.png; spangl diff red.png blue.png --junit same.png", "an input");
    EXPECT(2, "spangl check red.scene red.png --junit ./red.scene", "an input");
    EXPECT(2, "spangl conform red.scene --write-baseline red.scene", "an input");
}

static void a_picture_does_not_replace_the_texture_of_a_later_scene(void **state) {
    (void)state;
    scratch_write("house/brick.scene", BLUE_SCENE);
    scratch_write("house/room.scene",
                  "target(2, 2); // 2\" wide\n"
                  "glDrawPixels(2, 2, GL_RGB, GL_UNSIGNED_BYTE, \"brick.png\");");
    EXPECT(2, "cp red.png house/brick.png; SPANGL_THREADS=1 spangl render house -o house",
           "brick.png: this would replace an input");
    EXPECT(2, "spangl capture house -o house", "brick.png: this would replace an input");
    EXPECT(0, "cmp red.png house/brick.png && spangl diff red.png house/room.png", "1 of 1");
}

static void no_report_or_map_outlives_its_run(void **state) {
    (void)state;
    static const char *const next_runs[] = {
        "diff a missing -o maps", "diff a b -o maps --tolerance many", "diff a a -o maps",
        "conform --filter blnd",  "check red.scene missing.png",
    };
    for (size_t i = 0; i < COUNT_OF(next_runs); i++) {
        EXPECT(1,
               "mkdir -p a/sub b/sub && cp red.png a/sub/x.png && cp blue.png b/sub/x.png && "
               "spangl diff a b -o maps --junit j.xml --report r",
               "0 of 1 passed");
        assert_true(scratch_exists("maps/sub/x.png") && scratch_exists("r/pictures/0-2.png"));
        const CommandResult result =
            run_shell("spangl %s --junit j.xml --report r >/dev/null 2>&1; ls r/pictures; "
                      "grep -ls 'pixels differ' j.xml r/index.html",
                      next_runs[i]);
        assert_string_equal(result.output, "");
        assert_int_equal(scratch_exists("maps/sub/x.png"), !strstr(next_runs[i], "maps"));
    }
    EXPECT(0, "spangl diff red.png blue.png -o one.png; spangl diff red.png red.png -o one.png",
           "");
    assert_false(scratch_exists("one.png"));
}

static void what_else_is_in_an_output_folder_stays(void **state) {
    (void)state;
    EXPECT(0,
           "mkdir -p c mixed/pictures && cp red.png c && cp blue.png mixed/red.png && "
           "cp blue.png mixed/pictures/0-0.png && echo mine >mixed/pictures/0.js && "
           "for i in 1 2; do spangl diff c c -o mixed --report mixed || exit; done && "
           "cmp blue.png mixed/red.png && cmp blue.png mixed/pictures/0-0.png && "
           "cat mixed/pictures/0.js",
           "mine");
}

static void a_scene_that_fails_leaves_no_old_picture_or_capture(void **state) {
    (void)state;
    scratch_write("edit.scene", GOOD_SCENE);
    EXPECT(0, "spangl render edit.scene && spangl capture edit.scene -o taken", "1 of 1 saved");
    scratch_write("edit.scene", CRASHING_SCENE);
    EXPECT(2, "spangl capture edit.scene -o taken", "crashed");
    assert_false(scratch_exists("taken/edit.png"));
    scratch_write("edit.scene", "target(2, 2); glEnable(BLEND);");
    EXPECT(2, "spangl render edit.scene", "not declared");
    assert_false(scratch_exists("edit.png"));
}

static void a_mistake_costs_no_texture_and_no_picture_from_elsewhere(void **state) {
    (void)state;
    scratch_write("wall.scene", "target(2, 2); glEnable(BLEND);\n"
                                "glDrawPixels(2, 2, GL_RGB, GL_UNSIGNED_BYTE, \"wall.png\");");
    EXPECT(0,
           "cp red.png wall.png; spangl render wall.scene; spangl render wall.png; "
           "cmp red.png wall.png",
           "wall.scene:1:");
    Picture picture = {1, 1, .pixels = (uint8_t[4]){0}};
    assert_true(png_save(scratch_path("art.png").text, &picture, PNG_SMALL, &(Problem){0}));
    EXPECT(2, "spangl render wall.scene -o art.png", "not declared");
    assert_true(scratch_exists("art.png"));
}

static void only_a_comparisons_own_maps_are_removed(void **state) {
    (void)state;
    EXPECT(0,
           "mkdir g h && cp red.png g/gone.png && cp blue.png h/gone.png; spangl diff g h -o out; "
           "spangl diff g h -o out/other; spangl diff red.png blue.png -o out/kept.png; "
           "rm g/* h/*; cp red.png g; spangl diff g g -o out; spangl diff red.png typo.png -o out; "
           "echo left: $(find out -type f | sort) end",
           "left: out/kept.png out/other/gone.png end");
}

static void a_report_goes_through_a_link_or_to_standard_output(void **state) {
    (void)state;
    EXPECT(0,
           "mkdir kept && ln -s kept/j.xml link.xml && for i in 1 2; do "
           "spangl diff red.png red.png --junit link.xml; done; test -L link.xml && cat kept/j.xml",
           "<testsuite");
    EXPECT(0, "echo first >log; spangl diff red.png red.png --junit /dev/stdout >>log && cat log",
           "first\n1 of 1 passed\n<?xml");
}

static void a_map_is_known_whatever_its_pictures_are_called(void **state) {
    (void)state;
    EXPECT(0,
           "name=$(printf 'caf\\303\\251.png'); mkdir e f; cp red.png e/$name; "
           "cp blue.png f/$name; spangl diff e f -o accents; test -f accents/$name || exit; "
           "rm e/* f/*; cp red.png e; spangl diff e e -o accents; echo left: $(ls accents) end",
           "left: end");
    EXPECT(1,
           "name=$(printf 'caf\\303\\251.png'); cp red.png $name; "
           "for i in 1 2; do spangl diff $name blue.png -o accent.png; done",
           "0 of 1 passed");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_output_replaces_a_file_of_another_kind),
        cmocka_unit_test(every_output_replaces_its_own_kind_and_an_empty_file),
        cmocka_unit_test(no_output_replaces_an_input_by_any_name),
        cmocka_unit_test(a_picture_does_not_replace_the_texture_of_a_later_scene),
        cmocka_unit_test(no_report_or_map_outlives_its_run),
        cmocka_unit_test(what_else_is_in_an_output_folder_stays),
        cmocka_unit_test(a_scene_that_fails_leaves_no_old_picture_or_capture),
        cmocka_unit_test(a_mistake_costs_no_texture_and_no_picture_from_elsewhere),
        cmocka_unit_test(only_a_comparisons_own_maps_are_removed),
        cmocka_unit_test(a_report_goes_through_a_link_or_to_standard_output),
        cmocka_unit_test(a_map_is_known_whatever_its_pictures_are_called),
    };
    return cmocka_run_group_tests(tests, set_up, NULL);
}
