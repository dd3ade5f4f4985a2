/* Questions in scenes: their statements, their limits, and what lowering and mutations do to them.
 */
#include <stdlib.h>
#include <string.h>

#include "tests/scenes/ability_sets.h"
#include "tests/scenes/scene_text.h"
#include "tests/support/check.h"
#include "tools/conform/verdict/answer_verdicts.h"
#include "tools/scenes/answers/quizzes.h"
#include "tools/scenes/mutation/apply.h"
#include "tools/scenes/player/own.h"
#include "tools/scenes/scene/fingerprint.h"
#include "tools/scenes/text/reader.h"
#include "tools/scenes/text/writer.h"

static bool passes_on_spangl(const Scene *scene) {
    Problem problem;
    Picture picture;
    assert_true(own_driver_render(scene, &picture, &problem));
    const bool passes = answers_are_allowed(scene, &picture);
    picture_free(&picture);
    return passes;
}

static uint64_t hash_of(const Scene *scene) {
    uint64_t hash;
    assert_true(scene_fingerprint(scene, &hash));
    return hash;
}

static Scene *through_text(const Scene *scene) {
    char *text;
    size_t size;
    Problem problem;
    FILE *stream = open_memstream(&text, &size);
    scene_write(scene, stream);
    fclose(stream);
    Scene *copy = scene_parse(text, size, "copy", &problem);
    free(text);
    if (!copy) {
        fail_msg("%s", problem.text);
    }
    return copy;
}

static void spangl_passes_every_quiz_as_recorded_and_as_text(void **state) {
    (void)state;
    for (size_t i = 0; i < quiz_scene_count(); i++) {
        Problem problem;
        Scene *scene = quiz_scene_record(i, &problem);
        assert_non_null(scene);
        Scene *copy = through_text(scene);
        assert_int_equal(copy->case_count, scene->case_count);
        assert_int_equal(copy->question_count, scene->question_count);
        if (!passes_on_spangl(scene) || !passes_on_spangl(copy)) {
            fail_msg("%s", quiz_scene_name(i));
        }
        scene_destroy(copy);
        scene_destroy(scene);
    }
}

static void each_form_of_value_allows_what_it_says(void **state) {
    (void)state;
    static const struct {
        const char *values;
        bool passes;
    } rows[] = {
        {"0, 1, untouched", true},
        {"0", true},
        {"0, 0.5", false},
        {"0, untouched", false},
        {"0, 1, 0", false},
        {"0, between(0.5, 1)", true},
        {"0, between(0.5, 0.9)", false},
        {"0, between(0.5, 0.9, 1)", true},
        {"either(2, 0), either(1, 2)", true},
        {"either(-1, 1)", false},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        char text[128];
        snprintf(text, sizeof text, "quiz(\"a\"); expect(glGetFloatv(GL_DEPTH_RANGE), %s);",
                 rows[i].values);
        Scene *scene = scene_of(text);
        Scene *copy = through_text(scene);
        assert_int_equal(passes_on_spangl(scene), rows[i].passes);
        assert_int_equal(passes_on_spangl(copy), rows[i].passes);
        scene_destroy(copy);
        scene_destroy(scene);
    }
}

static void a_question_changes_the_hash_and_its_allowed_values_do_not(void **state) {
    (void)state;
    Scene *scenes[] = {scene_of("quiz(\"a\"); expect(glIsEnabled(GL_BLEND), 0);"),
                       scene_of("quiz(\"a\"); expect(glIsEnabled(GL_BLEND), 1);"),
                       scene_of("quiz(\"a\"); expect(glIsEnabled(GL_FOG), 0);")};
    assert_true(hash_of(scenes[0]) == hash_of(scenes[1]) &&
                hash_of(scenes[0]) != hash_of(scenes[2]));
    for (int i = 0; i < 3; i++) {
        scene_destroy(scenes[i]);
    }
}

#define QUIZ "quiz(\"a\"); "

