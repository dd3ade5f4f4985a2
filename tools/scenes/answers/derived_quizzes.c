#include <math.h>
#include <string.h>

#include "tools/scenes/abilities/family.h"
#include "tools/scenes/answers/quiz_makers.h"
#include "tools/scenes/scene/enum_names.h"

#define SLACK (1.0 / 1024)
#define FLOATS(name) PHRASE(GET_FLOATV, GL_##name)
#define INTEGERS(name) PHRASE(GET_INTEGERV, GL_##name)

/* Tables 6.28 to 6.30, and ES's 6.20 and 6.21. A least of 0 is for what ES lacks. */
static const struct {
    GLenum name;
    int32_t desktop, es;
} limits[] = {
    {GL_MAX_LIGHTS, 8, 8},
    {GL_MAX_CLIP_PLANES, 6, 1},
    {GL_MAX_MODELVIEW_STACK_DEPTH, 32, 16},
    {GL_MAX_PROJECTION_STACK_DEPTH, 2, 2},
    {GL_MAX_TEXTURE_STACK_DEPTH, 2, 2},
    {GL_SUBPIXEL_BITS, 4, 4},
    {GL_MAX_TEXTURE_SIZE, 64, 64},
    {GL_MAX_TEXTURE_UNITS, 2, 2},
    {GL_MAX_3D_TEXTURE_SIZE, 16},
    {GL_MAX_TEXTURE_LOD_BIAS, 2},
    {GL_MAX_CUBE_MAP_TEXTURE_SIZE, 16},
    {GL_MAX_PIXEL_MAP_TABLE, 32},
    {GL_MAX_NAME_STACK_DEPTH, 64},
    {GL_MAX_LIST_NESTING, 64},
    {GL_MAX_EVAL_ORDER, 8},
    {GL_MAX_ATTRIB_STACK_DEPTH, 16},
    {GL_MAX_CLIENT_ATTRIB_STACK_DEPTH, 16},
};

/* Initial values that no call sets as they are. */
static const struct {
    QuizApi api;
    GLenum name;
    int32_t count;
    double values[4];
} starts[] = {
    {ANY_API, GL_MODELVIEW_STACK_DEPTH, 1, {1}},
    {ANY_API, GL_PROJECTION_STACK_DEPTH, 1, {1}},
    {ANY_API, GL_TEXTURE_STACK_DEPTH, 1, {1}},
    {DESKTOP_ONLY, GL_ATTRIB_STACK_DEPTH, 1, {0}},
    {DESKTOP_ONLY, GL_CLIENT_ATTRIB_STACK_DEPTH, 1, {0}},
    {DESKTOP_ONLY, GL_NAME_STACK_DEPTH, 1, {0}},
    {DESKTOP_ONLY, GL_RENDER_MODE, 1, {GL_RENDER}},
    {DESKTOP_ONLY, GL_LIST_INDEX, 1, {0}},
    {DESKTOP_ONLY, GL_LIST_MODE, 1, {0}},
    {DESKTOP_ONLY, GL_SELECTION_BUFFER_SIZE, 1, {0}},
    {DESKTOP_ONLY, GL_FEEDBACK_BUFFER_SIZE, 1, {0}},
    {DESKTOP_ONLY, GL_FEEDBACK_BUFFER_TYPE, 1, {GL_2D}},
    {DESKTOP_ONLY, GL_RGBA_MODE, 1, {1}},
    {DESKTOP_ONLY, GL_INDEX_MODE, 1, {0}},
    {DESKTOP_ONLY, GL_MAP2_GRID_DOMAIN, 4, {0, 1, 0, 1}},
    {DESKTOP_ONLY, GL_MAP2_GRID_SEGMENTS, 2, {1, 1}},
    {DESKTOP_ONLY, GL_CURRENT_RASTER_POSITION, 4, {0, 0, 0, 1}},
    {DESKTOP_ONLY, GL_CURRENT_RASTER_POSITION_VALID, 1, {1}},
    {DESKTOP_ONLY, GL_CURRENT_RASTER_DISTANCE, 1, {0}},
    {DESKTOP_ONLY, GL_CURRENT_RASTER_COLOR, 4, {1, 1, 1, 1}},
    {DESKTOP_ONLY, GL_CURRENT_RASTER_TEXTURE_COORDS, 4, {0, 0, 0, 1}},
};

