/* Copies, framebuffer objects, blits, mipmaps, formats and accumulation, as the judge follows them.
 */
#include <stdio.h>

#include "tests/oracle/trial.h"

#define FILL "glRecti(0, 0, 16, 16);"

/* No two rows or columns are alike, and hardly a value is a whole byte. */
#define RAMPS                                                                                      \
    "glBegin(GL_QUADS); glColor4f(0, 0, 0.3, 1); glVertex2f(0, 0); glColor4f(1, 0, 0.3, 0.5);"     \
    "glVertex2f(16, 0); glColor4f(1, 1, 0.3, 0); glVertex2f(16, 16); glColor4f(0, 1, 0.3, 0.5);"   \
    "glVertex2f(0, 16); glEnd(); glColor3f(1, 1, 1); glRecti(3, 5, 6, 7);"

#define NEAREST                                                                                    \
    "glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);"                           \
    "glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);"

#define SHOW                                                                                       \
    "glBindFramebuffer(GL_FRAMEBUFFER, 0); glDisable(GL_DEPTH_TEST); glEnable(GL_TEXTURE_2D);"     \
    "glColor3f(1, 1, 1);" TEXTURED_QUAD

#define SHOW_LEVEL(n) "glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_BASE_LEVEL, " #n ");" SHOW

#define EMPTY(level, format, size)                                                                 \
    "glTexImage2D(GL_TEXTURE_2D, " #level ", " #format ", " #size ", " #size                       \
    ", 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);"

#define COPY(format) "glCopyTexImage2D(GL_TEXTURE_2D, 0, " #format ", 0, 0, 16, 16, 0);"

#define TEXEL(format, type, ...)                                                                   \
    "glTexImage2D(GL_TEXTURE_2D, 0, " #format ", 1, 1, 0, GL_RGBA, " #type ", {" #__VA_ARGS__ "})" \
    ";"

#define OBJECT "glBindTexture(GL_TEXTURE_2D, 1);" NEAREST "glBindFramebufferEXT(GL_FRAMEBUFFER, 1);"

#define ATTACH(level)                                                                              \
    "glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, 1, " #level ");"

#define RENDERBUFFER(name, format, point)                                                          \
    "glBindRenderbufferEXT(GL_RENDERBUFFER, " #name ");"                                           \
    "glRenderbufferStorage(GL_RENDERBUFFER, " #format ", 16, 16);"                                 \
    "glFramebufferRenderbuffer(GL_FRAMEBUFFER, " #point ", GL_RENDERBUFFER, " #name ");"

#define BLIT(corners, mask, filter)                                                                \
    "glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0); glBlitFramebuffer(" corners                        \
    ", 0, 0, 16, 16, " #mask ", " #filter ");"

#define DRAWN_OBJECT OBJECT EMPTY(0, GL_RGBA8, 16) ATTACH(0) RAMPS

#define READ(format)                                                                               \
    "GLubyte p[1100]; glReadPixels(0, 0, 16, 16, " #format ", GL_UNSIGNED_BYTE, p);"

#define UPLOAD(format, pointer)                                                                    \
    "glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 16, 16, 0, " #format ", GL_UNSIGNED_BYTE, " #pointer  \
    ");"

#define DEEP_OBJECT                                                                                \
    OBJECT EMPTY(0, GL_RGBA8, 16) ATTACH(0)                                                        \
        RENDERBUFFER(1, GL_DEPTH24_STENCIL8,                                                       \
                     GL_DEPTH_STENCIL_ATTACHMENT) "glClear(0x4500); glEnable(GL_DEPTH_TEST);"      \
                                                  "glEnable(GL_STENCIL_TEST);"                     \
                                                  "glStencilOp(GL_KEEP, GL_KEEP, GL_INCR);"        \
                                                  "glRecti(2, 2, 9, 9);"

