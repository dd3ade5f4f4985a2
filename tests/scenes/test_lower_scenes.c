/* Whatever a driver lacks, it is told only what it has, and that draws what is meant. */
#include <stdlib.h>

#include "tests/scenes/ability_sets.h"
#include "tests/support/check.h"
#include "tools/common/basics/random.h"
#include "tools/conform/verdict/scene_drawing.h"
#include "tools/scenes/abilities/needs.h"
#include "tools/scenes/random/random_scene.h"
#include "tools/scenes/scene/fingerprint.h"
#include "tools/scenes/suite/suite.h"
#include "tools/scenes/text/reader.h"

enum { RANDOM_SCENES = 200, MIXED_SCENES = 600, PIECES_PER_SCENE = 24 };

static void assert_told_only_what_it_has(const char *name, const Scene *told,
                                         const Abilities *abilities) {
    for (size_t i = 0; i < told->call_count; i++) {
        const Call call = scene_call(told, i);
        Lack lack = {"the call"};
        if (!abilities->has_call[call.id] || !needs_check_arguments(abilities, &call, &lack)) {
            fail_msg("%s: the driver is told %s, and lacks %s", name, scene_call_name(told, i),
                     lack.feature);
        }
    }
}

static size_t name_cases_not_allowed(const Scene *scene, const Verdict *verdict) {
    bool is_named[SCENE_MAX_CASES + 1] = {0};
    size_t count = 0;
    const int32_t width = scene->target.width;
    for (int32_t i = 0; i < width * scene->target.height; i++) {
        if (verdict->pixels[i].status != PIXEL_ALLOWED) {
            const size_t index = scene_case_at(scene, i % width, i / width);
            if (!is_named[index]) {
                print_error("in the case '%s'\n", scene_case_name(scene, index));
            }
            is_named[index] = true;
            count++;
        }
    }
    return count;
}

/* Rounding may differ where a matrix is said in other calls, and then the judge decides. */
static void assert_is_picture_of(const char *name, const Picture *picture, const Scene *meant) {
    Picture exact = {0};
    draw_on_spangl(meant, false, &exact);
    if (memcmp(exact.pixels, picture->pixels, picture_bytes(picture)) != 0) {
        Judge *judge = judge_create(scene_drawing(meant), &(DriverHabits){0}, NULL);
        Verdict verdict = {0};
        Problem problem;
        assert_non_null(judge);
        assert_true(judge_scene_picture(judge, picture, (Plea){0}, &verdict, &problem));
        if (name_cases_not_allowed(meant, &verdict) > 0) {
            fail_msg("%s: the told scene draws another picture", name);
        }
        verdict_free(&verdict);
        judge_destroy(judge);
    }
    picture_free(&exact);
}

static void assert_same_calls(const Scene *a, const Scene *b) {
    uint64_t first = 0, second = 1;
    assert_true(scene_fingerprint(a, &first) && scene_fingerprint(b, &second));
    assert_int_equal(first, second);
}

static void assert_note_rebuilds(const Scene *scene, const Lowering *lowering) {
    Lowering again;
    Problem problem;
    assert_true(scene_lower_again(scene, lowering->withheld, &again, &problem));
    assert_same_calls(again.meant, lowering->meant);
    assert_memory_equal(again.lacks, lowering->lacks, scene->case_count * sizeof *again.lacks);
    lowering_free(&again);
}

/* Returns how many errors the told scene raises. */
static size_t check_lowering(const char *name, const Scene *scene, const Abilities *abilities,
                             bool checks_note) {
    Lowering lowering = lowered(scene, abilities);
    assert_told_only_what_it_has(name, lowering.told, abilities);
    Picture picture = {0};
    const size_t errors =
        draw_on_spangl(lowering.told, version_is_es(abilities->version), &picture);
    assert_is_picture_of(name, &picture, lowering.meant);
    if (checks_note) {
        assert_note_rebuilds(scene, &lowering);
    }
    picture_free(&picture);
    lowering_free(&lowering);
    return errors;
}