static void mistakes_and_unsafe_questions_are_refused(void **state) {
    (void)state;
    assert_refused("expect(glGetError(), 0);", "needs a quiz");
    assert_refused(QUIZ QUIZ, "two cases");
    assert_refused(QUIZ "expect(glFlush(), 0);", "no numbers");
    assert_refused(QUIZ "expect(glGetError());", "expect one value");
    assert_refused(QUIZ "GLint a[1]; expect(glGetIntegerv(GL_FOG, a), 0);", "leaves pointers out");
    assert_refused(QUIZ "glBegin(GL_POINTS); expect(glGetError(), 0); glEnd();", "between glBegin");
    assert_refused(QUIZ "expect(glReadPixels(0, 0, 999, 999, GL_RGBA, GL_FLOAT), 0);",
                   "known size");
    assert_refused(QUIZ "expect(glMapBuffer(GL_ARRAY_BUFFER, GL_READ_ONLY), 0);",
                   "holds the expected");
    assert_refused(QUIZ "misuse(glPixelStorei(GL_PACK_ROW_LENGTH, 9999));", "at most 8");
    assert_refused(QUIZ "misuse(glEnableClientState(GL_VERTEX_ARRAY));", "no array may be enabled");
    assert_refused(QUIZ "misuse(glEnd()); glDrawArrays(GL_POINTS, 0, 1);", "after a misuse");
    assert_refused(QUIZ "misuse(glEnd()); glDrawPixels(1, 1, GL_RED, GL_FLOAT, {0});",
                   "after a misuse");
}

static void assert_lacks(const Scene *scene, const Abilities *abilities,
                         const char *const lacks[5]) {
    Lowering lowering = lowered(scene, abilities), again;
    Problem problem;
    assert_true(scene_lower_again(scene, lowering.withheld, &again, &problem));
    for (size_t i = 0; i < scene->case_count; i++) {
        assert_string_equal(lowering.lacks[i].feature, lacks[i]);
        assert_string_equal(again.lacks[i].feature, lacks[i]);
    }
    lowering_free(&again);
    lowering_free(&lowering);
}

static void a_quiz_is_taken_whole_or_not_at_all(void **state) {
    (void)state;
    const Abilities es = abilities_described("es1.1", "");
    const Abilities nameless = abilities_saying(NULL, NULL, NULL);
    Scene *scene =
        scene_of("quiz(\"a\"); glColor3b(1, 2, 3); expect(glIsEnabled(GL_FOG), 0);"
                 "quiz(\"b\"); expect(glGetDoublev(GL_FOG), 0);"
                 "quiz(\"c\", desktop); expect(glIsEnabled(GL_FOG), 0);"
                 "quiz(\"d\"); misuse(glLineWidth(0)); expect(glGetError(), GL_INVALID_VALUE);");
    assert_lacks(scene, &es,
                 (const char *[5]){"", "glColor3b", "glGetDoublev", "desktop-state", ""});
    assert_lacks(scene, &nameless, (const char *[5]){"", "", "", "desktop-state", "gl-version"});
    scene_destroy(scene);

    scene = scene_of("glRectf(0, 0, 1, 1);" QUIZ "expect(glIsEnabled(GL_FOG), 0);");
    assert_lacks(scene, &es, (const char *[5]){"", "exact-calls"});
    scene_destroy(scene);
}

static void a_mutation_that_no_pixel_shows_fails_a_quiz(void **state) {
    (void)state;
    Problem problem;
    Scene *scene = quiz_scene_record(quiz_scene_find("query/setters"), &problem);
    const Mutation drop = {MUTATION_DROP, CALL_HINT, CALL_COUNT, .unit = ANY_UNIT,
                           .slot = ANY_SLOT};
    Scene *mutant = mutation_apply(scene, &drop, &problem);
    assert_non_null(mutant);
    assert_int_equal(mutant->question_count, scene->question_count);
    assert_false(passes_on_spangl(mutant));
    scene_destroy(mutant);
    scene_destroy(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(spangl_passes_every_quiz_as_recorded_and_as_text),
        cmocka_unit_test(each_form_of_value_allows_what_it_says),
        cmocka_unit_test(a_question_changes_the_hash_and_its_allowed_values_do_not),
        cmocka_unit_test(mistakes_and_unsafe_questions_are_refused),
        cmocka_unit_test(a_quiz_is_taken_whole_or_not_at_all),
        cmocka_unit_test(a_mutation_that_no_pixel_shows_fails_a_quiz),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
