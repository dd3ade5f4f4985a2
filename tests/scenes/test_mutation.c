/* Mutations: which are listed, what they make of a scene, and their words. */
#include <stdlib.h>

#include "tests/scenes/scene_text.h"
#include "tests/support/check.h"
#include "tools/scenes/mutation/apply.h"
#include "tools/scenes/mutation/listing.h"
#include "tools/scenes/mutation/wording.h"
#include "tools/scenes/player/own.h"
#include "tools/scenes/suite/suite.h"

static MutationList list_of(const Scene *scene) {
    MutationList list = {0};
    Problem problem;
    assert_true(mutations_list(scene, &list, &problem));
    return list;
}

static size_t count_with_words(const MutationList *list, const char *start, Mutation *last) {
    size_t count = 0;
    for (size_t i = 0; i < list->count; i++) {
        if (strncmp(mutation_words(&list->items[i]).text, start, strlen(start)) == 0) {
            *last = list->items[i];
            count++;
        }
    }
    return count;
}

/* NULL when the listed mutation with these words is refused. */
static Scene *mutant_of(const char *statements, const char *words) {
    Scene *scene = scene_of(statements);
    const MutationList list = list_of(scene);
    Mutation mutation;
    if (count_with_words(&list, words, &mutation) != 1) {
        fail_msg("not just one is listed as '%s'", words);
    }
    Problem problem;
    Scene *mutant = mutation_apply(scene, &mutation, &problem);
    free(list.items);
    scene_destroy(scene);
    return mutant;
}

