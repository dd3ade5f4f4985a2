/* What a driver has, from what it says and from what it draws. */
#include <math.h>

#include "tests/scenes/ability_sets.h"
#include "tests/support/check.h"
#include "tools/scenes/abilities/words.h"
#include "tools/scenes/lowering/trial_scenes.h"
#include "tools/scenes/lowering/trials.h"

static void test_version_strings_are_read_with_care(void **state) {
    (void)state;
    static const struct {
        const char *text;
        GlApi api;
        int32_t number;
    } cases[] = {
        {"4.5 (Compatibility Profile) Mesa 22.3.6", GL_API_DESKTOP, 45},
        {"1.3 RasterIX", GL_API_DESKTOP, 13},
        {" 1.2.1", GL_API_DESKTOP, 12},
        {"OpenGL 1.1", GL_API_DESKTOP, 11},
        {"OpenGL ES-CM 1.1 Mesa", GL_API_ES, 11},
        {"OpenGL ES-CL 1.0", GL_API_ES_LITE, 10},
        {"OpenGL ES 1.1", GL_API_ES, 11},
        {"1.0 TinyGLv1.0"},
        {"1.6"},
        {"1.10"},
        {"5.5"},
        {"1."},
        {"OpenGL ES"},
        {"\xff\xfe"},
        {""},
        {NULL},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const GlVersion version = version_from_string(cases[i].text);
        assert_int_equal(version.api, cases[i].api);
        assert_int_equal(version.number, cases[i].number);
    }
}

static void test_a_function_counts_only_if_something_supplies_it(void **state) {
    (void)state;
    const Abilities es = abilities_saying("OpenGL ES-CM 1.1", NULL, NULL);
    assert_true(es.has_call[CALL_ORTHOF] && es.has_call[CALL_COLOR4UB]);
    assert_false(es.has_call[CALL_BEGIN] || es.has_call[CALL_ORTHO] ||
                 es.has_call[CALL_BLEND_EQUATION]);
    const Abilities older = abilities_saying("OpenGL ES-CM 1.0", NULL, NULL);
    assert_true(older.has_call[CALL_TEX_PARAMETERF]);
    assert_false(older.has_call[CALL_TEX_PARAMETERI] || older.has_call[CALL_BIND_BUFFER]);
    const Abilities lite = abilities_saying("OpenGL ES-CL 1.1", NULL, NULL);
    assert_true(lite.has_call[CALL_ORTHOX] && !lite.has_call[CALL_ORTHOF]);
    assert_false(abilities_saying("OpenGL ES 3.2", NULL, NULL).has_call[CALL_CLEAR]);
}

static void test_a_call_is_fetched_under_the_name_that_was_promised(void **state) {
    (void)state;
    const Abilities old = abilities_saying("1.1", "GL_EXT_bgra GL_ARB_multitexture ", NULL);
    assert_string_equal(abilities_call_name(&old, CALL_ACTIVE_TEXTURE), "glActiveTextureARB");
    assert_null(abilities_call_name(&old, CALL_BLEND_COLOR));
    const Abilities core = abilities_saying("1.3", "GL_ARB_multitexture", NULL);
    assert_string_equal(abilities_call_name(&core, CALL_ACTIVE_TEXTURE), "glActiveTexture");
    const Abilities es = abilities_saying("OpenGL ES-CM 1.1", "GL_OES_blend_subtract", NULL);
    assert_string_equal(abilities_call_name(&es, CALL_BLEND_EQUATION), "glBlendEquationOES");
    assert_true(es.has_feature[FEATURE_BLEND_SUBTRACT] && !es.has_feature[FEATURE_BLEND_MINMAX]);
}

static void test_part_of_an_extensions_name_promises_nothing(void **state) {
    (void)state;
    assert_false(
        abilities_saying("1.1", "GL_EXT_bgra_x GL_EXT_bgr", NULL).has_feature[FEATURE_BGRA]);
}

static void test_a_variant_that_was_not_promised_stands_for_a_missing_family(void **state) {
    (void)state;
    const char *version = "OpenGL ES-CM 1.1";
    assert_true(abilities_saying(version, NULL, "glClearDepth").has_call[CALL_CLEAR_DEPTH]);
    assert_false(
        abilities_saying(version, NULL, "glClearDepth glClearDepthx").has_call[CALL_CLEAR_DEPTH]);
}

static bool has_none(void *user, const char *name) {
    (void)user, (void)name;
    return false;
}

