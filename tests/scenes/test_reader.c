#include <png.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "tests/scenes/scene_text.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"
#include "tools/common/picture/png_file.h"
#include "tools/scenes/scene/fingerprint.h"
#include "tools/scenes/text/reader.h"

/* The C compiler gives the expected value. */
#define ASSERT_EVALUATES(expression) assert_evaluates(#expression, (double)(expression))

static void assert_evaluates(const char *expression, double expected) {
    char text[256];
    snprintf(text, sizeof text, "glClearDepth(%s);", expression);
    Scene *scene = scene_of(text);
    if (scene_arguments(scene, 0)->value.d != expected) {
        fail_msg("%s is %a, not %a", expression, scene_arguments(scene, 0)->value.d, expected);
    }
    scene_destroy(scene);
}

static void expressions_have_their_values_in_c(void **state) {
    (void)state;
    ASSERT_EVALUATES(1 + 2 * 3 - 4 % 3);
    assert_evaluates("-7 / 2", -3);
    ASSERT_EVALUATES(1.0f / 3);
    ASSERT_EVALUATES(1.0 / 3);
    ASSERT_EVALUATES(0.1f + 0.2);
    ASSERT_EVALUATES(.5e-3 + 1.E+2 + 0x1.8p1);
    ASSERT_EVALUATES(010 + 0x1E + 'A' + 7UL);
    ASSERT_EVALUATES(~0u >> 4);
    ASSERT_EVALUATES(1 << 4 | (6 & 3) | (9 ^ 1));
    ASSERT_EVALUATES((float)((int)-2.9 + (GLubyte)300) / 4);
    ASSERT_EVALUATES(sizeof(GLfloat) * 3 + sizeof(unsigned short));
    ASSERT_EVALUATES(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    ASSERT_EVALUATES(GL_TEXTURE0_ARB + 2);
    ASSERT_EVALUATES(~0xff000000 + 1.5L);
    assert_evaluates("-2 / 2u", INT32_MAX);
    ASSERT_EVALUATES(-8 >> 1u);
    ASSERT_EVALUATES((signed char)200 + (unsigned short int)-1 + (long)7 + (int16_t)40000 + true);
    ASSERT_EVALUATES(sizeof(GLfloat[2][3]));
}

static void arrays_are_declared_and_indexed_as_in_c(void **state) {
    (void)state;
    assert_scene_is(scene_of("static const GLshort a[][3] = {{1, 2}, 4, 5, 6, 7,}, n = sizeof a;\n"
                             "glVertex3sv(a[0]); glVertex2s(a[1][2], n); glVertex2sv(&a[2][0]);"),
                    "static const GLshort data0[9] = {\n    1, 2, 0, 4, 5, 6, 7, 0, 0,\n};\n"
                    "glVertex3sv((const GLshort[]){1, 2, 0, 4, 5, 6, 7, 0, 0});\n"
                    "glVertex2s(6, 18);\nglVertex2sv(data0 + 6);\n");
}

static void bare_braces_take_their_type_from_the_call(void **state) {
    (void)state;
    assert_scene_is(scene_of("glColor3fv({1, 0.5, 0}); glCallLists(2, GL_SHORT, {-1, 2});"),
                    "glColor3fv((const GLfloat[]){1.0f, 0.5f, 0.0f});\n"
                    "glCallLists(2, GL_SHORT, (const GLshort[]){-1, 2});\n");
    assert_refused("glBufferData(GL_ARRAY_BUFFER, 4, {1}, GL_STATIC_DRAW);", "need a type");
}

static void generated_names_differ_and_need_no_driver(void **state) {
    (void)state;
    Scene *scene =
        scene_of("GLuint t[2], f; glGenTextures(2, t); glGenFramebuffers(1, &f);\n"
                 "GLuint l = glGenLists(2); glCallList(l + 1);\n"
                 "glBindTexture(GL_TEXTURE_2D, t[1]); glBindFramebuffer(GL_FRAMEBUFFER, f);");
    assert_scene_is(scene, "glCallList(0x186a5);\nglBindTexture(GL_TEXTURE_2D, 0x186a2);\n"
                           "glBindFramebufferEXT(GL_FRAMEBUFFER, 0x186a3);\n");
}

static void written_text_reads_back_as_it_was(void **state) {
    (void)state;
    const char *text = "static const GLfloat data0[4] = {\n    -NAN, -0.0f, 1e+30f, NAN,\n};\n"
                       "static const GLubyte data1[99] = {\n    [96] = 0, 0, 1,\n};\n"
                       "glColorPointer(3, GL_UNSIGNED_BYTE, 0, data1);\nglLineWidth(0.1f);\n"
                       "glVertexPointer(2, GL_FLOAT, 0, (GLubyte *)data0 + 2);\n"
                       "glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | 0x1);\n"
                       "glTranslated(0.1, 0.30000000000000004, -INFINITY);\n"
                       "glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP);\n"
                       "glBlendFunc(GL_ONE, GL_DST_COLOR);\nglDepthMask(GL_FALSE);\n"
                       "glColor3i(-2147483648, 2147483647, 0);\nglBegin(GL_POINTS);\nglEnd();\n";
    assert_scene_is(scene_of(text), text);
}

static void files_as_editors_save_them_read_the_same(void **state) {
    (void)state;
    static const char *const texts[] = {
        "\xef\xbb\xbftarget(2, 3);\r\n// caf\xc3\xa9\r\nglColor3f(1, 0, 0.5f);\r\n",
        "target(2, 3);\r// old line ends\rglColor3f(1, 0, 0.5f);\r",
        "\ttarget (2,3,) ;\n/* caf\xe9 */\n\tglColor3f(1,\302\2400, .5F,);;",
    };
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        Problem problem;
        Scene *scene = scene_read(scratch_write("sc\xc3\xa8ne.scene", texts[i]).text, &problem);
        assert_true(scene && scene->target.height == 3 && scene->calls[0].line == 3);
        assert_scene_is(scene, "glColor3f(1.0f, 0.0f, 0.5f);\n");
    }
}