static const struct {
    const char *before, *words, *after;
} EXAMPLES[] = {
    {"glDepthMask(0); glClear(0); glDepthMask(1);", "glDepthMask were ignored", "glClear(0);"},
    {"glEnable(GL_FOG); glEnable(GL_BLEND); glEnable(GL_FOG);", "GL_FOG were off",
     "glEnable(GL_BLEND);"},
    {"glEnable(GL_CLIP_PLANE1); glEnable(GL_FOG); glEnable(GL_CLIP_PLANE4);",
     "GL_CLIP_PLANE0 to GL_CLIP_PLANE5 were off", "glEnable(GL_FOG);"},
    {"glEnable(GL_TEXTURE_2D); glActiveTexture(GL_TEXTURE1); glEnable(GL_TEXTURE_2D);",
     "GL_TEXTURE_2D were off on unit 1", "glEnable(GL_TEXTURE_2D); glActiveTexture(GL_TEXTURE1);"},
    {"glDisable(GL_FOG); glDisable(GL_BLEND);", "GL_FOG were always on",
     "glEnable(GL_FOG); glDisable(GL_BLEND);"},
    {"glPushAttrib(1); glDepthMask(0); glPopAttrib();", "no pop restored glDepthMask",
     "glPushAttrib(1); glDepthMask(0); glPopAttrib(); glDepthMask(0);"},
    {"glEnable(GL_FOG); glPushAttrib(1); glDisable(GL_FOG); glPopAttrib();",
     "every pop restored GL_FOG",
     "glEnable(GL_FOG); glPushAttrib(1); glDisable(GL_FOG); glPopAttrib(); glEnable(GL_FOG);"},
    {"glNewList(1, GL_COMPILE); glLineWidth(2); glEndList();", "glLineWidth ran at once",
     "glLineWidth(2); glNewList(1, GL_COMPILE); glEndList();"},
    {"glNewList(1, GL_COMPILE); glLineWidth(2); glEndList();", "glLineWidth also ran while",
     "glLineWidth(2); glNewList(1, GL_COMPILE); glLineWidth(2); glEndList();"},
    {"glNewList(1, GL_COMPILE); glPixelStorei(GL_PACK_SKIP_ROWS, 2); glEndList(); glCallList(1);",
     "glPixelStorei's GL_PACK_SKIP_ROWS were compiled",
     "glNewList(1, GL_COMPILE); glEndList(); glPixelStorei(GL_PACK_SKIP_ROWS, 2); glCallList(1);"},
    {"glLineWidth(2); glNewList(1, GL_COMPILE); glEndList();", "a display list kept glLineWidth",
     "glLineWidth(2); glNewList(1, GL_COMPILE); glLineWidth(2); glEndList();"},
    {"glActiveTexture(GL_TEXTURE1); glBindTexture(GL_TEXTURE_2D, 3);",
     "glBindTexture always went to unit 0",
     "glActiveTexture(GL_TEXTURE1); glActiveTexture(GL_TEXTURE0); glBindTexture(GL_TEXTURE_2D, 3); "
     "glActiveTexture(GL_TEXTURE1);"},
    {"glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_MIN_LOD, 2); glBindTexture(GL_TEXTURE_2D, 3);",
     "all textures shared",
     "glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_MIN_LOD, 2); glBindTexture(GL_TEXTURE_2D, 3); "
     "glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_MIN_LOD, 2);"},
    {"glRasterPos2i(0, 1); glClear(0);", "glRasterPos met the modelview matrix",
     "glRasterPos2i(0, 1); glRasterPos2i(0, 1); glClear(0);"},
    {"glClear(0); glLineWidth(2); glClear(0);", "glLineWidth reached the draw before it",
     "glLineWidth(2); glClear(0); glLineWidth(2); glClear(0);"},
    {"glPixelStorei(GL_PACK_SKIP_ROWS, 2); glClear(0);",
     "glPixelStorei's GL_PACK_SKIP_ROWS were negated", "glClear(0);"},
    {"glBlendFunc(GL_ONE, GL_ONE); glBlendFunc(GL_ZERO, GL_ONE);",
     "the source factor were SRC_ALPHA, not ONE",
     "glBlendFunc(GL_SRC_ALPHA, GL_ONE); glBlendFunc(GL_ZERO, GL_ONE);"},
    {"glBlendFunc(GL_ZERO, GL_ONE);", "the source factor and the destination factor were exchanged",
     "glBlendFunc(GL_ONE, GL_ZERO);"},
    {"glFogi(GL_FOG_MODE, GL_EXP2); glFogfv(GL_FOG_MODE, (GLfloat[]){GL_EXP2});",
     "glFog's GL_FOG_MODE were LINEAR, not EXP2",
     "glFogi(GL_FOG_MODE, GL_LINEAR); glFogfv(GL_FOG_MODE, (GLfloat[]){GL_LINEAR});"},
    {"glColor3ub(1, 2, 3); glColor4fv((GLfloat[]){0, 0.5, 1, 1});",
     "glColor's red and glColor's blue were exchanged",
     "glColor3ub(3, 2, 1); glColor4fv((GLfloat[]){1, 0.5, 0, 1});"},
    {"glColor4ub(1, 2, 3, 4); glColor4f(0, 0, 0, 0.5);", "glColor's alpha were always 1",
     "glColor4ub(1, 2, 3, 255); glColor4f(0, 0, 0, 1);"},
    {"glRotatef(30, 0, 0, 1); glRotated(40, 0, 0, 1);", "glRotated's angle were negated",
     "glRotatef(30, 0, 0, 1); glRotated(-40, 0, 0, 1);"},
    {"glFrontFace(GL_CW); glFrontFace(GL_CCW);", "CW and CCW were exchanged in the front face",
     "glFrontFace(GL_CCW); glFrontFace(GL_CW);"},
    {"glScissor(0, 0, 2, 1);", "glScissor's y counted from the top", "glScissor(0, 3, 2, 1);"},
    {"glNormal3b(-128, 0, 0);", "glNormal's nx were negated", "glNormal3b(127, 0, 0);"},
    {"glLoadMatrixf((GLfloat[16]){1, 2});", "glLoadMatrix transposed",
     "glLoadMatrixf((GLfloat[16]){1, 0, 0, 0, 2});"},
    {"glEnable(GL_LIGHT1); glDisable(GL_LIGHT1);", "glEnable treated GL_LIGHT1 as GL_LIGHT0",
     "glEnable(GL_LIGHT0); glDisable(GL_LIGHT0);"},
    {"glMaterialf(GL_FRONT, GL_SHININESS, 1); glMaterialf(GL_BACK, GL_SHININESS, 2);",
     "glMaterial's GL_BACK followed GL_FRONT",
     "glMaterialf(GL_FRONT, GL_SHININESS, 1); glMaterialf(GL_BACK, GL_SHININESS, 1);"},
    {"glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);", "glClear ignored GL_DEPTH_BUFFER_BIT",
     "glClear(GL_COLOR_BUFFER_BIT);"},
    {"glEnable(GL_DEPTH_TEST);", "the depth function began as LEQUAL",
     "glDepthFunc(GL_LEQUAL); glEnable(GL_DEPTH_TEST);"},
    {"glMatrixMode(GL_TEXTURE); glScalef(2, 2, 2); glMatrixMode(GL_MODELVIEW); glScalef(3, 3, 3);",
     "there were no texture matrix",
     "glMatrixMode(GL_TEXTURE); glMatrixMode(GL_MODELVIEW); glScalef(3, 3, 3);"},
};