static void expect_at_least(GLenum name, int32_t least) {
    const Phrase query = PHRASE(GET_INTEGERV, name);
    EXPECT_ALLOWED(query, allow_between(least, 1 << 30), phrase_untouched(query));
}

void quiz_limits(void) {
    for (int i = 0; i < LENGTH_OF(limits); i++) {
        open_quiz(DESKTOP_ONLY, "%s", enum_name(limits[i].name));
        expect_at_least(limits[i].name, limits[i].desktop);
        if (limits[i].es) {
            open_quiz(ANY_API, "%s-es", enum_name(limits[i].name));
            expect_at_least(limits[i].name, limits[i].es);
        }
    }
    for (int i = 0; i < LENGTH_OF(starts); i++) {
        open_quiz(starts[i].api, "%s", enum_name(starts[i].name));
        phrase_expect_near(PHRASE(GET_FLOATV, starts[i].name), 0, starts[i].values,
                           starts[i].count);
    }
    open_quiz(ANY_API, "light0");
    EXPECT(PHRASE(GET_LIGHTFV, GL_LIGHT0, GL_DIFFUSE), 1, 1, 1, 1);
    EXPECT(PHRASE(GET_LIGHTFV, GL_LIGHT0, GL_SPECULAR), 1, 1, 1, 1);
    for (GLenum name = GL_VIEWPORT; name; name = name == GL_VIEWPORT ? GL_SCISSOR_BOX : 0) {
        const AllowedValue zero = allow_exactly(0), side = allow_between(1, 1 << 30);
        open_quiz(ANY_API, "%s", enum_name(name));
        EXPECT_ALLOWED(PHRASE(GET_INTEGERV, name), zero, zero, side, side);
    }
}

#define IDENTITY 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1
#define SHIFTED 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 2, 3, 4, 1

/* Section 2.11.2. Each call follows a translation by (2, 3, 4). */
static const struct {
    Phrase phrase;
    double product[16];
} matrix_calls[] = {
    {USE(LOAD_IDENTITY), {IDENTITY}},
    {USE(TRANSLATEF, 1, -2, 3), {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 3, 1, 7, 1}},
    {USE(SCALEF, 5, -2, 3), {5, 0, 0, 0, 0, -2, 0, 0, 0, 0, 3, 0, 2, 3, 4, 1}},
    {USE(ROTATEF, 120, 2, 2, 2), {0, 1, 0, 0, 0, 0, 1, 0, 1, 0, 0, 0, 2, 3, 4, 1}},
    {USE(ORTHO, 1, 3, 2, 6, 1, 9), {1, 0, 0, 0, 0, 0.5, 0, 0, 0, 0, -0.25, 0, 0, 1, 2.75, 1}},
    {USE(FRUSTUM, 1, 3, 1, 5, 1, 3), {1, 0, 0, 0, 0, 0.5, 0, 0, 0, -1.5, -6, -1, 0, 0, -3, 0}},
};

static const struct MatrixStack {
    GLenum mode, matrix, transpose, depth;
} stacks[] = {
    {GL_MODELVIEW, GL_MODELVIEW_MATRIX, GL_TRANSPOSE_MODELVIEW_MATRIX, GL_MODELVIEW_STACK_DEPTH},
    {GL_PROJECTION, GL_PROJECTION_MATRIX, GL_TRANSPOSE_PROJECTION_MATRIX,
     GL_PROJECTION_STACK_DEPTH},
    {GL_TEXTURE, GL_TEXTURE_MATRIX, GL_TRANSPOSE_TEXTURE_MATRIX, GL_TEXTURE_STACK_DEPTH},
};

static void open_on_shifted(const struct MatrixStack *stack, const char *topic) {
    open_quiz(ANY_API, "%s-%s", enum_name(stack->mode), topic);
    glMatrixMode(stack->mode);
    glTranslatef(2, 3, 4);
}

