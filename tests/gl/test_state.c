/* Errors, queries, attribute stacks, names, and what the context says that it supports. */
#include <stdio.h>

#include "tests/gl/fixture.h"
#include "tools/common/basics/random.h"

static void the_first_error_is_kept_and_the_call_has_no_effect(void **state) {
    (void)state;
    glBlendFunc(GL_ONE, GL_SRC_ALPHA_SATURATE);
    glLineWidth(0);
    assert_gl_error(GL_INVALID_ENUM);
    assert_gl_error(GL_NO_ERROR);
    assert_int_equal(get_integer(GL_BLEND_DST), GL_ZERO);
    assert_int_equal(get_integer(GL_LINE_WIDTH), 1);
}

static void integer_queries_round_numbers_and_scale_colours(void **state) {
    GLint color[4];
    GLboolean flags[4];
    (void)state;
    glPointSize(2.6f);
    assert_int_equal(get_integer(GL_POINT_SIZE), 3);
    glPolygonOffset(-1e30f, 0);
    assert_int_equal(get_integer(GL_POLYGON_OFFSET_FACTOR), INT32_MIN);
    assert_int_equal(get_integer(GL_STENCIL_WRITEMASK), -1);
    glColor4f(1, 0, 9, 0.5f);
    glGetIntegerv(GL_CURRENT_COLOR, color);
    assert_true(color[0] == INT32_MAX && color[1] == 0 && color[2] == INT32_MAX);
    assert_in_range(color[3], INT32_MAX / 2, INT32_MAX / 2 + 1);
    glGetBooleanv(GL_CURRENT_COLOR, flags);
    assert_memory_equal(flags, ((const GLboolean[]){1, 0, 1, 1}), sizeof flags);
}

static void a_pop_reaches_the_next_draw(void **state) {
    (void)state;
    glPushAttrib(GL_ALL_ATTRIB_BITS);
    glEnable(GL_LIGHTING);
    glViewport(0, 0, 1, 1);
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    glPolygonMode(GL_FRONT, GL_POINT);
    draw_cover(0);
    glPopAttrib();
    draw_cover(0);
    assert_all_pixels(WHITE);
}

static void the_client_stack_keeps_arrays_and_their_buffers_alive(void **state) {
    (void)state;
    use_window_coordinates();
    glBindBuffer(GL_ARRAY_BUFFER, 1);
    glBufferData(GL_ARRAY_BUFFER, 8, (const GLint[]){1, 0}, GL_STATIC_DRAW);
    glVertexPointer(2, GL_INT, 0, NULL);
    glEnableClientState(GL_VERTEX_ARRAY);
    glPushClientAttrib(GL_CLIENT_VERTEX_ARRAY_BIT);
    glDeleteBuffers(1, &(GLuint){1});
    glDisableClientState(GL_VERTEX_ARRAY);
    glPopClientAttrib();
    glDrawArrays(GL_POINTS, 0, 1);
    assert_shape(".#");
    assert_false(glIsBuffer(1));
}

static void the_attribute_stacks_have_two_ends(void **state) {
    (void)state;
    glPopClientAttrib();
    assert_gl_error(GL_STACK_UNDERFLOW);
    for (GLint i = 0; i <= get_integer(GL_MAX_ATTRIB_STACK_DEPTH); i++) {
        assert_gl_error(GL_NO_ERROR);
        glPushAttrib(GL_ALL_ATTRIB_BITS);
    }
    assert_gl_error(GL_STACK_OVERFLOW);
}

static void a_name_table_behaves_as_a_set(void **state) {
    enum { NAMES = 700, SPACING = 6000000 };
    bool present[NAMES] = {false};
    Random random = {9};
    NameTable *table = &((Context *)*state)->shared->names[NAMES_BUFFERS];
    for (int round = 0; round < 20000; round++) {
        const uint32_t i = random_below(&random, NAMES);
        const GLuint name = UINT32_MAX - i * SPACING;
        assert_int_equal(glIsBuffer(name), present[i]);
        if (round % 500 == 499) {
            names_delete_range(table, name, UINT32_MAX);
            memset(present, false, i + 1);
        } else if (present[i]) {
            glDeleteBuffers(1, &name);
            present[i] = false;
        } else {
            glBindBuffer(GL_ARRAY_BUFFER, name);
            present[i] = true;
        }
    }
    GLuint fresh[2];
    glBindBuffer(GL_ARRAY_BUFFER, UINT32_MAX);
    glBindBuffer(GL_ARRAY_BUFFER, 2);
    glGenBuffers(2, fresh);
    assert_true(fresh[0] && fresh[0] != fresh[1] && !glIsBuffer(fresh[0]) && !glIsBuffer(fresh[1]));
}

