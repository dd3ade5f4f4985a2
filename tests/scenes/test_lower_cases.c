/* Which cases are unsupported, and why. */
#include <fnmatch.h>
#include <stdlib.h>

#include "tests/scenes/ability_sets.h"
#include "tests/scenes/scene_text.h"
#include "tests/support/check.h"
#include "tools/scenes/suite/suite.h"

/* The first row whose pattern fits SCENE/CASE says what the case lacks. */
typedef struct Expected {
    const char *pattern, *feature; /* both are patterns */
} Expected;

static const char *expected_lack(const Expected *rows, const char *name) {
    while (fnmatch(rows->pattern, name, FNM_EXTMATCH) != 0) {
        rows++;
    }
    return rows->feature;
}

/* Of each scene that fits the pattern. */
static void assert_lacks(const Abilities *abilities, const char *scenes, const Expected *rows) {
    size_t checked = 0;
    for (size_t i = 0; i < suite_count(); i++) {
        if (fnmatch(scenes, suite_name(i), FNM_EXTMATCH) != 0) {
            continue;
        }
        Problem problem;
        Scene *scene = suite_record(i, &problem);
        Lowering lowering = lowered(scene, abilities);
        for (size_t k = scene->case_count > 1; k < scene->case_count; k++, checked++) {
            char name[256];
            snprintf(name, sizeof name, "%s/%s", suite_name(i), scene_case_name(scene, k));
            const char *feature = expected_lack(rows, name);
            if (fnmatch(feature, lowering.lacks[k].feature, FNM_EXTMATCH) != 0) {
                fail_msg("%s lacks '%s', not '%s'", name, lowering.lacks[k].feature, feature);
            }
        }
        lowering_free(&lowering);
        scene_destroy(scene);
    }
    assert_true(checked > 0);
}

/* Every case of the suite, with the section of ES 1.1 that leaves its feature out. */
static void test_es_runs_every_case_whose_feature_it_has(void **state) {
    (void)state;
    static const Expected rows[] = {
        /* 4.1.7: one equation, no constant, and each side's own colour only on the other side. */
        {"blend/*subtract/*", "blend-subtract"},
        {"blend/m[ia][nx]/*", "blend-minmax"},
        {"blend/separate/*", "@(blend-*|glBlendFuncSeparate)"},
        {"blend/add/*constant*", "blend-@(constant|square)"},
        {"blend/add/*src_color-*", "blend-square"},
        {"blend/add/*-*dst_color", "blend-square"},
        {"*[/-]fade*", "blend-constant"},
        {"*[/-]darken*", "blend-subtract"},
        /* 3.7.1: five formats, the same inside and out; bytes and three packed types; no border. */
        {"env/*/intensity*", "intensity-textures"},
        {"texture/border-texels/*", "@(border-texels|clamp*)"},
        {"unpack/alignment/*-bgr*", "bgra"},
        {"unpack/alignment/*-alpha-*", "format-conversion"},
        {"unpack/alignment/*-@(red|green|blue)-*", "single-channel-pixels"},
        {"unpack/packed-types/rgba-unsigned_short_4_4_4_4", ""},
        {"unpack/packed-types/*", "@(bgra|packed-pixels|swap-bytes)"},
        {"unpack/wide-types/*", "wide-pixel-types"},
        /* 3.6.1: the alignment is the only storage mode. */
        {"unpack/window/*", "unpack-window"},
        /* 3.7.5: two wrap modes, one target, and no control of levels. */
        {"*/clamp/*", "clamp"},
        {"*/@(clamp-to-border|border-formats)/*", "clamp-to-border"},
        {"*/mirrored-repeat/*", "mirrored-repeat"},
        {"*/mixed-wraps/repeat-clamp_to_edge", ""},
        {"*/mixed-wraps/*", "@(clamp*|mirrored-repeat)"},
        {"texture/1d/*", "1d-textures"},
        {"texture/3d/*", "3d-textures"},
        {"texture/rectangle/*", "rectangle-textures"},
        {"mipmap/controls/*", "?(texture-lod-bias|max-level|lod-control)"},
        {"texture/completeness/*max_level*", "max-level"},
        {"demo/texenv/night_tint", "@(clamp|1d-textures)"},
        /* 3.7.12: a unit sees only its own texture. */
        {"combine/arguments/*", "crossbar"},
        /* 4.1.5: counts saturate. */
        {"stencil/operations/*_wrap", "stencil-wrap"},
        /* 2.7 and 2.12: no generated or fog coordinates, no second colour, and one material. */
        {"transform/texgen/*", "texgen"},
        {"fog/*/coordinate*", "fog-coordinates"},
        {"fog/slope/*", "fog-coordinates"},
        {"shade/color-sum/*", "secondary-color"},
        {"light/materials/two_side", "material-faces"},
        {"light/materials/@(color_material|textured)", "glColorMaterial"},
        {"light/materials/separate_specular", "separate-specular"},
        {"light/materials/local_viewer", "local-viewer"},
        /* 3.5 has no stipple or mode, and chapter 5 no lists. */
        {"edge/stipple/*", "polygon-stipple"},
        {"line/polygon-mode/*", "polygon-mode"},
        {"calls/lists/pushed", ""},
        {"calls/lists/*", "display-lists"},
        /* The generated scenes have much that ES lacks, and this much that it has. */
        {"settings/@(lights|matrices|tests|stencil|clip-planes)/"
         "*-@(to-*|gl*|of-light*|of-texture[01]|between_arrays|*_bit|other_groups)",
         ""},
        {"@(settings|commands|variants)/*", "*"},
        {"*", ""},
    };
    const Abilities es =
        abilities_described("es1.1 GL_OES_texture_npot texture-units=4 clip-planes=6", "");
    assert_lacks(&es, "*", rows);
}

