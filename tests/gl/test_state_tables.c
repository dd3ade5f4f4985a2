/* Queries, initial values and attribute groups, against the state tables. */
#include "tests/gl/state_tables.h"

static void change_vertex_state(void) {
    glBindBuffer(GL_ARRAY_BUFFER, 1);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, 1);
    glVertexPointer(2, GL_INT, 8, NULL);
    glNormalPointer(GL_INT, 8, NULL);
    glFogCoordPointer(GL_DOUBLE, 8, NULL);
    glColorPointer(3, GL_INT, 8, NULL);
    glSecondaryColorPointer(3, GL_INT, 8, NULL);
    glIndexPointer(GL_INT, 8, NULL);
    glTexCoordPointer(2, GL_INT, 8, NULL);
    glEdgeFlagPointer(8, NULL);
    glColor3f(0, 1, 0);
    glSecondaryColor3f(0, 1, 0);
    glIndexi(4);
    glMultiTexCoord1f(GL_TEXTURE1, 5);
    glTexCoord1f(5);
    glNormal3f(1, 0, 0);
    glFogCoordf(2);
    glEdgeFlag(GL_FALSE);
    glRasterPos3f(0, 0, -0.5f);
    glRasterPos2f(9, 9);
    glViewport(1, 2, 3, 4);
    glDepthRange(1, 0);
    glClipPlane(GL_CLIP_PLANE5, (const GLdouble[4]){1});
    glPushMatrix();
    glScalef(2, 2, 2);
    glMatrixMode(GL_TEXTURE);
    glShadeModel(GL_FLAT);
    glColorMaterial(GL_FRONT, GL_EMISSION);
    glMapGrid1f(8, 2, 3);
    glMapGrid2f(8, 2, 3, 8, 2, 3);
}

static void change_fragment_state(void) {
    glPointSize(5);
    glLineWidth(5);
    glLineStipple(2, 3);
    glCullFace(GL_FRONT);
    glFrontFace(GL_CW);
    glPolygonMode(GL_BACK, GL_LINE);
    glPolygonOffset(1, 2);
    glSampleCoverage(0, GL_TRUE);
    glScissor(5, 6, 7, 8);
    glStencilFunc(GL_LESS, 1, 2);
    glStencilOp(GL_INCR, GL_INCR, GL_INCR);
    glStencilMask(3);
    glDepthFunc(GL_EQUAL);
    glDepthMask(GL_FALSE);
    glAlphaFunc(GL_LESS, 1);
    glBlendFunc(GL_DST_ALPHA, GL_DST_ALPHA);
    glBlendEquation(GL_MAX);
    glBlendColor(0, 0, 0, 1);
    glLogicOp(GL_XOR);
    glIndexMask(3);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_FALSE);
    glClearColor(0, 0, 0, 1);
    glClearIndex(1);
    glClearDepth(0);
    glClearStencil(1);
    glClearAccum(0, 0, 0, 1);
    glDrawBuffer(GL_NONE);
    glReadBuffer(GL_LEFT);
    glPixelZoom(2, 2);
    glPixelMapfv(GL_PIXEL_MAP_R_TO_R, 2, (const GLfloat[2]){0});
    glBindRenderbufferEXT(GL_RENDERBUFFER, 1);
    glListBase(1);
}

static void read_variable(const StateRow *variable, GLfloat values[MAX_QUERY_VALUES]) {
    memset(values, 0, MAX_QUERY_VALUES * sizeof *values);
    if (variable->get) {
        variable->get(variable->target, variable->name, values);
    } else {
        glGetFloatv(variable->name, values);
    }
}

static bool is_initial(const StateRow *variable) {
    GLfloat values[MAX_QUERY_VALUES];
    read_variable(variable, values);
    return values[0] == variable->initial[0] && values[1] == variable->initial[1] &&
           values[2] == variable->initial[2] && values[3] == variable->initial[3];
}

/* Of the calls that take a name and values, some other than the variable's refuse it. */
static void try_to_set(const StateRow *variable, GLfloat value) {
    const GLfloat values[] = {value, value, value, value};
    if (variable->get) {
        glMaterialfv(variable->target, variable->name, values);
        glLightfv(variable->target, variable->name, values);
        glTexParameterfv(variable->target, variable->name, values);
        glTexEnvfv(variable->target, variable->name, values);
        glTexGenfv(variable->target, variable->name, values);
    } else {
        glFogfv(variable->name, values);
        glLightModelfv(variable->name, values);
        glPointParameterfv(variable->name, values);
        glPixelStoref(variable->name, value);
        glPixelTransferf(variable->name, value);
        glHint(variable->name, GL_NICEST);
    }
}

