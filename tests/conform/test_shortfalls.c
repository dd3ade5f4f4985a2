#include "tests/support/check.h"
#include "tools/conform/campaign/shortfalls.h"

typedef struct Told {
    char text[1024];
} Told;

static bool receive(void *user, const char *name, Result *result, Problem *problem) {
    (void)problem;
    Told *told = user;
    const size_t used = strlen(told->text);
    snprintf(told->text + used, sizeof told->text - used, "%s %s: %s\n",
             outcome_name(result->outcome), name, result->summary);
    result_free(result);
    return true;
}

/* Of a run whose scenes have these findings, and the same lacks. */
static Told tell(const Finding *findings, size_t count, Lack *lacks, const DriverHabits *stated) {
    Problem problem;
    Shortfalls shortfalls = {0};
    const Sample sample = {.lowering.lacks = lacks};
    for (size_t i = 0; i < count; i++) {
        assert_true(shortfalls_note(&shortfalls, &sample, &findings[i], stated, &problem));
    }
    Told told = {""};
    assert_true(shortfalls_tell(&shortfalls, false, receive, &told, &problem));
    shortfalls_free(&shortfalls);
    return told;
}

static Finding coarse_fog(float size, size_t cases) {
    Finding finding = {.stage_cases[PRECISION_FOG] = cases};
    finding.verdict.habits.imprecision[PRECISION_FOG] = size;
    return finding;
}

static void a_stage_is_told_once_at_the_greatest_size_that_a_case_needed(void **state) {
    (void)state;
    const Finding findings[] = {coarse_fog(9, 0), coarse_fog(1.875f, 2), coarse_fog(2, 1)};
    const DriverHabits stated = {0};
    assert_string_equal(tell(findings, 1, NULL, &stated).text, "");
    assert_string_equal(tell(findings, 2, NULL, &stated).text,
                        "imprecise precision/fog: off by up to 1.875 of 255; seen in 2 cases\n");
    assert_string_equal(tell(findings, 3, NULL, &stated).text,
                        "failed precision/fog: off by up to 2 of 255; seen in 3 cases\n");
}

static void a_lack_fails_only_if_it_is_claimed_and_a_chosen_case_needs_it(void **state) {
    (void)state;
    Lack lacks[] = {{"quads", true}, {"bgra", false}, {"glFog", true}, {"quads", true}};
    CaseResult cases[] = {{.is_counted = true}, {.is_counted = true}, {0}, {.is_counted = true}};
    const Finding finding = {.result = {.cases = cases, .case_count = COUNT_OF(cases)}};
    const Told told = tell(&finding, 1, lacks, &(DriverHabits){0});
    assert_contains(told.text, "failed claims/quads: ");
    assert_string_equal(strstr(told.text, "needed by"), "needed by 2 cases\n");
}

static void a_misstated_number_fails_with_both_values(void **state) {
    (void)state;
    const DriverHabits stated = {.value[HABIT_COLOR_BITS] = 4444};
    const Finding finding = {
        .verdict.habits = {.value[HABIT_COLOR_BITS] = 5650, .misstated = 1U << HABIT_COLOR_BITS}};
    assert_string_equal(tell(&finding, 1, NULL, &stated).text,
                        "failed claims/color-bits: the driver says 4444, and has 5650\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stage_is_told_once_at_the_greatest_size_that_a_case_needed),
        cmocka_unit_test(a_lack_fails_only_if_it_is_claimed_and_a_chosen_case_needs_it),
        cmocka_unit_test(a_misstated_number_fails_with_both_values),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
