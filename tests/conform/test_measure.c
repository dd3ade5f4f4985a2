/* Measuring finds the choices of a driver that was made with them. */
#include <string.h>

#include "oracle/imitator/imitator.h"
#include "oracle/judge/leeway/habits_text.h"
#include "tests/support/check.h"
#include "tools/conform/measure/measure.h"
#include "tools/scenes/player/own.h"

/* The model under a profile, with something done to each byte that is read back. */
typedef struct MadeDriver {
    Profile profile;
    uint8_t kept_bits[4]; /* 0 for all */
    int noise;
    Gauge crashes_from;
} MadeDriver;

static bool read_gauge(void *user, Gauge gauge, Reading *reading) {
    const MadeDriver *driver = user;
    if (driver->crashes_from && gauge >= driver->crashes_from) {
        return false;
    }
    Problem problem;
    Scene *scene = gauge_record(gauge, &problem);
    assert_true(scene && scene->case_count <= MAX_GAUGE_CASES);
    assert_true(own_driver_draw(scene, imitator_create(&driver->profile), NULL, &reading->picture,
                                &problem));
    scene_destroy(scene);
    for (size_t i = 0; i < picture_bytes(&reading->picture); i++) {
        uint8_t *byte = &reading->picture.pixels[i];
        *byte &= driver->kept_bits[0] ? driver->kept_bits[i % 4] : 0xff;
        *byte = (uint8_t)(*byte + (i % 3 == 0 && *byte < 250 ? driver->noise : 0));
    }
    return true;
}

static DriverHabits measured(MadeDriver driver, const char *stated) {
    DriverHabits habits = {0};
    Problem problem;
    assert_true(habits_from_text(stated, &habits));
    assert_true(measure_habits(read_gauge, &driver, 0, &habits, &problem));
    return habits;
}

static void spangl_has_the_first_choices_and_no_imprecision(void **state) {
    (void)state;
    const DriverHabits habits = measured((MadeDriver){0}, ""), own = own_habits();
    assert_string_equal(habits_assumed(&habits, &own).text, "");
    assert_null(strstr(habits_to_text(&habits).text, "error"));
    assert_non_null(
        strstr(habits_to_text(&habits).text, "widest-line=9-or-more widest-point=9-or-more"));
}

static void a_profiles_choices_are_found(void **state) {
    (void)state;
    const MadeDriver driver = {.profile.choice = {[TRAIT_SUBPIXEL_BITS] = 3,
                                                  [TRAIT_ALPHA_TEST] = ALPHA_UNROUNDED,
                                                  [TRAIT_MAGNIFICATION_LIMIT] = LIMIT_ZERO}};
    const DriverHabits habits = measured(driver, ""), own = own_habits();
    assert_string_equal(habits_assumed(&habits, &own).text,
                        "subpixel-bits=5 alpha-test=finer magnification=to-zero");
    assert_int_equal(habits.misstated, 0);
    assert_int_equal(measured(driver, "subpixel-bits=8").misstated, 1 << HABIT_SUBPIXEL_BITS);
    assert_int_equal(measured(driver, "subpixel-bits=4").misstated, 0);
}

static void colour_bits_are_counted_whatever_the_driver_says(void **state) {
    (void)state;
    const DriverHabits habits =
        measured((MadeDriver){.kept_bits = {0xf8, 0xfc, 0xf8, 0}}, "color-bits=4444");
    assert_int_equal(habits.value[HABIT_COLOR_BITS], 5650);
    assert_non_null(strstr(habits_to_text(&habits).text, " store=top-bits"));
    assert_int_equal(habits.misstated, 1 << HABIT_COLOR_BITS);
    assert_null(strstr(habits_to_text(&habits).text, "store-error"));
}

static void one_cause_is_one_stage_and_fails_from_two(void **state) {
    (void)state;
    for (int noise = 1; noise <= 2; noise++) {
        const DriverHabits habits = measured((MadeDriver){.noise = noise}, "");
        assert_float_equal(habits.imprecision[PRECISION_STORE], (float)noise + 0.4f, 0.13f);
        for (PrecisionStage stage = 0; stage < PRECISION_COUNT; stage++) {
            assert_int_equal(imprecision_fails(&habits, stage),
                             stage == PRECISION_STORE && noise == 2);
        }
    }
}

static void what_has_no_picture_stays_unknown(void **state) {
    (void)state;
    const DriverHabits habits =
        measured((MadeDriver){.crashes_from = GAUGE_CLEAR}, "depth-bits=32");
    assert_string_equal(habits_to_text(&habits).text, "color-bits=8888 depth-bits=32");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(spangl_has_the_first_choices_and_no_imprecision),
        cmocka_unit_test(a_profiles_choices_are_found),
        cmocka_unit_test(colour_bits_are_counted_whatever_the_driver_says),
        cmocka_unit_test(one_cause_is_one_stage_and_fails_from_two),
        cmocka_unit_test(what_has_no_picture_stays_unknown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