static void check_on_each_driver(size_t count, Scene *(*open)(size_t index, Problem *problem)) {
    const Abilities drivers[] = {
        abilities_described("es1.1", ""),    abilities_described("es1.0", ""),
        abilities_described("1.1", ""),      abilities_tried(BASIC_CALLS, false),
        abilities_tried(ARRAY_CALLS, false),
    };
    for (size_t i = 0; i < count; i++) {
        Problem problem;
        Scene *scene = open(i, &problem);
        assert_non_null(scene);
        const char *name = open == suite_record ? suite_name(i) : "a random scene";
        for (size_t k = 0; k < COUNT_OF(drivers); k++) {
            /* One demo gives glTexEnv a wrong target on purpose, and one scene is all errors. */
            const size_t errors = check_lowering(name, scene, &drivers[k], k == 0);
            if (errors > 0 && strncmp(name, "demo/", 5) != 0 && !strstr(name, "/refused")) {
                fail_msg("%s raises %zu errors as it is told to driver %zu", name, errors, k);
            }
        }
        scene_destroy(scene);
    }
}

static void test_the_suite_lowers_for_each_driver(void **state) {
    (void)state;
    check_on_each_driver(suite_count(), suite_record);
}

static Scene *open_random(size_t index, Problem *problem) {
    return scene_random(3, (int64_t)index * RANDOM_SCENES_PER_RUN, problem);
}

static void test_random_scenes_lower_for_each_driver(void **state) {
    (void)state;
    check_on_each_driver(RANDOM_SCENES, open_random);
}

static void test_a_full_driver_is_told_the_very_same_calls(void **state) {
    (void)state;
    Abilities full = abilities_described("4.6 texture-units=8 texture-size=2048 GL_EXT_abgr "
                                         "GL_3DFX_texture_compression_FXT1 GL_EXT_texture_env_dot3",
                                         "");
    memset(full.has_call, true, sizeof full.has_call);
    full.has_feature[FEATURE_ES_ARRAY_TYPES] = full.has_feature[FEATURE_ARRAY_CAPABILITIES] = true;
    full.has_feature[FEATURE_PALETTED_TEXTURES] = true;
    full.unsupplied = (EnumSet){0}; /* so that it has ES's enums too */
    for (size_t i = 0; i < suite_count(); i++) {
        Problem problem;
        Scene *scene = suite_record(i, &problem);
        Lowering lowering = lowered(scene, &full);
        assert_string_equal(lowering.withheld, "");
        assert_same_calls(lowering.told, scene);
        assert_same_calls(lowering.meant, scene);
        lowering_free(&lowering);
        scene_destroy(scene);
    }
}

/* What the suite and the random scenes do not reach. Each piece may follow any other. */
static const char PRELUDE[] =
    "target(24, 24); glClearColor(0, 0, 0.5, 1); glClear(GL_COLOR_BUFFER_BIT | "
    "GL_DEPTH_BUFFER_BIT);"
    "GLfloat xy[] = {-0.75,-0.75, 0.5,-0.5, 0.75,0.25, 0.25,0.75, -0.5,0.75, -0.875,0, 0,0, 1,-1};"
    "GLint whole[] = {-1,-1, 0,-1, 1,0, 1,1, 0,1, -1,0, 0,0, 1,-1};"
    "GLubyte rgb[] = {255,0,0, 0,255,0, 0,0,255, 255,255,0, 0,255,255, 255,0,255, 51,102,153, "
    "0,0,0};"
    "GLboolean flags[] = {1, 0, 1, 1, 0, 1, 1, 0}; GLuint order[] = {5, 0, 1, 2, 3, 4};"
    "glVertexPointer(2, GL_FLOAT, 0, xy); glColorPointer(3, GL_UNSIGNED_BYTE, 0, rgb);"
    "glTexCoordPointer(2, GL_FLOAT, 0, xy); glEdgeFlagPointer(0, flags);"
    "glEnableClientState(GL_VERTEX_ARRAY);";

#define SIX_VERTICES                                                                               \
    "glVertex2fv(xy); glColor3ub(255, 51, 0); glVertex2fv(xy + 2); glTexCoord1f(0.75);"            \
    "glVertex2fv(xy + 4); glColor3ubv(rgb + 3); glEdgeFlag(0); glVertex2fv(xy + 6); "              \
    "glEdgeFlag(1);"                                                                               \
    "glNormal3f(0.5, 0, 0.5); glVertex2fv(xy + 8); glArrayElement(5); glColor4ub(0, 0, 255, "      \
    "102); glEnd();"

