#include <fenv.h>
#include <stdio.h>

#include "gl_subset/entry/absent.h"
#include "gl_subset/entry/dispatch.h"
#include "tests/gl/fixture.h"
#include "tools/scenes/player/invoke.h"

static void assert_state(GLenum name, const GLfloat expected[4]) {
    GLfloat values[16] = {0};
    glGetFloatv(name, values);
    assert_memory_equal(values, expected, 4 * sizeof *values);
}

#define ASSERT_STATE(name, ...) assert_state(name, (const GLfloat[4]){__VA_ARGS__})

static void every_name_and_alias_is_found(void **state) {
    (void)state;
    for (size_t i = 0; i < call_name_count; i++) {
        assert_true(dispatch_find(call_names[i].name) != NULL);
    }
    assert_true(dispatch_find("glActiveTextureARB") == (GlFunction)glActiveTexture);
    assert_true(dispatch_find("glOrthofOES") == (GlFunction)glOrthof);
    assert_true(dispatch_find("glBlendFun") == NULL);
}

static void a_call_that_spangl_lacks_raises_an_error(void **state) {
    (void)state;
    assert_true(dispatch_find("glCreateShader") != NULL);
    assert_int_equal(((intptr_t(*)(void))dispatch_find("glCreateShader"))(), 0);
    assert_int_equal(glGetError(), GL_INVALID_OPERATION);
}

/* Every number is `value`, and every pointer is `pointer`. */
static Argument call_with(CallId id, int64_t value, const void *pointer) {
    Argument arguments[CALL_MAX_PARAMETERS] = {0};
    for (int i = 0; i < call_signatures[id].parameter_count; i++) {
        arguments[i] = call_signatures[id].parameters[i].data ? (Argument){.p = pointer}
                                                              : (Argument){.i = value};
    }
    return call_invoke(id, dispatch_functions[id], arguments);
}

static void with_no_context_every_call_does_nothing(void **state) {
    (void)state;
    for (CallId id = 0; id < CALL_COUNT; id++) {
        assert_int_equal(call_with(id, 1, NULL).i, 0);
    }
}

static void null_pointers_are_harmless_executed_or_compiled(void **state) {
    (void)state;
    for (int round = 0; round < 6; round++) {
        for (CallId id = 0; id < CALL_COUNT; id++) {
            if (round % 2) {
                glNewList(99, GL_COMPILE);
            }
            call_with(id, round / 2 - 1, NULL);
            glEnd();
            glEndList();
            glCallList(99);
        }
    }
    glGetError();
    assert_int_equal(glGetError(), GL_NO_ERROR);
}

/* Section 2.6.3 lists what may stand there. */
static bool belongs_inside_begin(const char *name) {
    static const char *const starts[] = {
        "glVertex",    "glColor",         "glSecondaryColor", "glIndex",        "glNormal",
        "glTexCoord",  "glMultiTexCoord", "glFogCoord",       "glArrayElement", "glEvalCoord",
        "glEvalPoint", "glMaterial",      "glCallList",       "glEdgeFlag",
    };
    bool belongs = strcmp(name, "glEnd") == 0;
    for (size_t i = 0; i < COUNT_OF(starts); i++) {
        belongs |= strncmp(name, starts[i], strlen(starts[i])) == 0;
    }
    return belongs && !strstr(name, "Pointer") && !strstr(name, "Mask") &&
           strcmp(name, "glColorMaterial") != 0;
}

static void only_vertex_calls_may_stand_between_begin_and_end(void **state) {
    (void)state;
    for (CallId id = 0; id < CALL_COUNT; id++) {
        GLdouble data[16] = {0};
        glBegin(GL_POINTS);
        call_with(id, 0, data);
        const bool refused = current_context->error == GL_INVALID_OPERATION;
        if (refused == belongs_inside_begin(call_signatures[id].name)) {
            fail_msg("%s", call_signatures[id].name);
        }
        glEnd();
        glGetError();
    }
}