static void each_changes_every_call_that_matches_and_no_other(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(EXAMPLES); i++) {
        Scene *expected = scene_of(EXAMPLES[i].after);
        char *text = text_of(expected);
        Scene *mutant = mutant_of(EXAMPLES[i].before, EXAMPLES[i].words);
        assert_non_null(mutant);
        assert_scene_is(mutant, text);
        free(text);
        scene_destroy(expected);
    }
}

/* Sections 4.1.6, 3.8.7 and 3.8.13 have 8 comparisons, 5 wrap modes and 6 texture functions, to
 * which GL_EXT_texture adds its own REPLACE. */
static void siblings_are_the_values_that_the_specification_has(void **state) {
    (void)state;
    Scene *scene = scene_of("glDepthFunc(GL_LESS); glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, "
                            "GL_ADD); glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP);"
                            "glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, 9729);");
    const MutationList list = list_of(scene);
    Mutation last;
    assert_int_equal(count_with_words(&list, "the depth function were ", &last), 8 - 1);
    /* A setting may also be ignored, always or for its value. A number may be ignored, negated, 0
     * or 1. */
    assert_int_equal(count_with_words(&list, "glTexParameter's GL_TEXTURE_WRAP_S were ", &last),
                     5 - 1 + 2);
    assert_int_equal(count_with_words(&list, "glTexEnv's GL_TEXTURE_ENV_MODE were ", &last),
                     7 - 1 + 2);
    assert_int_equal(count_with_words(&list, "glTexParameter's GL_TEXTURE_MAX_LEVEL were ", &last),
                     4);
    free(list.items);
    scene_destroy(scene);
}

static void one_that_would_read_past_an_array_is_refused(void **state) {
    (void)state;
    assert_null(mutant_of("GLubyte texel[] = {1, 2, 3, 4}; glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, "
                          "2, 1, 0, GL_LUMINANCE, GL_UNSIGNED_BYTE, texel);",
                          "glTexImage2D's format were RGBA, not LUMINANCE"));
}

static void draw_mutant(const Scene *scene, const Mutation *mutation) {
    Problem problem;
    Scene *mutant = mutation_apply(scene, mutation, &problem);
    if (mutant) {
        assert_int_equal(mutant->case_count, scene->case_count);
        assert_true(own_driver_draw(mutant, own_driver_blind_backend(), NULL, NULL, &problem));
    }
    scene_destroy(mutant);
}

/* Under the sanitizers this shows that neither probing nor a mutant reads past its data. */
static void those_of_the_suites_scenes_are_in_order_and_have_words(void **state) {
    (void)state;
    enum { EVERY = 50 };
    for (size_t i = 0; i < suite_count(); i++) {
        Problem problem;
        Scene *scene = suite_record(i, &problem);
        const MutationList list = list_of(scene);
        for (size_t k = 1; k < list.count; k++) {
            assert_true(mutation_compare(&list.items[k - 1], &list.items[k]) < 0);
            const Phrase words = mutation_words(&list.items[k]);
            if (strlen(words.text) >= sizeof words - 1) {
                fail_msg("these words are cut short: %s", words.text);
            }
            if ((i + k) % (i < suite_first_count() ? EVERY : 10 * EVERY) == 0) {
                draw_mutant(scene, &list.items[k]);
            }
        }
        free(list.items);
        scene_destroy(scene);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_changes_every_call_that_matches_and_no_other),
        cmocka_unit_test(siblings_are_the_values_that_the_specification_has),
        cmocka_unit_test(one_that_would_read_past_an_array_is_refused),
        cmocka_unit_test(those_of_the_suites_scenes_are_in_order_and_have_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