#define FACE(name) "glCopyTexImage2D(GL_TEXTURE_CUBE_MAP_" #name ", 0, GL_RGB, 0, 0, 1, 1, 0);"
#define FACES                                                                                      \
    FACE(POSITIVE_X)                                                                               \
    FACE(NEGATIVE_X) FACE(POSITIVE_Y) FACE(NEGATIVE_Y) FACE(POSITIVE_Z) FACE(NEGATIVE_Z)

/* Then shows the face along +x. */
#define DRAW_FACE(name)                                                                            \
    "glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_CUBE_MAP_" #name      \
    ", 2, 0);" FILL "glBindFramebuffer(GL_FRAMEBUFFER, 0); glEnable(GL_TEXTURE_CUBE_MAP); "        \
    "glTexCoord3f(1, 0, 0);" FILL

#define BEHIND "glTranslatef(0, 0, 0.5); glColor3f(0, 1, 0);" FILL

static const struct {
    const char *bug, *set_up, *asked, *drawn;
} BUGS[] = {
    {"a copy a row off", RAMPS NEAREST EMPTY(0, GL_RGB, 8),
     "glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 2, 3, 8, 8);" SHOW,
     "glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 2, 4, 8, 8);" SHOW},
    {"a flipped copy", RAMPS NEAREST COPY(GL_RGBA), SHOW,
     "glMatrixMode(GL_TEXTURE); glScalef(1, -1, 1);" SHOW},
    {"a copy that keeps alpha", RAMPS NEAREST, COPY(GL_RGB) SHOW, COPY(GL_RGBA) SHOW},
    {"luminance as intensity", RAMPS NEAREST, COPY(GL_LUMINANCE) SHOW, COPY(GL_INTENSITY) SHOW},
    {"a copy without the transfer modes", RAMPS NEAREST,
     "glPixelTransferf(GL_RED_SCALE, -0.5); glPixelTransferf(GL_RED_BIAS, 0.7);" COPY(GL_RGB) SHOW,
     COPY(GL_RGB) SHOW},
    {"a copy without the maps", RAMPS NEAREST "glPixelMapfv(GL_PIXEL_MAP_G_TO_G, 2, {0.8, 0.1});",
     "glPixelTransferi(GL_MAP_COLOR, 1);" COPY(GL_RGB) SHOW, COPY(GL_RGB) SHOW},
    {"an attachment of the wrong level",
     OBJECT EMPTY(0, GL_RGB, 16) EMPTY(1, GL_RGB, 8) ATTACH(1) "glClear(GL_COLOR_BUFFER_BIT);",
     RAMPS SHOW_LEVEL(1), ATTACH(0) RAMPS SHOW_LEVEL(1)},
    {"an attachment of the wrong face",
     "glBindTexture(GL_TEXTURE_CUBE_MAP, 2); glBindFramebufferEXT(GL_FRAMEBUFFER, 0);"
     "glTexParameteri(GL_TEXTURE_CUBE_MAP, GL_TEXTURE_MIN_FILTER, GL_NEAREST);" FACES
     "glBindFramebufferEXT(GL_FRAMEBUFFER, 1);",
     DRAW_FACE(POSITIVE_X), DRAW_FACE(NEGATIVE_X)},
    {"a depth attachment that is not shared", DEEP_OBJECT,
     "glBindFramebufferEXT(GL_FRAMEBUFFER, 2);" ATTACH(
         0) "glFramebufferRenderbuffer("
            "GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, 1);" BEHIND SHOW,
     "glClear(GL_DEPTH_BUFFER_BIT);" BEHIND SHOW},
    {"an object that shares the window's depths",
     DEEP_OBJECT "glBindFramebuffer(GL_FRAMEBUFFER, 0);", BEHIND,
     "glColorMask(0, 0, 0, 0); glRecti(2, 2, 9, 9); glColorMask(1, 1, 1, 1);" BEHIND},
    {"a blit with the wrong filter", DRAWN_OBJECT,
     BLIT("1, 2, 8, 9", GL_COLOR_BUFFER_BIT, GL_LINEAR),
     BLIT("1, 2, 8, 9", GL_COLOR_BUFFER_BIT, GL_NEAREST)},
    {"a filtered blit", DRAWN_OBJECT, BLIT("1, 2, 8, 9", GL_COLOR_BUFFER_BIT, GL_NEAREST),
     BLIT("1, 2, 8, 9", GL_COLOR_BUFFER_BIT, GL_LINEAR)},
    {"a blit that is not mirrored", DRAWN_OBJECT,
     BLIT("16, 0, 0, 16", GL_COLOR_BUFFER_BIT, GL_NEAREST),
     BLIT("0, 0, 16, 16", GL_COLOR_BUFFER_BIT, GL_NEAREST)},
    {"a blit without depths", DEEP_OBJECT,
     BLIT("0, 0, 16, 16", GL_DEPTH_BUFFER_BIT, GL_NEAREST) BEHIND,
     BLIT("0, 0, 16, 16", 0, GL_NEAREST) BEHIND},
    {"a blit without stencil indices", DEEP_OBJECT "glStencilFunc(GL_EQUAL, 1, 255);",
     BLIT("0, 0, 8, 8", GL_STENCIL_BUFFER_BIT, GL_NEAREST) BEHIND,
     BLIT("0, 0, 8, 8", 0, GL_NEAREST) BEHIND},
    {"stale mipmaps", NEAREST COPY(GL_RGBA) "glGenerateMipmap(GL_TEXTURE_2D);" RAMPS COPY(GL_RGBA),
     "glGenerateMipmap(GL_TEXTURE_2D);" SHOW_LEVEL(2), SHOW_LEVEL(2)},
    {"a level out of turn",
     NEAREST "glTexParameteri(GL_TEXTURE_2D, GL_GENERATE_MIPMAP, 1);" RAMPS COPY(GL_RGBA),
     SHOW_LEVEL(1), SHOW_LEVEL(2)},
    {"a small format of too few bits", NEAREST, TEXEL(GL_RGB5, GL_UNSIGNED_BYTE, 110, 0, 0, 0) SHOW,
     TEXEL(GL_RGB5, GL_UNSIGNED_BYTE, 119, 0, 0, 0) SHOW},
    {"an accumulation that forgets",
     RAMPS "glAccum(GL_LOAD, 0.25);" FILL "glAccum(GL_ACCUM, 0.5); glAccum(GL_MULT, 0.5);",
     "glAccum(GL_ADD, 0.1); glAccum(GL_RETURN, 1.5);", "glAccum(GL_RETURN, 1.5);"},
    {"a read in the wrong order", RAMPS NEAREST, READ(GL_BGRA) UPLOAD(GL_RGBA, p) SHOW,
     READ(GL_RGBA) UPLOAD(GL_RGBA, p) SHOW},
    {"a read a pixel off", RAMPS NEAREST READ(GL_RGBA), UPLOAD(GL_RGBA, p + 4) SHOW,
     UPLOAD(GL_RGBA, p) SHOW},
    {"a stale pixel buffer",
     NEAREST "glBindBuffer(GL_PIXEL_PACK_BUFFER, 1); glBindBuffer(GL_PIXEL_UNPACK_BUFFER, 1);"
             "glBufferData(GL_PIXEL_PACK_BUFFER, 1024, NULL, GL_STREAM_COPY);" RAMPS,
     "glReadPixels(0, 0, 16, 16, GL_RGBA, GL_UNSIGNED_BYTE, 0);" UPLOAD(GL_RGBA, 0) SHOW,
     UPLOAD(GL_RGBA, 0) SHOW},
    {"an evaluator with the wrong domain",
     "glEnable(GL_MAP2_VERTEX_3); glMap2f(GL_MAP2_VERTEX_3, 0, 1, 3, 2, 0, 1, 6, 2,"
     "{1, 1, 0.5, 15, 2, 0.5, 2, 14, 0.5, 13, 13, 0.5});",
     "glMapGrid2f(3, 0, 1, 3, 0, 1); glEvalMesh2(GL_FILL, 0, 3, 0, 3);",
     "glMapGrid2f(3, 0, 0.8, 3, 0, 1); glEvalMesh2(GL_FILL, 0, 3, 0, 3);"},
};