static void close_on_identity(void) {
    glLoadIdentity();
    glMatrixMode(GL_MODELVIEW);
}

static void quiz_matrix_call(const struct MatrixStack *stack, Phrase phrase,
                             const double *product) {
    const Parameter *first = phrase_parameter(phrase.id, 0);
    for (int slot = 0; first && first->type == VALUE_FIXED && slot < CALL_MAX_PARAMETERS; slot++) {
        phrase.numbers[slot] = ldexp(phrase.numbers[slot], 16);
    }
    open_on_shifted(stack, call_signatures[phrase.id].name);
    phrase_call(phrase);
    for (const struct MatrixStack *any = stacks; any < stacks + LENGTH_OF(stacks); any++) {
        phrase_expect_near(PHRASE(GET_FLOATV, any->matrix), SLACK,
                           any == stack ? product : (const double[]){IDENTITY}, 16);
    }
    close_on_identity();
}

static void quiz_matrix_stack(const struct MatrixStack *stack) {
    static const CallId getters[] = {CALL_GET_INTEGERV, CALL_GET_DOUBLEV};
    open_on_shifted(stack, "push");
    glPushMatrix();
    EXPECT(PHRASE(GET_INTEGERV, stack->depth), 2);
    EXPECT_NEAR(PHRASE(GET_FLOATV, stack->matrix), SLACK, SHIFTED);
    glLoadIdentity();
    glPopMatrix();
    EXPECT(PHRASE(GET_INTEGERV, stack->depth), 1);
    EXPECT_NEAR(PHRASE(GET_FLOATV, stack->matrix), SLACK, SHIFTED);
    close_on_identity();
    for (int i = 0; i < LENGTH_OF(getters); i++) {
        open_on_shifted(stack, call_signatures[getters[i]].name);
        EXPECT(((Phrase){getters[i], {stack->matrix}}), SHIFTED);
        close_on_identity();
    }
    open_on_shifted(stack, "transpose");
    EXPECT_NEAR(PHRASE(GET_FLOATV, stack->transpose), SLACK, 1, 0, 0, 2, 0, 1, 0, 3, 0, 0, 1, 4, 0,
                0, 0, 1);
    close_on_identity();
}

void quiz_matrices(void) {
    for (const struct MatrixStack *stack = stacks; stack < stacks + LENGTH_OF(stacks); stack++) {
        for (int i = 0; i < LENGTH_OF(matrix_calls); i++) {
            for (Phrase phrase = matrix_calls[i].phrase;
                 phrase.id < family_end(matrix_calls[i].phrase.id); phrase.id++) {
                quiz_matrix_call(stack, phrase, matrix_calls[i].product);
            }
        }
        quiz_matrix_stack(stack);
    }
    open_on_shifted(&stacks[2], "unit");
    glPushMatrix();
    glActiveTexture(GL_TEXTURE1);
    EXPECT(FLOATS(TEXTURE_MATRIX), IDENTITY);
    EXPECT(INTEGERS(TEXTURE_STACK_DEPTH), 1);
    glActiveTexture(GL_TEXTURE0);
    glPopMatrix();
    close_on_identity();
}

/* What a query gives after one call, under a modelview matrix that scales by (2, 4, 8) and then
 * moves by (0.25, 0, 0), and a viewport of 16 by 16. */