enum { DRAWING_PIECES = 16 }; /* they come first */
static const char *const PIECES[] = {
    "glRectf(-0.5, -0.25, 0.25, 0.5);",
    "glRecti(1, 0, 0, 1);",
    "glBegin(GL_POLYGON);" SIX_VERTICES,
    "glBegin(GL_QUADS);" SIX_VERTICES,
    "glDrawElements(GL_QUAD_STRIP, 6, GL_UNSIGNED_BYTE, {5, 0, 4, 1, 3, 2});",
    "glBegin(GL_TRIANGLE_STRIP);" SIX_VERTICES,
    "glBegin(GL_TRIANGLE_FAN);" SIX_VERTICES,
    "glBegin(GL_LINE_LOOP);" SIX_VERTICES,
    "glBegin(GL_LINE_STRIP); glColor3ub(0, 102, 51);" SIX_VERTICES,
    "glBegin(GL_TRIANGLES); glMaterialfv(GL_FRONT, GL_EMISSION, {1, 0, 0, 1}); glVertex2i(0, 0);"
    "glMaterialfv(GL_FRONT_AND_BACK, GL_EMISSION, {0, 1, 0, 1});" SIX_VERTICES,
    "glBegin(GL_QUADS); glColor3ub(255, 255, 0); glEnd();",
    "glDrawArrays(GL_POLYGON, 1, 5);",
    "glDrawArrays(GL_TRIANGLES, 2, 3);",
    "glDrawElements(GL_QUADS, 4, GL_UNSIGNED_INT, order);",
    "glDrawRangeElements(GL_TRIANGLE_FAN, 0, 7, 4, GL_UNSIGNED_BYTE, {6, 7, 2, 3});",
    "glMultiDrawArrays(GL_TRIANGLE_STRIP, {0, 3}, {3, 4}, 2);",
    "glEnableClientState(GL_COLOR_ARRAY);",
    "glDisableClientState(GL_COLOR_ARRAY);",
    "glEnableClientState(GL_TEXTURE_COORD_ARRAY);",
    "glEnableClientState(GL_EDGE_FLAG_ARRAY);",
    "glVertexPointer(2, GL_INT, 0, whole);",
    "glInterleavedArrays(GL_V2F, 0, xy);",
    "glBindBuffer(GL_ARRAY_BUFFER, 1); glBufferData(GL_ARRAY_BUFFER, sizeof xy, xy, "
    "GL_STREAM_DRAW);"
    "glVertexPointer(2, GL_FLOAT, 0, 0); glDrawArrays(GL_QUADS, 2, 4); "
    "glBindBuffer(GL_ARRAY_BUFFER, 0);",
    "glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, 2);"
    "glBufferData(GL_ELEMENT_ARRAY_BUFFER, 8, (GLushort[]){0, 1, 3, 4}, GL_STATIC_DRAW);"
    "glDrawElements(GL_QUADS, 4, GL_UNSIGNED_SHORT, 0); glDrawElements(GL_TRIANGLES, 3, "
    "GL_UNSIGNED_SHORT, (void *)2);"
    "glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, 0);",
    "glPushClientAttrib(GL_CLIENT_ALL_ATTRIB_BITS); glPixelStorei(GL_UNPACK_ALIGNMENT, 8);"
    "glVertexPointer(2, GL_INT, 0, whole); glDrawArrays(GL_TRIANGLES, 0, 3); glPopClientAttrib();",
    "glColor3ub(204, 153, 51);",
    "glColor4us(0, 65535, 13107, 39321);",
    "glNormal3d(0, 0.5, 0.5);",
    "glShadeModel(GL_FLAT);",
    "glEnable(GL_CULL_FACE);",
    "glEnable(GL_BLEND); glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE, GL_SRC_ALPHA, GL_ONE);",
    "glEnable(GL_SCISSOR_TEST); glScissor(2, 3, 18, 17);",
    "glEnable(GL_LIGHTING); glEnable(GL_LIGHT0); glLightiv(GL_LIGHT0, GL_POSITION, {1, 2, 1, 1});",
    "glEnable(GL_COLOR_MATERIAL);",
    "glMaterialfv(GL_FRONT_AND_BACK, GL_AMBIENT_AND_DIFFUSE, {0.25, 1, 0.5, 1});",
    "glClipPlane(GL_CLIP_PLANE0, {1, 0.5, 0, 0.5}); glEnable(GL_CLIP_PLANE0);",
    "glClipPlane(GL_CLIP_PLANE0, {0, -1, 0, 0.25});",
    "glPixelStorei(GL_UNPACK_ALIGNMENT, 1);",
    "glPixelStorei(GL_UNPACK_ALIGNMENT, 1); glEnable(GL_TEXTURE_2D);"
    "glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);"
    "glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB8, 2, 4, 0, GL_RGB, GL_UNSIGNED_BYTE, rgb);",
    "glEnable(GL_TEXTURE_2D); glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);"
    "glTexImage2D(GL_TEXTURE_2D, 0, 2, 2, 2, 0, GL_RGBA, GL_UNSIGNED_BYTE, rgb + 1);",
    "glTexSubImage2D(GL_TEXTURE_2D, 0, 1, 0, 1, 2, GL_RGBA, GL_UNSIGNED_BYTE, rgb + 8);",
    "glBindTexture(GL_TEXTURE_2D, 5);",
    "glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);",
    "glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, GL_ADD);",
    "glActiveTexture(GL_TEXTURE1); glMultiTexCoord2f(GL_TEXTURE1, 0.25, 0.75);",
    "glActiveTexture(GL_TEXTURE0);",
    "glMatrixMode(GL_TEXTURE);",
    "glMatrixMode(GL_MODELVIEW);",
    "glTranslated(0.25, -0.125, 0);",
    "glRotatef(90, 0, 0, 1);",
    "glScalef(0.5, 1, 1);",
    "glOrtho(-2, 2, -1, 1, 1, -1);",
    "glMultTransposeMatrixf({1,0.5,0,0, 0,1,0,0.25, 0,0,1,0, 0,0,0,1});",
    "glLoadMatrixd({0.5,0,0,0, 0,1,0,0, 0,0,1,0, 0.25,0,0,1});",
    "glLoadIdentity();",
    "glPushMatrix();",
    "glPopMatrix();",
    "glPushAttrib(GL_ALL_ATTRIB_BITS);",
    "glPushAttrib(GL_LIGHTING_BIT | GL_TEXTURE_BIT);",
    "glPushAttrib(GL_ENABLE_BIT | GL_CURRENT_BIT | GL_TRANSFORM_BIT);",
    "glPopAttrib(); glDrawArrays(GL_TRIANGLES, 3, 3);",
    "glPopAttrib(); glRectf(-0.25, -0.75, 0.75, 0);",
    "glNewList(1, GL_COMPILE); glPushMatrix(); glOrtho(-2, 2, -2, 2, -1, 1); glColor3ub(51, 51, "
    "255);"
    "glRectf(0, 0, 1, 1); glPopMatrix(); glShadeModel(GL_FLAT); glEndList();",
    "glNewList(1, GL_COMPILE_AND_EXECUTE); glBegin(GL_QUADS); glColor3ub(0, 51, 0);" SIX_VERTICES
    "glEndList();",
    "glCallList(1);",
};