static void test_limits_take_only_the_cases_that_pass_them(void **state) {
    (void)state;
    static const Expected rows[] = {
        {"nearest/repeat/5x7*", "npot-textures"},
        {"blend/bytes-sum/*", "texture-size"},
        {"light/sources/@(second*|*ambient*)", "lights"},
        {"*", ""},
    };
    const Abilities small = abilities_described("1.5", "texture-size=64 lights=7");
    assert_lacks(&small, "@(nearest/repeat|blend/bytes-sum|light/sources)", rows);
}

static void test_a_lacking_subject_takes_every_case(void **state) {
    (void)state;
    static const Expected rows[] = {
        {"test/depth-functions/*", "depth-buffer"},
        {"stencil/*", "stencil-buffer"},
        {"calls/buffer-objects/*", "buffer-objects"},
        {"*", ""},
    };
    const Abilities bare = abilities_described("1.1", "depth-buffer stencil-buffer");
    assert_lacks(&bare, "@(test/depth-functions|stencil/*|calls/*|demo/text|test/scissor)", rows);
}

static void test_set_up_that_no_pixel_needs_costs_nothing(void **state) {
    (void)state;
    static const Expected rows[] = {{"*constant*", "blend-constant"}, {"*", ""}};
    const Abilities plain = abilities_described("1.4", "glBlendColor glBlendEquation glTexEnv");
    assert_lacks(&plain, "blend/add", rows);
}

static Lack lack_of(const char *statements, const Abilities *abilities) {
    Scene *scene = scene_of(statements);
    Lowering lowering = lowered(scene, abilities);
    const Lack lack = lowering.lacks[CASE_REMAINDER];
    lowering_free(&lowering);
    scene_destroy(scene);
    return lack;
}

static void test_a_promised_call_that_is_missing_is_a_claim(void **state) {
    (void)state;
    const char *scissored =
        "glEnable(GL_SCISSOR_TEST); glScissor(0, 0, 1, 1); glRectf(-1, -1, 1, 1);";
    const char *calls = "glEnable glBegin glEnd glVertex2f";
    const Abilities promised = abilities_saying("1.1", NULL, calls);
    const Abilities silent = abilities_saying(NULL, NULL, calls);
    const Abilities removed = abilities_described("1.1", "glScissor");
    assert_string_equal(lack_of(scissored, &promised).feature, "glScissor");
    assert_true(lack_of(scissored, &promised).is_claimed);
    assert_string_equal(lack_of(scissored, &silent).feature, "glScissor");
    assert_false(lack_of(scissored, &silent).is_claimed || lack_of(scissored, &removed).is_claimed);
    assert_string_equal(lack_of("glScissor(0, 0, 1, 1); glRectf(-1, -1, 1, 1);", &promised).feature,
                        "");
}

static void assert_told(const char *statements, const Abilities *abilities, const char *told) {
    Scene *scene = scene_of(statements);
    Lowering lowering = lowered(scene, abilities);
    char *text = text_of(lowering.told);
    assert_string_equal(text, told);
    free(text);
    lowering_free(&lowering);
    scene_destroy(scene);
}

/* Table 2.9: a signed byte c is (2c + 1) / 255, and 1.0 in fixed point is 65536. */
static void test_a_variant_is_used_only_if_it_loses_nothing(void **state) {
    (void)state;
    const Abilities few =
        abilities_saying(NULL, NULL, "glBegin glEnd glVertex2i glColor4ub glFogx glLineWidthx");
    assert_told(
        "glColor3b(25, 76, 127); glColor3f(0.5, 0, 0); glFogi(GL_FOG_MODE, GL_EXP);"
        "glFogf(GL_FOG_END, 1.5); glFogf(GL_FOG_END, 0.1); glLineWidth(2);"
        "glBegin(GL_POINTS); glVertex4d(1, 2, 0, 1); glVertex3i(1, 2, 3); glEnd();",
        &few,
        "glColor4ub(51, 153, 255, 255);\nglFogx(GL_FOG_MODE, 2048);\nglFogx(GL_FOG_END, 98304);\n"
        "glLineWidthx(131072);\nglBegin(GL_POINTS);\nglVertex2i(1, 2);\nglEnd();\n");
}