static const struct {
    const char *name;
    Phrase phrase, query;
    int32_t count;
    double values[4];
} consequences[] = {
    {"transformed",
     USE(LIGHTFV, GL_LIGHT1, GL_POSITION, 1, 2, 3, 1),
     USE(GET_LIGHTFV, GL_LIGHT1, GL_POSITION),
     4,
     {2.25, 8, 24, 1}},
    {"direction",
     USE(LIGHTFV, GL_LIGHT1, GL_POSITION, 1, 2, 3, 0),
     USE(GET_LIGHTFV, GL_LIGHT1, GL_POSITION),
     4,
     {2, 8, 24, 0}},
    {"spot",
     USE(LIGHTFV, GL_LIGHT1, GL_SPOT_DIRECTION, 1, 2, 3),
     USE(GET_LIGHTFV, GL_LIGHT1, GL_SPOT_DIRECTION),
     3,
     {2, 8, 24}},
    {"unclamped",
     USE(LIGHTFV, GL_LIGHT1, GL_DIFFUSE, 2, -1, 3, 1),
     USE(GET_LIGHTFV, GL_LIGHT1, GL_DIFFUSE),
     4,
     {2, -1, 3, 1}},
    {"transformed",
     USE(CLIP_PLANE, GL_CLIP_PLANE0, 8, 4, 16, 3),
     USE(GET_CLIP_PLANE, GL_CLIP_PLANE0),
     4,
     {4, 1, 2, 2}},
    {"transformed",
     USE(CLIP_PLANEF, GL_CLIP_PLANE0, 8, 4, 16, 3),
     USE(GET_CLIP_PLANEF, GL_CLIP_PLANE0),
     4,
     {4, 1, 2, 2}},
    {"transformed",
     USE(TEX_GENFV, GL_S, GL_EYE_PLANE, 8, 4, 16, 3),
     USE(GET_TEX_GENFV, GL_S, GL_EYE_PLANE),
     4,
     {4, 1, 2, 2}},
    {"untransformed",
     USE(TEX_GENFV, GL_S, GL_OBJECT_PLANE, 8, 4, 16, 3),
     USE(GET_TEX_GENFV, GL_S, GL_OBJECT_PLANE),
     4,
     {8, 4, 16, 3}},
    {"untransformed", USE(NORMAL3F, 1, 2, 3), USE(GET_FLOATV, GL_CURRENT_NORMAL), 3, {1, 2, 3}},
    {"transformed",
     USE(RASTER_POS3F, 0.125, -0.125, 0.0625),
     USE(GET_FLOATV, GL_CURRENT_RASTER_POSITION),
     4,
     {12, 4, 0.75, 1}},
    {"clipped", USE(RASTER_POS2F, 1, 0), USE(GET_FLOATV, GL_CURRENT_RASTER_POSITION_VALID), 1, {0}},
    {"untransformed",
     USE(WINDOW_POS3F, -3, 40, 2),
     USE(GET_FLOATV, GL_CURRENT_RASTER_POSITION),
     4,
     {-3, 40, 1, 1}},
    {"clamped", USE(DEPTH_RANGE, 2, -1), USE(GET_FLOATV, GL_DEPTH_RANGE), 2, {1, 0}},
    {"clamped", USE(CLEAR_DEPTH, -2), USE(GET_FLOATV, GL_DEPTH_CLEAR_VALUE), 1, {0}},
    {"clamped", USE(SAMPLE_COVERAGE, -2, 0), USE(GET_FLOATV, GL_SAMPLE_COVERAGE_VALUE), 1, {0}},
    {"clamped", USE(LINE_STIPPLE, 300, 1), USE(GET_FLOATV, GL_LINE_STIPPLE_REPEAT), 1, {256}},
    {"ambient",
     USE(MATERIALFV, GL_FRONT_AND_BACK, GL_AMBIENT_AND_DIFFUSE, 1, 0, 1, 0),
     USE(GET_MATERIALFV, GL_FRONT, GL_AMBIENT),
     4,
     {1, 0, 1, 0}},
    {"diffuse",
     USE(MATERIALFV, GL_FRONT_AND_BACK, GL_AMBIENT_AND_DIFFUSE, 0, 1, 0, 1),
     USE(GET_MATERIALFV, GL_BACK, GL_DIFFUSE),
     4,
     {0, 1, 0, 1}},
    {"one_face",
     USE(POLYGON_MODE, GL_BACK, GL_POINT),
     USE(GET_FLOATV, GL_POLYGON_MODE),
     2,
     {GL_FILL, GL_POINT}},
    {"alpha",
     USE(BLEND_FUNC, GL_DST_ALPHA, GL_ONE),
     USE(GET_FLOATV, GL_BLEND_SRC_ALPHA),
     1,
     {GL_DST_ALPHA}},
    {"domain",
     USE(MAP_GRID2F, 3, -1, 2, 5, 4, 6),
     USE(GET_FLOATV, GL_MAP2_GRID_DOMAIN),
     4,
     {-1, 2, 4, 6}},
    {"segments",
     USE(MAP_GRID2D, 7, 0, 1, 9, 0, 1),
     USE(GET_FLOATV, GL_MAP2_GRID_SEGMENTS),
     2,
     {7, 9}},
    {"none", USE(DRAW_BUFFER, GL_NONE), USE(GET_FLOATV, GL_DRAW_BUFFER), 1, {GL_NONE}},
};