/* Each is taken out of half the drivers. */
static const char *const REMOVALS[] = {
    "glBegin",
    "glRect",
    "quads,quad-strips",
    "polygons",
    "triangle-strips,triangle-fans,line-strips,line-loops",
    "glPushAttrib",
    "glPushAttrib,glPushClientAttrib",
    "glPushMatrix",
    "glOrtho,glRotate,glScale,glTranslate",
    "array-types,int-indices",
    "sized-formats,numbered-formats,format-conversion",
    "glArrayElement,glDrawRangeElements,glMultiDrawArrays,glInterleavedArrays",
    "glBlendFuncSeparate,glColor3ub,glColor3ubv,glVertex2fv,glLightiv,glTexParameteri",
};

/* And each of these out of one in six. */
static const char *const RARE_REMOVALS[] = {
    "glColor",         "glTexCoord",     "glEdgeFlag",     "glMultMatrix",    "glLoadMatrix",
    "glLoadIdentity",  "glDrawArrays",   "glDrawElements", "glVertexPointer", "glColorPointer",
    "glNormalPointer", "buffer-objects", "display-lists",  "multitexture",    "material-faces",
    "glMaterial",      "glPixelStore",   "glBindTexture",  "glMatrixMode",    "modelview-depth=2",
};

static Scene *parse(const char *text, size_t size) {
    Problem problem;
    Scene *scene = scene_parse(text, size, "mixed.scene", &problem);
    if (!scene) {
        fail_msg("%s", problem.text);
    }
    return scene;
}