/* Mesa's ES takes GL_RGBA8 with bytes, and with nothing else. */
static void test_a_size_goes_with_packed_pixels_only_where_they_are_converted(void **state) {
    (void)state;
    const Abilities strict = abilities_described("1.5", "format-conversion");
    assert_told(
        "glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, 1, 1, 0, GL_RGBA, GL_UNSIGNED_SHORT_4_4_4_4, 0);",
        &strict,
        "glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 1, 1, 0, GL_RGBA, GL_UNSIGNED_SHORT_4_4_4_4, "
        "NULL);\n");
}

static void test_a_pop_is_told_as_what_it_changes(void **state) {
    (void)state;
    const Abilities es = abilities_described("es1.1", "");
    assert_told("glDepthFunc(GL_EQUAL); glPushAttrib(GL_DEPTH_BUFFER_BIT); glDepthFunc(GL_NEVER);"
                "glEnable(GL_DEPTH_TEST); glEnable(GL_BLEND); glPopAttrib();",
                &es,
                "glDepthFunc(GL_EQUAL);\nglDepthFunc(GL_NEVER);\nglEnable(GL_DEPTH_TEST);\n"
                "glEnable(GL_BLEND);\nglDisable(GL_DEPTH_TEST);\nglDepthFunc(GL_EQUAL);\n");
}

static void test_calls_for_a_lacking_unit_or_buffer_reach_no_other(void **state) {
    (void)state;
    const Abilities old = abilities_described("1.3", "stencil-buffer");
    assert_told(
        "glActiveTexture(GL_TEXTURE2); glEnable(GL_TEXTURE_2D); glEnable(GL_BLEND);"
        "glBindBuffer(GL_PIXEL_UNPACK_BUFFER, 1); glBufferData(GL_PIXEL_UNPACK_BUFFER, 8, NULL, "
        "GL_STATIC_DRAW);"
        "glActiveTexture(GL_TEXTURE1);"
        "glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 1, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);"
        "glDrawPixels(1, 1, GL_RGBA, GL_UNSIGNED_BYTE, (void *)4);"
        "glClear(GL_STENCIL_BUFFER_BIT); glClear(GL_STENCIL_BUFFER_BIT | GL_COLOR_BUFFER_BIT);",
        &old,
        "glEnable(GL_BLEND);\nglActiveTexture(GL_TEXTURE1);\nglClear(GL_COLOR_BUFFER_BIT);\n");
}

static void test_a_scene_with_no_depth_buffer_does_not_use_the_drivers(void **state) {
    (void)state;
    Abilities abilities = abilities_described("1.5", "");
    abilities.keeps_buffers = true;
    Scene *scene = scene_of("glEnable(GL_DEPTH_TEST); glRectf(-1, -1, 1, 1);");
    scene->target.no_depth_stencil = true;
    Lowering lowering = lowered(scene, &abilities);
    assert_int_equal(lowering.told->call_count, 1);
    assert_false(is_lack(&lowering.lacks[CASE_REMAINDER]));
    lowering_free(&lowering);
    scene_destroy(scene);
}

static void test_a_stage_with_no_controls_is_not_turned_on(void **state) {
    (void)state;
    const Abilities few = abilities_saying(NULL, NULL, "glEnable glRectf");
    assert_told("glEnable(GL_FOG); glEnable(GL_LIGHTING); glEnable(GL_COLOR_LOGIC_OP);"
                "glEnable(GL_DEPTH_TEST); glEnable(GL_CULL_FACE);",
                &few, "glEnable(GL_DEPTH_TEST);\nglEnable(GL_CULL_FACE);\n");
    assert_string_equal(lack_of("glEnable(GL_LIGHTING); glRectf(-1, -1, 1, 1);", &few).feature,
                        "glLight");
}

/* Both textures are incomplete, but the scene meant only the first to be. */
static void test_nothing_is_drawn_with_a_texture_that_lost_its_image(void **state) {
    (void)state;
    const Abilities old = abilities_described("1.5", "");
    assert_told("glEnable(GL_TEXTURE_2D); glRecti(0, 0, 1, 1); glBindTexture(GL_TEXTURE_2D, 1);"
                "glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, 3, 1, 0, GL_RGB, GL_UNSIGNED_BYTE, NULL);"
                "glRecti(0, 0, 2, 2); glBegin(GL_POINTS); glVertex2f(0, 0); glEnd();"
                "glBindTexture(GL_TEXTURE_2D, 0); glRecti(0, 0, 3, 3);",
                &old,
                "glEnable(GL_TEXTURE_2D);\nglRecti(0, 0, 1, 1);\nglBindTexture(GL_TEXTURE_2D, 1);\n"
                "glBindTexture(GL_TEXTURE_2D, 0);\nglRecti(0, 0, 3, 3);\n");
}