static void a_mistake_has_its_line_column_and_cause(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"glFlush()\nglFlush();", "a.scene:2:10: expected ';'"},
        {"/* \xc3\xa9 */ glBlendFunk(1);", ":2:9: 'glBlendFunk' is not a call"},
        {"glEnable(GL_BLENT);", ":2:10: 'GL_BLENT' is not an enum"},
        {"glColor3f(1, 0);", ":2:15: too few arguments for glColor3f(red, green, blue)"},
        {"glLineWidth(0,5);", ":2:15: too many arguments"},
        {"glColor3ub(256, 0, 0);", ":2:12: 256 does not fit in GLubyte"},
        {"glVertex2i(0, 1.5);", ":2:15: 1.5 is not a whole number"},
        {"glVertex2i(1 / 0, 0);", ":2:14: division by zero"},
        {"glVertex2f(1.2.3, 0);", ":2:12: '1.2.3' is not a number"},
        {"\n  /* open", ":3:3: this comment has no end"},
        {"#include <GL/gl.h>", ":2:1: scenes have no preprocessor"},
        {"int a[2] = {1, 2, 3};", ":2:19: there are more values"},
        {"int a[2]; glVertex2i(a[2], 0);", ":2:23: the index is outside"},
        {"int a[2]; a = 1;", ":2:11: only a number or one element"},
        {"int a[2]; glVertexPointer(2, GL_INT, 0, a); a[0] = 1;",
         ":2:45: this array cannot change"},
        {"int a[] = {1, 2, [0] = 3};", ":2:18: the indices must rise"},
        {"int a[2] = {[2] = 3};", "there are more values"},
        {"{ int a; } glVertex2i(a, 0);", ":2:23: 'a' is not declared"},
        {"{ glFlush();", ":2:13: expected '}'"},
        {"}", ":2:1: expected a GL call"},
        {"for (;;) {}", ":2:1: scenes have no 'for'"},
        {"glLineWidth(sqrt(2));", ":2:13: a scene cannot use what 'sqrt' gives"},
        {"glLineWidth(\xe2\x88\x92"
         "1);",
         ":2:13: this is a typographic"},
        {"double c[3]; glColor3fv(c);", "GLdouble, not GLfloat"},
        {"gluLookAt(0, 0, 0, 0, 1, 0, 0, 1, 0);", ":2:1: gluLookAt: the eye"},
        {"int a; int a;", ":2:12: 'a' is declared twice"},
        {"int v[4]; glGetIntegerv(GL_VIEWPORT, v);", ":2:11: glGetIntegerv: a scene cannot use"},
        {"glBegin(GL_QUADS);", ":2:19: the scene ends without glEnd"},
        {"glVertex2f(1, ", ":2:14: expected a value, not the end of the file"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_refused(cases[i][0], cases[i][1]);
    }
}

static void assert_file_refused(const char *text, size_t size, const char *part) {
    Problem problem;
    assert_null(scene_parse(text, size, "a.scene", &problem));
    assert_contains(problem.text, part);
}