static void a_right_picture_passes_and_a_planted_bug_fails(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(BUGS); i++) {
        if (wrong_pixels(BUGS[i].set_up, BUGS[i].asked, BUGS[i].asked) > 0) {
            fail_msg("a false alarm without %s", BUGS[i].bug);
        }
        if (wrong_pixels(BUGS[i].set_up, BUGS[i].asked, BUGS[i].drawn) == 0) {
            fail_msg("%s passes", BUGS[i].bug);
        }
    }
}

static void a_copy_keeps_the_range_of_its_pixel(void **state) {
    (void)state;
    assert_allowed_red("glColor3f(0.5, 0, 0);" FILL NEAREST COPY(GL_RGB) SHOW, 3, 3, "127..128");
    assert_allowed_red("glColor3ub(77, 0, 0);" FILL NEAREST COPY(GL_RGB) SHOW, 3, 3, "77");
}

static void only_the_texels_that_are_no_bytes_are_inexact(void **state) {
    (void)state;
    const char *calls =
        TWO_TEXELS("10, 20", "GL_NEAREST") "glTexSubImage2D(GL_TEXTURE_2D, 0, 1, 0, 1, 1,"
                                           "GL_LUMINANCE, GL_FLOAT, {0.25});" TEXTURED_QUAD;
    assert_allowed_red(calls, 3, 3, "10");
    assert_allowed_red(calls, 12, 3, "63..64");
}