static void contexts_share_objects_and_nothing_else(void **state) {
    Context *first = *state;
    Surface *surface = surface_retain(first->draw_surface);
    Context *second = fixture_context(API_DESKTOP, first);
    glBindBuffer(GL_ARRAY_BUFFER, 3);
    glEnable(GL_FOG);
    context_make_current(second, surface, surface);
    assert_true(glIsBuffer(3));
    assert_false(glIsEnabled(GL_FOG));
    glDeleteBuffers(1, &(GLuint){3});
    context_destroy(second);
    context_make_current(first, surface, surface);
    glBufferData(GL_ARRAY_BUFFER, 4, "abc", GL_STATIC_DRAW);
    surface_release(surface);
}

/* The names in the table's rows that say yes in the given column, each with a space around it. */
static void read_supported(int column, char *names, size_t size) {
    FILE *file = fopen("docs/reference/support.md", "r");
    assert_non_null(file);
    size_t length = (size_t)snprintf(names, size, " ");
    for (char line[512]; fgets(line, sizeof line, file) && length < size;) {
        char name[64];
        char cells[2][8];
        if (sscanf(line, "| `%63[^`]` | %7s | %7s |", name, cells[0], cells[1]) == 3 &&
            strcmp(cells[column], "yes") == 0) {
            length += (size_t)snprintf(names + length, size - length, "%s ", name);
        }
    }
    fclose(file);
}

static void the_table_of_support_agrees_with_the_strings(void **state) {
    (void)state;
    for (Api api = API_DESKTOP; api <= API_ES; api++) {
        char documented[4096];
        char advertised[4096];
        fixture_open(api, 1, 1);
        const char *version = (const char *)glGetString(GL_VERSION);
        assert_contains(version, " spangl ");
        snprintf(advertised, sizeof advertised, " %.*s%s",
                 (int)(strstr(version, "spangl") - version), version,
                 (const char *)glGetString(GL_EXTENSIONS));
        read_supported(api == API_ES, documented, sizeof documented);
        assert_string_equal(documented, advertised);
    }
}

static void the_queries_of_the_small_extensions_are_answered(void **state) {
    (void)state;
    assert_int_equal(get_integer(GL_TEXTURE_COORD_ARRAY_COUNT_EXT), 0);
    fixture_open(API_ES, 1, 1);
    GLint access = 0;
    glBindBuffer(GL_ARRAY_BUFFER, 1);
    glGetBufferParameteriv(GL_ARRAY_BUFFER, GL_BUFFER_ACCESS, &access);
    assert_int_equal(access, GL_WRITE_ONLY);
    assert_null(glMapBuffer(GL_ARRAY_BUFFER, GL_READ_WRITE));
    assert_gl_error(GL_INVALID_ENUM);
}

/* Section 4.1.7. */
static void queries_cannot_be_made_or_deleted_while_one_is_active(void **state) {
    GLuint name = 7;
    (void)state;
    glBeginQuery(GL_SAMPLES_PASSED, name);
    assert_raises(glGenQueries(1, &name), GL_INVALID_OPERATION);
    assert_raises(glDeleteQueries(1, &name), GL_INVALID_OPERATION);
    glEndQuery(GL_SAMPLES_PASSED);
    assert_true(name == 7 && glIsQuery(name));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GL_TEST(the_first_error_is_kept_and_the_call_has_no_effect),
        GL_TEST(integer_queries_round_numbers_and_scale_colours),
        GL_TEST(a_pop_reaches_the_next_draw),
        GL_TEST(the_client_stack_keeps_arrays_and_their_buffers_alive),
        GL_TEST(the_attribute_stacks_have_two_ends),
        GL_TEST(a_name_table_behaves_as_a_set),
        GL_TEST(contexts_share_objects_and_nothing_else),
        GL_TEST(the_table_of_support_agrees_with_the_strings),
        GL_TEST(the_queries_of_the_small_extensions_are_answered),
        GL_TEST(queries_cannot_be_made_or_deleted_while_one_is_active),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