static void input_past_a_limit_is_refused(void **state) {
    (void)state;
    char nested[1024] = "glClearDepth(";
    memset(nested + strlen(nested), '(', 500);
    assert_refused(nested, "nested more than 100 deep");
    assert_refused("GLfloat a[1 << 20][1 << 20];", "limit of 1536 MiB");
    assert_refused("glBindBuffer(GL_ARRAY_BUFFER, 1);\n"
                   "glBufferData(GL_ARRAY_BUFFER, 3000000000, NULL, GL_STATIC_DRAW);",
                   "limit of 1536 MiB");
    assert_file_refused("target(16385, 1);", 17, "1:1: the target is 16385 by 1");
    assert_file_refused("int n = 16385; target(1, n);", 28, "1:16: the target is 1 by 16385");
    assert_file_refused("\x89PNG", 4, "this is a PNG file");
    assert_file_refused("", 0, "1:1: expected the size first");
    assert_file_refused("\xff\xfet\0a\0", 6, "UTF-16");
    Problem problem;
    assert_null(scene_read("/dev/zero", &problem));
    assert_contains(problem.text, "limit of 256 MiB");
}

static void a_png_file_is_laid_out_as_the_call_reads_it(void **state) {
    (void)state;
    uint8_t top_then_bottom[] = {1, 2, 3, 4, 5, 6, 7, 8};
    Problem problem;
    assert_true(png_save(scratch_path("\xc3\xa9.png").text,
                         &(Picture){1, 2, .pixels = top_then_bottom}, PNG_FAST, &problem));
    assert_scene_is(scene_of("glDrawPixels(1, 2, GL_BGR, GL_UNSIGNED_BYTE, \"\xc3\xa9.png\");"),
                    "glDrawPixels(1, 2, GL_BGR, GL_UNSIGNED_BYTE, "
                    "(const GLubyte[]){7, 6, 5, 0, 3, 2, 1, 0});\n");
    assert_refused("glDrawPixels(2, 1, GL_RGB, GL_UNSIGNED_BYTE, \"\xc3\xa9.png\");",
                   "is 1 by 2 pixels, but the call reads 2 by 1");
    assert_refused("glDrawPixels(1, 2, GL_RGB, GL_FLOAT, \"\xc3\xa9.png\");", "GL_UNSIGNED_BYTE");
    assert_refused("glDrawPixels(1, 2, GL_RGB, GL_UNSIGNED_BYTE, \"b.png\");", "No such file");
}

static void an_array_takes_its_bytes_from_a_data_file(void **state) {
    (void)state;
    scratch_write("raw.bin", "\x01\x02\x03\x04\x05");
    assert_scene_is(scene_of("GLshort v[2] = data(\"raw.bin\", 1), w[1][2] = data(\"raw.bin\");"
                             "glVertex2sv(v); glVertex2sv(w[0]);"),
                    "glVertex2sv((const GLshort[]){770, 1284});\n"
                    "glVertex2sv((const GLshort[]){513, 1027});\n");
    assert_refused("GLshort v[2] = data(\"raw.bin\", 2);", "does not have 4 bytes from offset 2");
    assert_refused("GLshort v[2] = data(\"raw.bin\", -1);", "from offset -1");
    assert_refused("GLshort v[] = data(\"raw.bin\");", "needs a length");
    assert_refused("void *v[1] = data(\"raw.bin\");", "pointers cannot");
    assert_refused("GLshort v[2] = data(\"none.bin\");", "No such file");
    assert_refused("GLshort v[2] = data(\"/dev/zero\");", "not a regular file");
}

/* FNV-1a of "a" is 0xaf63dc4c8601ec8c, and the checksum is one half XOR the other. */
static void a_data_file_that_has_changed_is_refused(void **state) {
    (void)state;
    scratch_write("raw.bin", "ab");
    assert_scene_is(scene_of("GLubyte v[1] = data(\"raw.bin\", 0, 0xaf63dc4c ^ 0x8601ec8c);"
                             "glIndexub(v[0]);"),
                    "glIndexub(97);\n");
    assert_refused("GLubyte v[1] = data(\"raw.bin\", 1, 0xaf63dc4c ^ 0x8601ec8c);", "has changed");
}

static void a_data_file_lies_in_the_scenes_folder(void **state) {
    (void)state;
    static const char *const names[] = {"/proc/self/exe", "../../../../../../../proc/self/exe",
                                        "link.bin"};
    assert_int_equal(symlink(names[0], scratch_path("link.bin").text), 0);
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        char text[128];
        snprintf(text, sizeof text, "GLubyte v[1] = data(\"%s\");", names[i]);
        assert_refused(text, "must lie in the scene's folder");
    }
}

static void a_block_has_its_own_variables(void **state) {
    (void)state;
    assert_scene_is(
        scene_of("int a = 1; glBegin(GL_POINTS); { int a = 2, b = 3; glVertex2i(a, b); }"
                 "{ int b = 4; glVertex2i(a, b); } glEnd();"),
        "glBegin(GL_POINTS);\nglVertex2i(2, 3);\nglVertex2i(1, 4);\nglEnd();\n");
}

