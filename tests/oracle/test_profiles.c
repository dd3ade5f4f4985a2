/* Profiles: their text, what they make the model draw, and the probe that finds them. */
#include <stdlib.h>
#include <string.h>

#include "oracle/imitator/imitator.h"
#include "tests/oracle/trial.h"
#include "tools/common/basics/random.h"
#include "tools/conform/probe/probe.h"
#include "tools/scenes/player/own.h"

static Profile random_profile(Random *random) {
    Profile profile;
    for (int i = 0; i < TRAIT_COUNT; i++) {
        profile.choice[i] = (uint8_t)random_below(random, (uint32_t)trait_choice_count((Trait)i));
    }
    return profile;
}

static void a_written_profile_reads_back_the_same(void **state) {
    (void)state;
    Random random = {1};
    for (int i = 0; i < 20; i++) {
        const Profile profile = random_profile(&random);
        char text[1024];
        FILE *stream = fmemopen(text, sizeof text, "w");
        profile_write(&profile, stream);
        fclose(stream);
        Profile read;
        assert_true(profile_parse(text, &read, &(ProfileMistake){0}));
        assert_memory_equal(&read, &profile, sizeof profile);
    }
}

static void a_profile_may_have_comments_tabs_and_blank_lines(void **state) {
    (void)state;
    Profile profile;
    assert_true(profile_parse("# a driver\n\n\talpha-test\tfloat # why\n"
                              "subpixel-bits 4",
                              &profile, &(ProfileMistake){0}));
    const Profile expected = {
        .choice = {[TRAIT_ALPHA_TEST] = ALPHA_UNROUNDED, [TRAIT_SUBPIXEL_BITS] = 4}};
    assert_memory_equal(&profile, &expected, sizeof profile);
}

static void a_mistake_gives_its_line_and_cause(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"\nalpha-test fuzzy\n", "alpha-test is one of rounded, float, not 'fuzzy'"},
        {"\nalpha-test\nfloat", "alpha-test is one of rounded, float, not ''"},
        {"# x\nbeta-test float", "'beta-test' is not a trait"},
        {"\nalpha-test float rounded", "a line has one trait and one value"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        ProfileMistake mistake;
        assert_false(profile_parse(cases[i][0], &(Profile){{0}}, &mistake));
        assert_int_equal(mistake.line, 2);
        assert_string_equal(mistake.cause, cases[i][1]);
    }
}

static int red_under(const char *text, const char *calls) {
    Profile profile;
    assert_true(profile_parse(text, &profile, &(ProfileMistake){0}));
    Scene *scene = trial_scene(calls);
    Picture picture = trial_picture(scene, &profile);
    const int red = picture_window_pixel(&picture, 2, 2)[0];
    picture_free(&picture);
    scene_destroy(scene);
    return red;
}

/* 152 * 229 / 255 is 136.502, and llvmpipe 22.3 gives 136. */
static void shifted_products_give_llvmpipes_value(void **state) {
    (void)state;
    const char *calls = "glEnable(GL_BLEND); glBlendFunc(GL_SRC_ALPHA, GL_ZERO);"
                        "glColor4ub(152, 0, 0, 229); glRecti(0, 0, 16, 16);";
    assert_int_equal(red_under("blend-products shifted", calls), 136);
    assert_int_equal(red_under("blend-products rounded", calls), 137);
}

/* Halfway from 11 to 12. */
static void each_lerp_rule_rounds_a_tie_its_own_way(void **state) {
    (void)state;
    const char *calls =
        TWO_TEXELS("11, 12", "GL_LINEAR") "glTexCoord1f(0.5); glRecti(0, 0, 16, 16);";
    assert_int_equal(red_under("linear-filter half-up", calls), 12);
    assert_int_equal(red_under("linear-filter even-step", calls), 11);
}

static void tie_rules_pick_the_edges(void **state) {
    (void)state;
    const char *calls = "glRectf(0.5, 0.5, 2.5, 2.5);";
    assert_int_equal(red_under("side-edges right", calls), 0);
    assert_int_equal(red_under("level-edges top", calls), 0);
    assert_int_equal(red_under("side-edges right\nlevel-edges top", calls), 255);
}

static bool draw_with_model(void *profile, const Scene *scene, Picture *picture, Problem *problem) {
    return own_driver_draw(scene, imitator_create(profile), NULL, picture, problem);
}

static void the_probe_finds_the_profile_that_a_driver_draws_with(void **state) {
    (void)state;
    Random random = {2};
    for (int i = 0; i < 4; i++) {
        Profile profile = i == 0 ? (Profile){{0}} : random_profile(&random);
        /* A filter in floating point is the same under every wrap mode. */
        profile.choice[TRAIT_FIXED_POINT_WRAPS] &=
            profile.choice[TRAIT_LINEAR_FILTER] != LERP_FLOAT;

        ProbeResult result;
        Problem problem;
        assert_true(probe_driver((ProbedDriver){draw_with_model, &profile}, &result, &problem));
        assert_memory_equal(&result.profile, &profile, sizeof profile);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_written_profile_reads_back_the_same),
        cmocka_unit_test(a_profile_may_have_comments_tabs_and_blank_lines),
        cmocka_unit_test(a_mistake_gives_its_line_and_cause),
        cmocka_unit_test(shifted_products_give_llvmpipes_value),
        cmocka_unit_test(each_lerp_rule_rounds_a_tie_its_own_way),
        cmocka_unit_test(tie_rules_pick_the_edges),
        cmocka_unit_test(the_probe_finds_the_profile_that_a_driver_draws_with),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