/* The levels of four bits are 17 apart. */
static void a_small_format_has_any_bits_from_those_that_it_asks_for(void **state) {
    (void)state;
    assert_allowed_red(NEAREST TEXEL(GL_RGBA4, GL_UNSIGNED_BYTE, 110, 0, 0, 0) SHOW, 3, 3,
                       "101..119");
    assert_allowed_red(NEAREST TEXEL(GL_RGBA4, GL_UNSIGNED_BYTE, 255, 0, 0, 0) SHOW, 3, 3, "255");
    assert_allowed_red(NEAREST TEXEL(GL_RGBA4, GL_UNSIGNED_SHORT_4_4_4_4, 0x6000) SHOW, 3, 3,
                       "102");
    assert_allowed_red(OBJECT EMPTY(0, GL_RGBA4, 16) ATTACH(0) "glColor3ub(110, 0, 0);" FILL SHOW,
                       3, 3, "101..119");
}

static void a_mipmap_is_the_mean_within_rounding(void **state) {
    (void)state;
    assert_allowed_red(
        TWO_TEXELS("10, 21", "GL_NEAREST") "glGenerateMipmap(GL_TEXTURE_2D);" SHOW_LEVEL(1), 3, 3,
        "15..16");
    assert_allowed_red(
        TWO_TEXELS("10, 10", "GL_NEAREST") "glGenerateMipmap(GL_TEXTURE_2D);" SHOW_LEVEL(1), 3, 3,
        "10");
}

static void an_object_has_its_own_bits_whatever_the_window_has(void **state) {
    (void)state;
    Scene *scene = trial_scene(OBJECT EMPTY(0, GL_RGBA8, 16) ATTACH(
        0) "glColor4ub(0, 0, 0, 0);" FILL "glEnable(GL_ALPHA_TEST); glAlphaFunc(GL_GREATER, 0.5);"
           "glBindFramebuffer(GL_FRAMEBUFFER, 0); glClearColor(1, 1, 1, 1);"
           "glClear(GL_COLOR_BUFFER_BIT);" SHOW);
    DriverHabits habits = own_habits();
    habits.value[HABIT_COLOR_BITS] = 5650;
    AllowedValues allowed;
    assert_true(judge_one_pixel(scene_drawing(scene), &habits, 3, 3, &allowed));
    assert_int_equal(allowed.count, 1);
    assert_int_equal(allowed.ranges[0].low, UINT32_MAX);
    scene_destroy(scene);
}