static void test_a_stencil_buffer_that_cannot_count_to_255_is_none(void **state) {
    (void)state;
    for (int32_t bits = 0; bits <= 16; bits += 4) {
        Abilities abilities;
        abilities_from_answers(&abilities,
                               &(DriverAnswers){"1.5", NULL, has_none, .stencil_bits = bits});
        assert_int_equal(abilities.has_feature[FEATURE_STENCIL_BUFFER], bits >= 8);
        assert_false(abilities.claims_feature[FEATURE_STENCIL_BUFFER]);
    }
}

static void test_names_take_things_out(void **state) {
    (void)state;
    const Abilities less = abilities_described(
        "1.5+texture-size=1024", "glOrtho, glTexEnv GL_QUADS,blend-minmax glBlendColor lights=2");
    assert_false(less.has_call[CALL_ORTHO] || abilities_have_family(&less, CALL_TEX_ENVI));
    assert_false(less.has_feature[FEATURE_QUADS] || less.has_feature[FEATURE_BLEND_MINMAX]);
    assert_false(less.has_feature[FEATURE_BLEND_CONSTANT] ||
                 less.claims_feature[FEATURE_BLEND_CONSTANT]);
    assert_true(less.has_call[CALL_FRUSTUM] && less.has_feature[FEATURE_BLEND_SUBTRACT]);
    assert_int_equal(less.limits[LIMIT_LIGHTS], 2);
    assert_int_equal(less.limits[LIMIT_TEXTURE_SIZE], 1024);
}

static void test_a_wrong_name_is_named(void **state) {
    (void)state;
    static const char *const descriptions[] = {"es2.0", "1.0", "1.55", "vulkan", "1.1+bgra"};
    static const char *const removals[] = {"glBegun", "GL_ONE", "quad", "lights=many"};
    Abilities abilities;
    Problem problem;
    for (size_t i = 0; i < COUNT_OF(descriptions); i++) {
        assert_false(abilities_from_description(&abilities, descriptions[i], &problem));
        assert_contains(problem.text, i < 4 ? descriptions[i] : "bgra");
    }
    abilities = abilities_described("gl", "");
    for (size_t i = 0; i < COUNT_OF(removals); i++) {
        assert_false(abilities_remove(&abilities, removals[i], &problem));
        assert_contains(problem.text, i < 3 ? removals[i] : "lights");
    }
}

static void test_trials_find_every_feature_of_a_full_driver(void **state) {
    (void)state;
    const Abilities found = abilities_tried(NULL, false);
    for (size_t i = 0; i < feature_trial_count; i++) {
        assert_true(found.has_feature[feature_trials[i].feature]);
    }
    assert_int_equal(found.limits[LIMIT_TEXTURE_UNITS], 8);
    assert_int_equal(found.limits[LIMIT_CLIP_PLANES], 8);
    assert_int_equal(found.limits[LIMIT_TEXTURE_SIZE], 4096);
}

static void test_trials_find_all_that_a_few_calls_can_reach(void **state) {
    (void)state;
    const char *needing_more =
        "rescale-normal material-faces local-viewer separate-specular unpack-window swap-bytes "
        "pixel-buffers border-color blend-constant blend-subtract blend-minmax stencil-wrap";
    const Abilities found = abilities_tried(BASIC_CALLS, false);
    for (size_t i = 0; i < feature_trial_count; i++) {
        const Feature feature = feature_trials[i].feature;
        assert_true(found.has_feature[feature] ||
                    has_word(needing_more, feature_sources[feature].name));
    }
    assert_int_equal(found.limits[LIMIT_TEXTURE_UNITS], 1);
}

/* A function for every name, as glvnd gives. spangl's ES has the extensions that are named, and
 * others whose calls cannot be told from those that it lacks. */
static void test_trials_find_what_an_es_context_has(void **state) {
    (void)state;
    const Abilities found = abilities_tried(NULL, true);
    const Abilities stated =
        abilities_described("es1.1 GL_OES_element_index_uint GL_OES_stencil_wrap "
                            "GL_OES_texture_mirrored_repeat",
                            "");
    assert_false(found.has_call[CALL_BEGIN]);
    for (size_t i = 0; i < feature_trial_count; i++) {
        const Feature feature = feature_trials[i].feature;
        /* It takes these too, though ES does not ask it to. */
        const bool is_extra = feature == FEATURE_NPOT || feature == FEATURE_CROSSBAR ||
                              feature == FEATURE_BLEND_SQUARE;
        if (found.has_feature[feature] != (stated.has_feature[feature] || is_extra)) {
            fail_msg("%s", feature_sources[feature].name);
        }
    }
}