static void change_named_state(void) {
    static const GLfloat values[] = {
        2,
        1,
        0.5f,
        GL_LINEAR,
        GL_NEAREST,
        GL_CLAMP,
        GL_ADD,
        GL_ALPHA,
        GL_LESS,
        GL_FOG_COORD,
        GL_SEPARATE_SPECULAR_COLOR,
        GL_COMPARE_R_TO_TEXTURE,
        GL_PRIMARY_COLOR,
        GL_ONE_MINUS_SRC_ALPHA,
        GL_OBJECT_LINEAR,
    };
    for (size_t i = 0; i < COUNT_OF(variables); i++) {
        for (size_t j = 0; j < COUNT_OF(values) && is_initial(&variables[i]); j++) {
            try_to_set(&variables[i], values[j]);
        }
    }
    glGetError();
}

static void change_texture_state(GLenum unit) {
    static const GLenum targets[] = {GL_TEXTURE_1D, GL_TEXTURE_2D, GL_TEXTURE_3D,
                                     GL_TEXTURE_CUBE_MAP, GL_TEXTURE_RECTANGLE};
    glActiveTexture(unit);
    glClientActiveTexture(unit);
    change_named_state(); /* of the default objects too */
    for (size_t i = 0; i < COUNT_OF(targets); i++) {
        glBindTexture(targets[i], targets[i]);
    }
    change_named_state();
    glTexCoordPointer(2, GL_INT, 8, NULL);
    for (size_t i = 0; i < COUNT_OF(switches); i++) {
        (switches[i].groups == ARRAYS  ? glEnableClientState
         : switches[i].initial[0] != 0 ? glDisable
                                       : glEnable)(switches[i].name);
    }
}

static void assert_restored(const StateRow *table, size_t count, int bit) {
    for (size_t i = 0; i < count; i++) {
        if (is_initial(&table[i]) != (table[i].groups >> bit & 1)) {
            fail_msg("0x%04X after a pop of group %d", table[i].name, bit);
        }
    }
}

static void each_attribute_group_restores_its_own_state_and_no_other(void **state) {
    (void)state;
    for (int bit = 0; bit < CLIENT + 3; bit++) {
        fixture_open(API_DESKTOP, TARGET_SIZE, TARGET_SIZE);
        (bit < CLIENT ? glPushAttrib : glPushClientAttrib)(1U << bit % CLIENT);
        change_vertex_state();
        change_fragment_state();
        assert_gl_error(GL_NO_ERROR);
        change_texture_state(GL_TEXTURE0);
        change_texture_state(GL_TEXTURE1);
        (bit < CLIENT ? glPopAttrib : glPopClientAttrib)();
        assert_restored(switches, COUNT_OF(switches), bit);
        assert_restored(variables, COUNT_OF(variables), bit);
        assert_gl_error(GL_NO_ERROR);
    }
}

static void assert_initial(const StateRow *table, size_t count, Api api) {
    for (size_t i = 0; i < count; i++) {
        const bool exists = api == API_DESKTOP || table[i].in_es;
        const bool initial = is_initial(&table[i]);
        if ((glGetError() == GL_NO_ERROR) != exists || (exists && !initial && table != limits)) {
            fail_msg("0x%04X in API %d", table[i].name, api);
        }
    }
}

static void each_api_has_its_own_variables_at_their_initial_values(void **state) {
    (void)state;
    for (Api api = API_DESKTOP; api <= API_ES; api++) {
        fixture_open(api, TARGET_SIZE, TARGET_SIZE);
        assert_initial(switches, COUNT_OF(switches), api);
        assert_initial(variables, COUNT_OF(variables), api);
        assert_initial(limits, COUNT_OF(limits), api);
    }
}

static void only_a_switch_answers_is_enabled(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(switches); i++) {
        assert_int_equal(glIsEnabled(switches[i].name), switches[i].initial[0] != 0);
    }
    assert_gl_error(GL_NO_ERROR);
    for (size_t i = 0; i < COUNT_OF(variables); i++) {
        if (!variables[i].get) {
            assert_raises(glIsEnabled(variables[i].name), GL_INVALID_ENUM);
        }
    }
}

static void no_limit_is_under_its_minimum(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(limits); i++) {
        assert_true(get_integer(limits[i].name) >= (GLint)limits[i].initial[0]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GL_TEST(each_api_has_its_own_variables_at_their_initial_values),
        GL_TEST(each_attribute_group_restores_its_own_state_and_no_other),
        GL_TEST(only_a_switch_answers_is_enabled),
        GL_TEST(no_limit_is_under_its_minimum),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