/* Each round moves the picture a pixel to the left, and needs a replay of its own. */
static void one_pixel_is_followed_through_any_number_of_copies(void **state) {
    (void)state;
    char calls[4000];
    int size = snprintf(calls, sizeof calls, "%s",
                        "glColor3ub(200, 0, 0); glRecti(12, 0, 13, 16);" NEAREST
                        "glMatrixMode(GL_TEXTURE); glTranslatef(1 / 16.0, 0, 0);"
                        "glNewList(1, GL_COMPILE);" COPY(GL_RGB) SHOW "glEndList();");
    for (int32_t x = 11; x >= 0; x--) {
        size += snprintf(calls + size, sizeof calls - (size_t)size, "glCallList(1);");
        assert_allowed_red(calls, x, 3, "200");
    }
}

#define COLORS_FROM_P                                                                              \
    "glColorPointer(4, GL_UNSIGNED_BYTE, 0, p); glEnableClientState(GL_COLOR_ARRAY);"              \
    "glVertexPointer(2, GL_INT, 0, {0, 0, 16, 0, 0, 16});"                                         \
    "glEnableClientState(GL_VERTEX_ARRAY); glDrawArrays(GL_TRIANGLES, 0, 3);"

static void pixels_that_were_read_as_exact_bytes_serve_as_any_data(void **state) {
    (void)state;
    assert_allowed_red("glColor3ub(77, 0, 0); glRecti(0, 0, 3, 1);" READ(GL_RGBA) COLORS_FROM_P, 3,
                       3, "77");
    assert_allowed_red(
        "glColor3ub(77, 0, 0);" FILL NEAREST READ(GL_RGBA) "glNewList(1, GL_COMPILE);" UPLOAD(
            GL_RGBA,
            p) "glEndList(); glClear(GL_COLOR_BUFFER_BIT);"
               "glReadPixels(0, 0, 16, 16, GL_RGBA, GL_UNSIGNED_BYTE, p); glCallList(1);" SHOW,
        3, 3, "77");
}