static Scene *mix_scene(Random *random, char **text) {
    size_t size;
    FILE *stream = open_memstream(text, &size);
    fputs(PRELUDE, stream);
    for (int i = 0; i < PIECES_PER_SCENE; i++) {
        fprintf(stream, "\n%s", PIECES[random_below(random, COUNT_OF(PIECES))]);
    }
    fclose(stream);
    return parse(*text, size);
}

static Abilities mix_driver(Random *random, char *names, size_t size) {
    FILE *stream = fmemopen(names, size, "w");
    for (size_t i = 0; i < COUNT_OF(REMOVALS) + COUNT_OF(RARE_REMOVALS); i++) {
        const bool is_rare = i >= COUNT_OF(REMOVALS);
        if (random_one_in(random, is_rare ? 6 : 2)) {
            fprintf(stream, "%s ", is_rare ? RARE_REMOVALS[i - COUNT_OF(REMOVALS)] : REMOVALS[i]);
        }
    }
    fclose(stream);
    return abilities_described(random_one_in(random, 4) ? "es1.1" : "1.5", names);
}

static void test_any_mix_of_calls_lowers_for_any_mix_of_lacks(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < MIXED_SCENES; seed++) {
        Random random = {seed};
        char *text;
        char names[1024] = "";
        Scene *scene = mix_scene(&random, &text);
        const Abilities abilities = mix_driver(&random, names, sizeof names);
        char *name;
        assert_true(asprintf(&name, "mix %d, without %s", (int)seed, names) > 0);
        check_lowering(name, scene, &abilities, true);
        free(name);
        free(text);
        scene_destroy(scene);
    }
}

/* Each piece that draws, in a list and out of one. None is clipped, where the cuts may show. */
static void test_cut_polygons_keep_their_edges_and_corners(void **state) {
    (void)state;
    const Abilities abilities = abilities_described(
        "1.5", "quads,quad-strips,polygons,triangle-strips,triangle-fans,glRect");
    for (size_t i = 0; i / 4 < DRAWING_PIECES; i++) {
        const char *mode = i % 2 ? "GL_POINT" : "GL_LINE";
        const char *piece = PIECES[i / 4];
        char *text;
        const int size =
            i / 2 % 2
                ? asprintf(&text,
                           "%s glNewList(1, GL_COMPILE); %s glEndList(); glShadeModel(GL_FLAT);"
                           "glPolygonMode(GL_FRONT_AND_BACK, %s); glCallList(1);",
                           PRELUDE, piece, mode)
                : asprintf(&text,
                           "%s glShadeModel(GL_FLAT); glPolygonMode(GL_FRONT_AND_BACK, %s); %s",
                           PRELUDE, mode, piece);
        Scene *scene = parse(text, (size_t)size);
        check_lowering(text + sizeof PRELUDE, scene, &abilities, false);
        scene_destroy(scene);
        free(text);
    }
}

static void test_a_block_in_an_incomplete_framebuffer_lowers(void **state) {
    (void)state;
    static const char text[] = "target(4, 4); glBindFramebufferEXT(GL_FRAMEBUFFER, 1);"
                               "glBegin(GL_POINTS); glVertex2f(0, 0); glEnd();"
                               "glBindFramebufferEXT(GL_FRAMEBUFFER, 0); glRectf(0, 0, 1, 1);";
    const Abilities abilities = abilities_described("es1.1+GL_OES_framebuffer_object", "");
    Scene *scene = parse(text, sizeof text - 1);
    check_lowering(text, scene, &abilities, true);
    scene_destroy(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_suite_lowers_for_each_driver),
        cmocka_unit_test(test_random_scenes_lower_for_each_driver),
        cmocka_unit_test(test_a_full_driver_is_told_the_very_same_calls),
        cmocka_unit_test(test_any_mix_of_calls_lowers_for_any_mix_of_lacks),
        cmocka_unit_test(test_cut_polygons_keep_their_edges_and_corners),
        cmocka_unit_test(test_a_block_in_an_incomplete_framebuffer_lowers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