/* No trial may pass on a driver that ignores what it tries. */
static void test_a_trial_fails_without_its_feature(void **state) {
    (void)state;
    for (const Trial *trial = feature_trials; trial < feature_trials + feature_trial_count;
         trial++) {
        Problem problem;
        Scene *scene = trial_record(trial, &problem);
        Abilities abilities = abilities_described("4.6", feature_sources[trial->feature].name);
        abilities.has_feature[trial->also] = trial->also == FEATURE_NONE;
        Lowering lowering = lowered(scene, &abilities);
        Picture picture = {0};
        draw_on_spangl(lowering.meant, false, &picture);
        /* A material's stand-in does as well as translation here. */
        const bool is_translated =
            !lowering.withheld[0] || trial->feature == FEATURE_MATERIAL_FACES;
        if (trial_has_passed(trial, &picture) != is_translated) {
            fail_msg("%s", feature_sources[trial->feature].name);
        }
        picture_free(&picture);
        lowering_free(&lowering);
        scene_destroy(scene);
    }
}

static bool crash(void *user, const Scene *told, Picture *picture) {
    (void)told, (void)picture;
    ++*(int *)user;
    return false;
}

static void test_a_crash_is_a_lack_and_an_answer_needs_no_trial(void **state) {
    (void)state;
    Problem problem;
    int trials = 0;
    Abilities described = abilities_described("1.5", "");
    assert_true(abilities_measure(&described, crash, &trials, &problem));
    assert_int_equal(trials, 0);
    Abilities silent = abilities_saying(NULL, NULL, BASIC_CALLS);
    assert_true(abilities_measure(&silent, crash, &trials, &problem));
    assert_false(silent.has_feature[FEATURE_QUADS] || silent.has_feature[FEATURE_RGBA_TEXTURES]);
    assert_true(silent.has_feature[FEATURE_TRIANGLES]);
}

/* A driver that takes one enum of one call for another. */
typedef struct Bug {
    CallId id;
    int index;
    GLenum given, taken;
} Bug;

static bool draw_with_bug(void *user, const Scene *told, Picture *picture) {
    const Bug *bug = user;
    for (size_t i = 0; i < told->call_count; i++) {
        SceneArgument *arguments = told->arguments + told->calls[i].first_argument;
        if (told->calls[i].id == bug->id && arguments[bug->index].value.i == bug->given) {
            arguments[bug->index].value.i = bug->taken;
        }
    }
    draw_on_spangl(told, false, picture);
    return true;
}

static Abilities tried_with_bug(const char *without, Bug bug) {
    Abilities abilities = abilities_saying(NULL, NULL, BASIC_CALLS);
    Problem problem;
    assert_true(abilities_remove(&abilities, without, &problem) &&
                abilities_measure(&abilities, draw_with_bug, &bug, &problem));
    return abilities;
}

static void test_a_bug_is_not_taken_for_a_lack(void **state) {
    (void)state;
    const Bug wrong_mode = {CALL_TEX_ENVI, 2, GL_ADD, GL_REPLACE};
    const Bug no_depth_test = {CALL_ENABLE, 0, GL_DEPTH_TEST, GL_DITHER};
    assert_true(tried_with_bug("", wrong_mode).has_feature[FEATURE_ENV_ADD]);
    assert_true(tried_with_bug("", no_depth_test).has_feature[FEATURE_DEPTH_BUFFER]);
    const Abilities unreadable = tried_with_bug("glReadPixels", no_depth_test);
    assert_false(unreadable.has_feature[FEATURE_DEPTH_BUFFER]);
    assert_true(unreadable.claims_feature[FEATURE_DEPTH_BUFFER]);
}

static void test_a_broken_unit_or_stencil_test_is_still_found(void **state) {
    (void)state;
    Bug bugs[] = {{CALL_BIND_TEXTURE, 1, 2, 1}, {CALL_STENCIL_FUNC, 0, GL_NOTEQUAL, GL_ALWAYS}};
    for (Bug *bug = bugs; bug < bugs + COUNT_OF(bugs); bug++) {
        Abilities found = abilities_saying(NULL, NULL, NULL);
        Problem problem;
        assert_true(abilities_measure(&found, draw_with_bug, bug, &problem));
        assert_true(found.limits[LIMIT_TEXTURE_UNITS] >= 2);
        assert_true(found.has_feature[FEATURE_STENCIL_BUFFER]);
    }
}