static void what_is_undefined_or_not_followed_is_unjudged(void **state) {
    (void)state;
    static const struct {
        const char *calls, *feature;
    } cases[] = {
        {NEAREST EMPTY(0, GL_RGB, 4) SHOW, "never given"},
        {OBJECT EMPTY(0, GL_RGB, 16) ATTACH(0) "glEnable(GL_BLEND); glBlendFunc(GL_SRC_ALPHA, "
                                               "GL_DST_COLOR); glColor4f(1, 0, 0, 0.5);" FILL
                                               "glDisable(GL_BLEND);" SHOW,
         "never given"},
        {OBJECT EMPTY(0, GL_RGB, 16) ATTACH(0) RENDERBUFFER(
             1, GL_DEPTH_COMPONENT16, GL_DEPTH_ATTACHMENT) "glEnable(GL_DEPTH_TEST);" FILL SHOW,
         "never given"},
        {NEAREST TEXEL(GL_COMPRESSED_RGB, GL_UNSIGNED_BYTE, 1, 2, 3, 4) SHOW, "compresses"},
        {NEAREST "glCopyTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, -8, 0, 16, 16, 0);" SHOW, "outside"},
        {"glWindowPos2i(0, 0); glCopyPixels(-20, 0, 16, 16, GL_COLOR);", "outside"},
        {DRAWN_OBJECT "glEnable(GL_TEXTURE_2D);" TEXTURED_QUAD SHOW, "while it is drawn to"},
        {BLIT("1, 1, 9, 9", GL_COLOR_BUFFER_BIT, GL_NEAREST), "its own source"},
        {OBJECT TEXEL(GL_LUMINANCE, GL_UNSIGNED_BYTE, 1, 2, 3, 4) ATTACH(0) FILL SHOW,
         "does not support"},
        {"glAccum(GL_RETURN, 1);", "never set"},
        {FILL "glAccum(GL_LOAD, 1); glAccum(GL_ACCUM, 1); glAccum(GL_RETURN, 0.5);", "past 1"},
        {RAMPS NEAREST READ(GL_RGBA) UPLOAD(GL_RGBA, p + 1) SHOW, "the driver wrote"},
        {READ(GL_RGBA) "glColor3ubv(p);" FILL, "the driver wrote"},
        {RAMPS READ(GL_RGBA) "glPolygonStipple(p);" FILL, "the driver wrote"},
        {RAMPS READ(GL_RGBA) COLORS_FROM_P, "the driver wrote"},
        {RAMPS NEAREST READ(GL_RGBA) "glNewList(1, GL_COMPILE);" UPLOAD(
             GL_RGBA, p) "glEndList(); glCallList(1);" SHOW,
         "the driver wrote"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const AllowedValues allowed = allowed_at(cases[i].calls, 3, 3);
        assert_contains(allowed.unjudged ? allowed.unjudged : cases[i].calls, cases[i].feature);
        assert_int_equal(allowed.count, 0);
    }
}

static void an_unknown_pixel_is_judged_once_it_is_painted_over(void **state) {
    (void)state;
    assert_allowed_red(NEAREST EMPTY(0, GL_RGB, 4) SHOW
                       "glDisable(GL_TEXTURE_2D); glColor3ub(9, 0, 0); glBegin(GL_TRIANGLE_STRIP);"
                       "glVertex2i(16, 0); glVertex2i(0, 0); glVertex2i(16, 16); glVertex2i(0, 16);"
                       "glEnd();",
                       3, 3, "9");
}

/* A copy of the screen often fills only a part of its texture. Here the unknown texel weighs 0.08,
 * which is 20.4 of 255. */
static void an_unknown_texel_of_little_weight_leaves_its_neighbour_judged(void **state) {
    (void)state;
    assert_allowed_red(
        RAMPS "glColor3f(1, 1, 1); glRecti(15, 0, 16, 16);" EMPTY(
            0, GL_RGB,
            32) "glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);"
                "glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 0, 0, 16, 16);"
                "glMatrixMode(GL_TEXTURE); glTranslatef(0.0025, 0, 0); glScalef(0.5, 0.5, 1);" SHOW,
        15, 3, "234..255");
}

static void queries_selection_and_feedback_spoil_nothing(void **state) {
    (void)state;
    assert_allowed_red(
        "GLuint hits[16]; GLfloat tokens[64]; glBeginQuery(GL_SAMPLES_PASSED, 1);"
        "glColor3ub(9, 0, 0);" FILL "glEndQuery(GL_SAMPLES_PASSED);"
        "glColor3ub(99, 0, 0); glSelectBuffer(16, hits); glRenderMode(GL_SELECT);" FILL
        "glFeedbackBuffer(64, GL_2D, tokens); glRenderMode(GL_FEEDBACK);" FILL
        "glRenderMode(GL_RENDER);" READ(GL_RGBA) "glRecti(8, 8, 9, 9);",
        3, 3, "9");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_right_picture_passes_and_a_planted_bug_fails),
        cmocka_unit_test(a_copy_keeps_the_range_of_its_pixel),
        cmocka_unit_test(only_the_texels_that_are_no_bytes_are_inexact),
        cmocka_unit_test(a_small_format_has_any_bits_from_those_that_it_asks_for),
        cmocka_unit_test(a_mipmap_is_the_mean_within_rounding),
        cmocka_unit_test(an_object_has_its_own_bits_whatever_the_window_has),
        cmocka_unit_test(one_pixel_is_followed_through_any_number_of_copies),
        cmocka_unit_test(pixels_that_were_read_as_exact_bytes_serve_as_any_data),
        cmocka_unit_test(what_is_undefined_or_not_followed_is_unjudged),
        cmocka_unit_test(an_unknown_pixel_is_judged_once_it_is_painted_over),
        cmocka_unit_test(an_unknown_texel_of_little_weight_leaves_its_neighbour_judged),
        cmocka_unit_test(queries_selection_and_feedback_spoil_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