static void variants_convert_and_fill_in_components(void **state) {
    (void)state;
    glColor3ubv((GLubyte[]){255, 51, 0});
    ASSERT_STATE(GL_CURRENT_COLOR, 1, 0.2f, 0, 1);
    glNormal3s(32767, -32768, 32767);
    ASSERT_STATE(GL_CURRENT_NORMAL, 1, -1, 1);
    glMultiTexCoord1iARB(GL_TEXTURE0, 300);
    ASSERT_STATE(GL_CURRENT_TEXTURE_COORDS, 300, 0, 0, 1);
    glTexCoord3d(0.1, 2, 3);
    ASSERT_STATE(GL_CURRENT_TEXTURE_COORDS, 0.1f, 2, 3, 1);
    glLoadTransposeMatrixd((GLdouble[16]){1, 0, 0, 0, 2, 0, 0, 0, 3, 0, 0, 0, 4});
    ASSERT_STATE(GL_MODELVIEW_MATRIX, 1, 2, 3, 4);
    glPixelStoref(GL_PACK_SWAP_BYTES, 0.25f);
    ASSERT_STATE(GL_PACK_SWAP_BYTES, 1);
}

static void integer_parameters_are_normalized_only_for_colours(void **state) {
    (void)state;
    const GLint given[] = {INT32_MAX, INT32_MIN, INT32_MAX, INT32_MAX};
    GLfloat floats[4];
    GLint ints[4];
    glLightiv(GL_LIGHT1, GL_AMBIENT, given);
    glGetLightfv(GL_LIGHT1, GL_AMBIENT, floats);
    assert_true(floats[0] == 1 && floats[1] == -1);
    glGetLightiv(GL_LIGHT1, GL_AMBIENT, ints);
    assert_memory_equal(ints, given, sizeof given);
    glLightiv(GL_LIGHT1, GL_SPOT_DIRECTION, (GLint[3]){3, -4, 5});
    glGetLightiv(GL_LIGHT1, GL_SPOT_DIRECTION, ints);
    assert_memory_equal(ints, ((GLint[]){3, -4, 5, INT32_MAX}), sizeof ints);
}

static void a_scalar_call_refuses_a_vector_and_a_failed_query_writes_nothing(void **state) {
    (void)state;
    glFogf(GL_FOG_COLOR, 1);
    assert_int_equal(glGetError(), GL_INVALID_ENUM);
    GLint value = 77;
    glGetLightiv(GL_FOG, GL_SPOT_CUTOFF, &value);
    assert_int_equal(glGetError(), GL_INVALID_ENUM);
    assert_int_equal(value, 77);
}

static void the_callers_rounding_changes_nothing_and_is_kept(void **state) {
    (void)state;
    GLfloat matrices[2][16];
    for (int i = 0; i < 2; i++) {
        fesetround(i ? FE_UPWARD : FE_TONEAREST);
        glLoadIdentity();
        glOrtho(0, 3, 0, 7, -1, 10);
        glRotated(33.3, 1, 2, 3);
        assert_int_equal(fegetround(), i ? FE_UPWARD : FE_TONEAREST);
        fesetround(FE_TONEAREST);
        glGetFloatv(GL_MODELVIEW_MATRIX, matrices[i]);
    }
    assert_memory_equal(matrices[0], matrices[1], sizeof *matrices);
}

static void fixed_point_scales_numbers_but_not_enums(void **state) {
    (void)state;
    GLfixed values[4];
    glColor4x(0x8000, 0x10000, 0, 0x4000);
    ASSERT_STATE(GL_CURRENT_COLOR, 0.5f, 1, 0, 0.25f);
    glFogx(GL_FOG_MODE, GL_LINEAR);
    glFogx(GL_FOG_START, -0x18000);
    ASSERT_STATE(GL_FOG_MODE, GL_LINEAR);
    ASSERT_STATE(GL_FOG_START, -1.5f);
    glGetFixedv(GL_FOG_START, &values[0]);
    glGetTexEnvxv(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, &values[1]);
    glGetTexEnvxv(GL_TEXTURE_ENV, GL_RGB_SCALE, &values[2]);
    glGetLightxv(GL_LIGHT0, GL_SPOT_CUTOFF, &values[3]);
    assert_memory_equal(values, ((GLfixed[]){-0x18000, GL_MODULATE, 0x10000, 180 << 16}),
                        sizeof values);
    glClipPlanex(GL_CLIP_PLANE0, (GLfixed[]){1, 2, -3, 0x28000});
    glGetClipPlanex(GL_CLIP_PLANE0, values);
    assert_memory_equal(values, ((GLfixed[]){1, 2, -3, 0x28000}), sizeof values);
    assert_int_equal(glGetError(), GL_NO_ERROR);
}

static char heard[256];

static void hear(const char *call, bool is_absent, const char *text) {
    snprintf(heard, sizeof heard, "%s|%d|%s", call, is_absent, text);
}

