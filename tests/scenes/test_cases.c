#include <stdlib.h>

#include "tests/scenes/scene_text.h"
#include "tests/support/check.h"
#include "tools/scenes/scene/fingerprint.h"

#define NESTED "testcase(\"outer\", 1, 0, 3, 4); testcase(\"inner\", 2, 1, 1, 2);"

static void a_pixel_belongs_to_the_last_case_that_holds_it(void **state) {
    (void)state;
    static const uint16_t expected[16] = {0, 1, 1, 1, 0, 1, 2, 1, 0, 1, 2, 1, 0, 1, 1, 1};
    Problem problem;
    Scene *scene = scene_of(NESTED);
    uint16_t *map = scene_case_map(scene, &problem);
    assert_memory_equal(map, expected, sizeof expected);
    for (int32_t i = 0; i < 16; i++) {
        assert_int_equal(scene_case_at(scene, i % 4, i / 4), expected[i]);
    }
    assert_int_equal(scene_find_case(scene, "elsewhere"), CASE_REMAINDER);
    free(map);
    scene_destroy(scene);
}

static void a_smaller_copy_keeps_the_indices_and_the_subject(void **state) {
    (void)state;
    Problem problem;
    Scene *scene = scene_of(NESTED "subject(GL_FOG);");
    Scene *half = scene_create((SceneTarget){2, 4, false}, &problem);
    assert_true(scene_copy_cases(half, scene, &problem));
    assert_int_equal(half->subject, GL_FOG);
    assert_int_equal(half->cases[1].box.x1, 2);
    assert_true(box_is_empty(half->cases[scene_find_case(scene, "inner")].box));
    scene_destroy(half);
    scene_destroy(scene);
}

static uint64_t fingerprint_of(const char *statements) {
    uint64_t fingerprint = 0;
    Scene *scene = scene_of(statements);
    assert_true(scene_fingerprint(scene, &fingerprint));
    scene_destroy(scene);
    return fingerprint;
}

static void cases_change_no_hash(void **state) {
    (void)state;
    assert_int_equal(fingerprint_of(NESTED "subject(GL_FOG); glEnable(GL_FOG);"),
                     fingerprint_of("glEnable(GL_FOG);"));
}

static void the_statements_words_may_be_variables(void **state) {
    (void)state;
    assert_scene_is(scene_of("int testcase = 1, subject[1]; testcase = 2; subject[0] = 3;"
                             "glVertex2i(testcase, subject[0]);"),
                    "glVertex2i(2, 3);\n");
}

static void a_case_that_could_not_be_named_or_seen_is_refused(void **state) {
    (void)state;
    assert_refused("testcase(\"a b\", 0, 0, 1, 1);", "'a b' is not");
    assert_refused("testcase(\"\", 0, 0, 1, 1);", "small letters");
    assert_refused("testcase(left, 0, 0, 1, 1);", "in double quotes");
    assert_refused("testcase(\"elsewhere\", 0, 0, 1, 1);", "is kept");
    assert_refused(NESTED "testcase(\"inner\", 0, 0, 1, 1);", "two cases are named 'inner'");
    assert_refused("testcase(\"a\", 0, 0, 0, 1);", "must have pixels");
    assert_refused("testcase(\"a\", 3, 0, 2, 1);", "within the target");
    assert_refused("testcase(\"a\", 2147483647, 0, 2147483647, 1);", "within the target");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pixel_belongs_to_the_last_case_that_holds_it),
        cmocka_unit_test(a_smaller_copy_keeps_the_indices_and_the_subject),
        cmocka_unit_test(cases_change_no_hash),
        cmocka_unit_test(the_statements_words_may_be_variables),
        cmocka_unit_test(a_case_that_could_not_be_named_or_seen_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