static void test_texturing_that_shows_nothing_is_a_broken_promise(void **state) {
    (void)state;
    const Bug never_on = {CALL_ENABLE, 0, GL_TEXTURE_2D, GL_DITHER};
    const Abilities blank = tried_with_bug("", never_on);
    assert_false(blank.has_feature[FEATURE_RGBA_TEXTURES]);
    assert_true(blank.claims_feature[FEATURE_RGBA_TEXTURES]);
    assert_false(tried_with_bug("rgba-textures", never_on).claims_feature[FEATURE_RGBA_TEXTURES]);
    const Abilities rgb_alone = tried_with_bug("", (Bug){CALL_TEX_IMAGE_2D, 2, GL_RGBA, 0});
    assert_false(rgb_alone.has_feature[FEATURE_RGBA_TEXTURES]);
    assert_false(rgb_alone.claims_feature[FEATURE_RGBA_TEXTURES]);
}

static bool draw_with_format_3_alone(void *user, const Scene *told, Picture *picture) {
    for (size_t i = 0; i < told->call_count; i++) {
        const SceneArgument *arguments = scene_arguments(told, i);
        if (told->calls[i].id == CALL_TEX_IMAGE_2D && arguments[2].value.i != 3) {
            return false;
        }
    }
    return draw_with_bug(user, told, picture);
}

static void test_textures_of_opengl_1_0_are_no_broken_promise(void **state) {
    (void)state;
    Abilities old = abilities_saying(NULL, NULL, BASIC_CALLS);
    Problem problem;
    assert_true(abilities_measure(&old, draw_with_format_3_alone, &(Bug){CALL_COUNT}, &problem));
    assert_false(old.has_feature[FEATURE_RGBA_TEXTURES] ||
                 old.claims_feature[FEATURE_RGBA_TEXTURES]);
}

/* As a driver that has the rule of OpenGL 4.2. */
static bool draw_bytes_over_127(void *user, const Scene *told, Picture *picture) {
    (void)user;
    for (size_t i = 0; i < told->call_count; i++) {
        SceneArgument *arguments = told->arguments + told->calls[i].first_argument;
        for (int k = 0; told->calls[i].id == CALL_COLOR3B && k < 3; k++) {
            arguments[k].value.i = lround((double)arguments[k].value.i * 255 / 127);
        }
        told->calls[i].id = told->calls[i].id == CALL_COLOR3B ? CALL_COLOR3UB : told->calls[i].id;
    }
    draw_on_spangl(told, false, picture);
    return true;
}

static void test_signed_bytes_may_follow_the_later_rule_unless_the_version_forbids(void **state) {
    (void)state;
    static const char *const versions[] = {"4.1", "4.2", NULL};
    for (size_t i = 0; i < COUNT_OF(versions); i++) {
        Abilities abilities =
            abilities_saying(versions[i], NULL, "glBegin glEnd glVertex3f glColor3b");
        Problem problem;
        assert_true(abilities_measure(&abilities, draw_bytes_over_127, NULL, &problem));
        assert_int_equal(abilities.has_call[CALL_COLOR3B], i == 0);
    }
    assert_true(
        abilities_tried("glBegin glEnd glVertex3f glColor3b", false).has_call[CALL_COLOR3B]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_version_strings_are_read_with_care),
        cmocka_unit_test(test_a_function_counts_only_if_something_supplies_it),
        cmocka_unit_test(test_a_call_is_fetched_under_the_name_that_was_promised),
        cmocka_unit_test(test_part_of_an_extensions_name_promises_nothing),
        cmocka_unit_test(test_a_variant_that_was_not_promised_stands_for_a_missing_family),
        cmocka_unit_test(test_a_stencil_buffer_that_cannot_count_to_255_is_none),
        cmocka_unit_test(test_names_take_things_out),
        cmocka_unit_test(test_a_wrong_name_is_named),
        cmocka_unit_test(test_trials_find_every_feature_of_a_full_driver),
        cmocka_unit_test(test_trials_find_all_that_a_few_calls_can_reach),
        cmocka_unit_test(test_trials_find_what_an_es_context_has),
        cmocka_unit_test(test_a_trial_fails_without_its_feature),
        cmocka_unit_test(test_a_crash_is_a_lack_and_an_answer_needs_no_trial),
        cmocka_unit_test(test_a_bug_is_not_taken_for_a_lack),
        cmocka_unit_test(test_a_broken_unit_or_stencil_test_is_still_found),
        cmocka_unit_test(test_texturing_that_shows_nothing_is_a_broken_promise),
        cmocka_unit_test(test_textures_of_opengl_1_0_are_no_broken_promise),
        cmocka_unit_test(test_signed_bytes_may_follow_the_later_rule_unless_the_version_forbids),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