static void quiz_color_material(void) {
    open_quiz(ANY_API, "color_material");
    glColor4f(1, 0, 0, 1);
    glEnable(GL_COLOR_MATERIAL);
    glColor4f(0, 1, 1, 0);
    glDisable(GL_COLOR_MATERIAL);
    glColor4f(1, 1, 1, 1);
    EXPECT(PHRASE(GET_MATERIALFV, GL_FRONT, GL_AMBIENT), 0, 1, 1, 0);
    EXPECT(PHRASE(GET_MATERIALFV, GL_BACK, GL_DIFFUSE), 0, 1, 1, 0);
}

static void quiz_raster_position(void) {
    open_quiz(DESKTOP_ONLY, "raster_values");
    glColor4f(0, 1, 1, 0);
    glTexCoord2f(2, 3);
    glRasterPos2f(0, 0);
    glColor4f(1, 1, 1, 1);
    glTexCoord2f(0, 0);
    EXPECT(FLOATS(CURRENT_RASTER_COLOR), 0, 1, 1, 0);
    EXPECT(FLOATS(CURRENT_RASTER_TEXTURE_COORDS), 2, 3, 0, 1);

    open_quiz(DESKTOP_ONLY, "raster_moved_and_saved");
    glViewport(0, 0, 16, 16);
    glRasterPos2f(0, 0);
    glBitmap(0, 0, 1, 1, 2.5f, -3, NULL);
    glPushAttrib(GL_CURRENT_BIT);
    glRasterPos2f(9, 9);
    glPopAttrib();
    EXPECT_NEAR(FLOATS(CURRENT_RASTER_POSITION), 1.0 / 16, 10.5, 5, 0.5, 1);
    EXPECT(INTEGERS(CURRENT_RASTER_POSITION_VALID), 1);
}

static void quiz_current_values_after_primitive(void) {
    open_quiz(DESKTOP_ONLY, "current_after_primitive");
    glBegin(GL_POINTS);
    glColor4f(1, 0, 0, 1);
    glVertex2f(9, 9);
    glColor4f(0, 1, 1, 0);
    glNormal3f(1, 0, 0);
    glMaterialf(GL_FRONT, GL_SHININESS, 3);
    glEnd();
    EXPECT(FLOATS(CURRENT_COLOR), 0, 1, 1, 0);
    EXPECT(FLOATS(CURRENT_NORMAL), 1, 0, 0);
    EXPECT(PHRASE(GET_MATERIALFV, GL_FRONT, GL_SHININESS), 3);
}

static void quiz_shorter_variant_again(void) {
    open_quiz(DESKTOP_ONLY, "shorter_variant_again");
    for (int i = 0; i < 2; i++) {
        glColor4f(0, 0, 0, 0.5f);
        glColor3f(0, 1, 0);
    }
    EXPECT(FLOATS(CURRENT_COLOR), 0, 1, 0, 1);
    glFlush();
}

void quiz_derived_state(void) {
    quiz_shorter_variant_again();
    quiz_color_material();
    quiz_raster_position();
    quiz_current_values_after_primitive();
    for (int i = 0; i < LENGTH_OF(consequences); i++) {
        open_quiz(ANY_API, "%s-%s", call_signatures[consequences[i].phrase.id].name,
                  consequences[i].name);
        glViewport(0, 0, 16, 16);
        glTranslatef(0.25f, 0, 0);
        glScalef(2, 4, 8);
        phrase_call(consequences[i].phrase);
        glLoadIdentity();
        phrase_expect_near(consequences[i].query, SLACK, consequences[i].values,
                           consequences[i].count);
    }
}