static void a_listener_hears_of_errors_and_of_every_absent_call(void **state) {
    (void)state;
    context_error_listener = hear;
    glLineWidth(-1);
    assert_contains(heard, "glLineWidth|0|GL_INVALID_VALUE in glLineWidth: ");
    assert_gl_error(GL_INVALID_VALUE);
    assert_true(dispatch_find("glBindSampler") == NULL);
    assert_true(absent_find_other("glBlendFun") == NULL && absent_find_other("glClear") == NULL);
    absent_find_other("glBindSampler")();
    context_error_listener = NULL;
    assert_contains(heard, "glBindSampler|1|GL_INVALID_OPERATION in glBindSampler: ");
    assert_gl_error(GL_INVALID_OPERATION);
}

/* Sections 3.8.4 and 6.1.2 normalise only the border colour. */
static void an_integer_priority_or_index_offset_keeps_its_value(void **state) {
    (void)state;
    GLint whole = 0;
    GLfloat real = 0;
    glGetTexParameteriv(GL_TEXTURE_2D, GL_TEXTURE_PRIORITY, &whole);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_PRIORITY, 1);
    glGetTexParameterfv(GL_TEXTURE_2D, GL_TEXTURE_PRIORITY, &real);
    assert_true(whole == 1 && real == 1);
    glPixelTransferi(GL_INDEX_OFFSET, 0x1000001);
    assert_int_equal(get_integer(GL_INDEX_OFFSET), 0x1000001);
}

/* Section 2.14.2, and appendix B, corollary 9. */
static void a_scalar_call_with_a_vector_fails_when_it_is_executed(void **state) {
    GLfloat diffuse[4];
    (void)state;
    assert_raises(glMaterialf(GL_FRONT, GL_DIFFUSE, 1), GL_INVALID_ENUM);
    assert_raises(glMateriali(GL_FRONT, GL_DIFFUSE, 1), GL_INVALID_ENUM);
    glNewList(1, GL_COMPILE);
    assert_raises(glMaterialf(GL_FRONT, GL_DIFFUSE, 1), GL_NO_ERROR);
    glEndList();
    assert_raises(glCallList(1), GL_INVALID_ENUM);
    glNewList(1, GL_COMPILE_AND_EXECUTE);
    assert_raises(glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_COLOR, 1), GL_INVALID_ENUM);
    glEndList();
    assert_raises(glCallList(1), GL_INVALID_ENUM);
    glGetMaterialfv(GL_FRONT, GL_DIFFUSE, diffuse);
    assert_true(diffuse[0] == 0.8f);
}

static void an_ext_pointer_call_sets_the_count_of_its_array(void **state) {
    (void)state;
    glTexCoordPointerEXT(2, GL_FLOAT, 0, 5, NULL);
    assert_raises(glTexCoordPointerEXT(3, GL_FLOAT, 0, -1, NULL), GL_INVALID_VALUE);
    assert_int_equal(get_integer(GL_TEXTURE_COORD_ARRAY_COUNT_EXT), 5);
    assert_int_equal(get_integer(GL_TEXTURE_COORD_ARRAY_SIZE), 2);
    glTexCoordPointer(2, GL_FLOAT, 0, NULL);
    assert_int_equal(get_integer(GL_TEXTURE_COORD_ARRAY_COUNT_EXT), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_name_and_alias_is_found),
        cmocka_unit_test(with_no_context_every_call_does_nothing),
        GL_TEST(a_call_that_spangl_lacks_raises_an_error),
        GL_TEST(null_pointers_are_harmless_executed_or_compiled),
        GL_TEST(only_vertex_calls_may_stand_between_begin_and_end),
        GL_TEST(variants_convert_and_fill_in_components),
        GL_TEST(integer_parameters_are_normalized_only_for_colours),
        GL_TEST(a_scalar_call_refuses_a_vector_and_a_failed_query_writes_nothing),
        GL_TEST(the_callers_rounding_changes_nothing_and_is_kept),
        GL_TEST(fixed_point_scales_numbers_but_not_enums),
        GL_TEST(a_listener_hears_of_errors_and_of_every_absent_call),
        GL_TEST(an_integer_priority_or_index_offset_keeps_its_value),
        GL_TEST(a_scalar_call_with_a_vector_fails_when_it_is_executed),
        GL_TEST(an_ext_pointer_call_sets_the_count_of_its_array),
    };
    return cmocka_run_group_tests_name("entry points", tests, NULL, NULL);
}