static void an_assignment_leaves_earlier_calls_alone(void **state) {
    (void)state;
    assert_scene_is(
        scene_of("int v[2] = {1, 2}; glVertex2iv(v); v[0] = v[1] + 1; v[1] = 9; glVertex2iv(v);"
                 "GLuint t; glGenTextures(1, &t); glDeleteTextures(1, &t); glGenTextures(1, &t);"
                 "glCallList(t); t = glGenLists(1); glCallList(t);"),
        "glVertex2iv((const GLint[]){1, 2});\nglVertex2iv((const GLint[]){3, 9});\n"
        "glDeleteTextures(1, (const GLuint[]){0x186a1});\n"
        "glCallList(0x186a2);\nglCallList(0x186a3);\n");
}

/* From +x towards the origin with z up, the viewer's right is +y. */
static void glu_cameras_become_gl_calls(void **state) {
    (void)state;
    assert_scene_is(scene_of("gluOrtho2D(1, 2, 3, 4);"),
                    "glOrtho(1.0, 2.0, 3.0, 4.0, -1.0, 1.0);\n");
    Scene *scene = scene_of("gluPerspective(90, 2, 3, 50); gluLookAt(5, 0, 0, 0, 0, 0, 1, 0, 2);");
    const float frustum[] = {-6, 6, -3, 3, 3, 50};
    const float columns[] = {0, 0, 1, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 1};
    for (size_t i = 0; i < COUNT_OF(frustum); i++) {
        assert_true((float)scene_arguments(scene, 0)[i].value.d == frustum[i]);
    }
    for (size_t i = 0; i < COUNT_OF(columns); i++) {
        assert_true(((const double *)scene_bytes(*scene_arguments(scene, 1)))[i] == columns[i]);
    }
    assert_true(scene_arguments(scene, 2)->value.d == -5);
    scene_destroy(scene);
}

static void a_png_file_without_alpha_gives_its_grey_to_an_alpha_texture(void **state) {
    (void)state;
    png_image grey = {.version = PNG_IMAGE_VERSION, .width = 2, .height = 1};
    assert_true(png_image_write_to_file(&grey, scratch_path("grey.png").text, 0,
                                        (uint8_t[]){7, 200}, 0, NULL));
    assert_scene_is(scene_of("glDrawPixels(2, 1, GL_ALPHA, GL_UNSIGNED_BYTE, \"grey.png\");"),
                    "glDrawPixels(2, 1, GL_ALPHA, GL_UNSIGNED_BYTE, "
                    "(const GLubyte[]){7, 200, 0, 0});\n");
}

/* Users' captures hold such hashes, so this value may never change. A separate program worked it
 * out from the bytes that docs/reference/drivers.md lists. */
static void a_scene_keeps_its_hash_in_every_release(void **state) {
    (void)state;
    Scene *scene =
        scene_of("glActiveTextureARB(GL_TEXTURE1); GLuint f; glGenFramebuffers(1, &f);"
                 "glBindFramebuffer(GL_FRAMEBUFFER, f); glColor3b(-1, 2, 3); glLineWidth(1.5f);"
                 "glClearDepth(0.25); GLshort unused[] = {9}, v[] = {1, 2, 3};"
                 "glVertex2sv(v + 1); glNormalPointer(GL_FLOAT, 0, NULL);");
    uint64_t hash;
    assert_true(scene_fingerprint(scene, &hash));
    assert_int_equal(hash, UINT64_C(0x7654ac93e0793939));
    scene_destroy(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(expressions_have_their_values_in_c),
        cmocka_unit_test(arrays_are_declared_and_indexed_as_in_c),
        cmocka_unit_test(bare_braces_take_their_type_from_the_call),
        cmocka_unit_test(generated_names_differ_and_need_no_driver),
        cmocka_unit_test(written_text_reads_back_as_it_was),
        cmocka_unit_test(files_as_editors_save_them_read_the_same),
        cmocka_unit_test(a_mistake_has_its_line_column_and_cause),
        cmocka_unit_test(input_past_a_limit_is_refused),
        cmocka_unit_test(a_png_file_is_laid_out_as_the_call_reads_it),
        cmocka_unit_test(an_array_takes_its_bytes_from_a_data_file),
        cmocka_unit_test(a_data_file_that_has_changed_is_refused),
        cmocka_unit_test(a_data_file_lies_in_the_scenes_folder),
        cmocka_unit_test(a_block_has_its_own_variables),
        cmocka_unit_test(an_assignment_leaves_earlier_calls_alone),
        cmocka_unit_test(glu_cameras_become_gl_calls),
        cmocka_unit_test(a_png_file_without_alpha_gives_its_grey_to_an_alpha_texture),
        cmocka_unit_test(a_scene_keeps_its_hash_in_every_release),
    };
    return cmocka_run_group_tests_name("scene reader", tests, NULL, NULL);
}