static const char NOTED[] = "glColor3f(1, 0, 0); glEnable(GL_CULL_FACE); glCullFace(GL_FRONT);"
                            "glBegin(GL_POINTS); glVertex2f(0, 0); glEnd(); glRectf(-1, -1, 1, 1);";

/* Captures hold this text, so it must mean the same in every release. */
/* ES 1.1, table 3.9. */
static void test_es_is_not_told_to_copy_an_alpha_that_it_lacks(void **state) {
    (void)state;
    Abilities es = abilities_described("es1.1", "");
    Scene *scene = scene_of(
        "glCopyTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, 0, 0, 1, 1, 0);"
        "glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 0, 0, 1, 1);"
        "glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 1, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);"
        "glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 0, 0, 1, 1);"
        "glCopyTexImage2D(GL_TEXTURE_2D, 0, GL_ALPHA, 0, 0, 1, 1, 0);");
    for (int turn = 0; turn < 2; turn++) {
        es.lacks_alpha = turn;
        Lowering lowering = lowered(scene, &es);
        assert_string_equal(lowering.withheld, es.lacks_alpha ? "format-conversion=3-4" : "");
        lowering_free(&lowering);
    }
    scene_destroy(scene);
}

static void test_a_note_is_applied_whatever_the_rules_are(void **state) {
    (void)state;
    Scene *scene = scene_of(NOTED);
    Lowering lowering;
    Problem problem;
    assert_true(scene_lower_again(scene, "!some-day=2:0:1029 dots=0,3-5", &lowering, &problem));
    char *text = text_of(lowering.meant);
    assert_string_equal(
        text,
        "glEnable(GL_CULL_FACE);\nglCullFace(GL_BACK);\nglRectf(-1.0f, -1.0f, 1.0f, 1.0f);\n");
    assert_true(is_lack(&lowering.lacks[CASE_REMAINDER]));
    assert_string_equal(lowering.withheld, "!some-day=2:0:1029 dots=0,3-5");
    free(text);
    lowering_free(&lowering);
    assert_true(scene_lower_again(scene, "!some-day=1", &lowering, &problem));
    assert_string_equal(lowering.lacks[CASE_REMAINDER].feature, "some-day");
    assert_true(lowering.lacks[CASE_REMAINDER].is_claimed);
    lowering_free(&lowering);
    scene_destroy(scene);
}

static void test_a_damaged_note_is_refused(void **state) {
    (void)state;
    static const char *const notes[] = {
        "a",           "a=",
        "=1",          "a=7",
        "a=2-1",       "a=1,",
        "a=1 b=1",     "a<b=1",
        "a=1;",        "a=0:0:1",
        "a=2:1:1",     "a=2:0",
        "a=2:0:70000", "a=99999999999999999999999",
        "a=5",         "a=2:0:1:0:1:0:1:0:1:0:1",
    };
    Scene *scene = scene_of(NOTED);
    for (size_t i = 0; i < COUNT_OF(notes); i++) {
        Lowering lowering;
        Problem problem;
        if (scene_lower_again(scene, notes[i], &lowering, &problem)) {
            fail_msg("accepted: %s", notes[i]);
        }
    }
    scene_destroy(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_es_runs_every_case_whose_feature_it_has),
        cmocka_unit_test(test_limits_take_only_the_cases_that_pass_them),
        cmocka_unit_test(test_a_lacking_subject_takes_every_case),
        cmocka_unit_test(test_set_up_that_no_pixel_needs_costs_nothing),
        cmocka_unit_test(test_a_promised_call_that_is_missing_is_a_claim),
        cmocka_unit_test(test_a_variant_is_used_only_if_it_loses_nothing),
        cmocka_unit_test(test_a_size_goes_with_packed_pixels_only_where_they_are_converted),
        cmocka_unit_test(test_a_pop_is_told_as_what_it_changes),
        cmocka_unit_test(test_calls_for_a_lacking_unit_or_buffer_reach_no_other),
        cmocka_unit_test(test_a_scene_with_no_depth_buffer_does_not_use_the_drivers),
        cmocka_unit_test(test_a_stage_with_no_controls_is_not_turned_on),
        cmocka_unit_test(test_nothing_is_drawn_with_a_texture_that_lost_its_image),
        cmocka_unit_test(test_es_is_not_told_to_copy_an_alpha_that_it_lacks),
        cmocka_unit_test(test_a_note_is_applied_whatever_the_rules_are),
        cmocka_unit_test(test_a_damaged_note_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
