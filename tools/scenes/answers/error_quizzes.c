#include <string.h>

#include "tools/scenes/abilities/family.h"
#include "tools/scenes/abilities/words.h"
#include "tools/scenes/answers/quiz_makers.h"
#include "tools/scenes/answers/samples.h"

/* Deeper than any driver's stack of matrices or attributes. */
enum { MANY_PUSHES = 600 };

static void raise_stage(const CallSample *sample, bool is_raised) {
    if (sample->stage) {
        sample->stage(&sample->phrase, is_raised);
    }
}

static void quiz_spoilt(const CallSample *sample, int slot, double number, AllowedValue error) {
    const CallId id = sample->phrase.id;
    Phrase misuse = sample->phrase;
    misuse.numbers[slot] = number;
    open_quiz(ANY_API, "%s-%s", call_signatures[id].name, phrase_parameter(id, slot)->name);
    raise_stage(sample, true);
    phrase_misuse(misuse);
    EXPECT_ALLOWED(PHRASE(GET_ERROR), error);
    expect_error(GL_NO_ERROR);
    raise_stage(sample, false);
}

/* Calls `quiz` with each scalar of each call that has a sample. */
static void spoil_each_number(void (*quiz)(const CallSample *, int slot, const Parameter *)) {
    CallSample sample;
    for (CallId id = 0; id < CALL_COUNT; id++) {
        for (int slot = 0; phrase_parameter(id, slot) && !phrase_parameter(id, slot)->data &&
                           call_sample_find(id, &sample);
             slot++) {
            quiz(&sample, slot, phrase_parameter(id, slot));
        }
    }
}

/* A unit that glMultiTexCoord lacks is undefined (section 2.7). An internal format is a number to
 * some texts and an enum to others. */
static void quiz_bad_enum(const CallSample *sample, int slot, const Parameter *parameter) {
    if (strcmp(parameter->name, "internalformat") == 0) {
        quiz_spoilt(sample, slot, BAD_ENUM, allow_either(GL_INVALID_VALUE, GL_INVALID_ENUM));
    } else if (parameter->type == VALUE_ENUM &&
               family_of(sample->phrase.id) != CALL_MULTI_TEX_COORD4F) {
        quiz_spoilt(sample, slot, BAD_ENUM, allow_exactly(GL_INVALID_ENUM));
    }
}

void quiz_bad_enums(void) {
    spoil_each_number(quiz_bad_enum);
}

static void quiz_negative(const CallSample *sample, int slot, const Parameter *parameter) {
    static const char sizes[] =
        "width height depth n count drawcount size stride level border range "
        "mapsize offset xoffset yoffset zoffset order uorder vorder ustride "
        "vstride un vn";
    const bool is_whole = parameter->type == VALUE_INT || parameter->type == VALUE_INTPTR;
    const bool is_extension = strstr(call_signatures[sample->phrase.id].name, "EXT");
    if (is_whole && !is_extension && has_word(sizes, parameter->name)) {
        quiz_spoilt(sample, slot, -1, allow_exactly(GL_INVALID_VALUE));
    }
}

typedef struct Mistake {
    const char *name;
    Phrase phrase;
    GLenum error;
    void (*before)(void), (*after)(void); /* either may be NULL */
} Mistake;

static void quiz_mistakes(const Mistake *mistakes, int count) {
    for (const Mistake *mistake = mistakes; mistake < mistakes + count; mistake++) {
        open_quiz(ANY_API, "%s-%s", call_signatures[mistake->phrase.id].name, mistake->name);
        if (mistake->before) {
            mistake->before();
        }
        phrase_misuse(mistake->phrase);
        expect_error(mistake->error);
        if (mistake->after) {
            mistake->after();
        }
    }
}

enum { OBJECT = 2, SIDE = 4 };

static void give_image(void) {
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, SIDE, SIDE, 0, GL_RGB, GL_UNSIGNED_BYTE, NULL);
}

static void give_buffer(void) {
    glBindBuffer(GL_ARRAY_BUFFER, OBJECT);
    glBufferData(GL_ARRAY_BUFFER, SIDE, NULL, GL_STATIC_DRAW);
}

static void take_buffer(void) {
    glBindBuffer(GL_ARRAY_BUFFER, 0);
}

#define BYTES GL_RGB, GL_UNSIGNED_BYTE
#define BAD_VALUE(name, call, ...) name, USE(call, __VA_ARGS__), GL_INVALID_VALUE
#define BAD_OPERATION(name, call, ...) name, USE(call, __VA_ARGS__), GL_INVALID_OPERATION

static const Mistake bad_values[] = {
    {BAD_VALUE("zero", POINT_SIZE, 0)},
    {BAD_VALUE("zero", LINE_WIDTH, 0)},
    {BAD_VALUE("zero", NEW_LIST, 0, GL_COMPILE)},
    {BAD_VALUE("unknown_bit", CLEAR, 1)},
    {BAD_VALUE("no_width", FRUSTUM, 1, 1, 1, 2, 1, 2)},
    {BAD_VALUE("no_height", FRUSTUM, 1, 2, 1, 1, 1, 2)},
    {BAD_VALUE("no_depth", FRUSTUM, 1, 2, 1, 2, 1, 1)},
    {BAD_VALUE("near_zero", FRUSTUM, 1, 2, 1, 2, 0, 1)},
    {BAD_VALUE("far_behind", FRUSTUM, 1, 2, 1, 2, 1, -1)},
    {BAD_VALUE("near_zero", FRUSTUMF, 1, 2, 1, 2, 0, 1)},
    {BAD_VALUE("no_width", ORTHO, 1, 1, 1, 2, 1, 2)},
    {BAD_VALUE("no_height", ORTHO, 1, 2, 1, 1, 1, 2)},
    {BAD_VALUE("no_depth", ORTHO, 1, 2, 1, 2, 1, 1)},
    {BAD_VALUE("no_depth", ORTHOF, 1, 2, 1, 2, 1, 1)},
    {BAD_VALUE("backwards", DRAW_RANGE_ELEMENTS, GL_POINTS, 2, 1, 1, GL_UNSIGNED_BYTE)},
    {BAD_VALUE("not_power_of_two", PIXEL_MAPFV, GL_PIXEL_MAP_I_TO_R, 3)},
    {BAD_VALUE("no_domain", MAP1F, GL_MAP1_INDEX, 1, 1, 1, 1)},
    {BAD_VALUE("short_stride", MAP1F, GL_MAP1_VERTEX_3, 0, 1, 2, 1)},
    {BAD_VALUE("no_domain", MAP2F, GL_MAP2_INDEX, 0, 1, 1, 1, 1, 1, 1, 1)},
    {BAD_VALUE("wide_border", TEX_IMAGE_2D, GL_TEXTURE_2D, 0, GL_RGB, 6, 6, 2, BYTES)},
    {BAD_VALUE("oblong_face", TEX_IMAGE_2D, GL_TEXTURE_CUBE_MAP_POSITIVE_X, 0, GL_RGB, 2, 4, 0,
               BYTES)},
    {BAD_VALUE("high_level", COPY_TEX_IMAGE_2D, GL_TEXTURE_2D, 40, GL_RGB, 0, 0, 1, 1, 0)},
    {BAD_VALUE("too_wide", COPY_TEX_IMAGE_2D, GL_TEXTURE_2D, 0, GL_RGB, 0, 0, 1 << 24, 1, 0)},
    {BAD_VALUE("past_right", TEX_SUB_IMAGE_2D, GL_TEXTURE_2D, 0, 3, 0, 2, 1, BYTES), give_image},
    {BAD_VALUE("past_top", TEX_SUB_IMAGE_2D, GL_TEXTURE_2D, 0, 0, 3, 1, 2, BYTES), give_image},
    {BAD_VALUE("past_right", COPY_TEX_SUB_IMAGE_2D, GL_TEXTURE_2D, 0, 3, 0, 0, 0, 2, 1),
     give_image},
    {BAD_VALUE("past_end", BUFFER_SUB_DATA, GL_ARRAY_BUFFER, 3, 2), give_buffer, take_buffer},
    {BAD_VALUE("past_end", GET_BUFFER_SUB_DATA, GL_ARRAY_BUFFER, 3, 2), give_buffer, take_buffer},
};

void quiz_bad_values(void) {
    spoil_each_number(quiz_negative);
    quiz_mistakes(bad_values, LENGTH_OF(bad_values));
}

/* For the calls that set client state, an error is optional (section 2.6.3). */
static bool may_go_unnoticed(CallId id) {
    const Signature *signature = &call_signatures[id];
    const int last = signature->parameter_count - 1;
    return (last >= 0 && signature->parameters[last].data == DATA_ARRAY) ||
           strstr(signature->name, "Client") || strstr(signature->name, "PixelStore");
}

void quiz_misplaced_calls(void) {
    CallSample sample;
    for (CallId id = 0; id < CALL_COUNT; id++) {
        if (!(call_signatures[id].flags & CALL_INSIDE_BEGIN) && !may_go_unnoticed(id) &&
            call_sample_find(id, &sample)) {
            open_quiz(DESKTOP_ONLY, "%s", call_signatures[id].name);
            raise_stage(&sample, true);
            misuse_in_primitive(sample.phrase);
            raise_stage(&sample, false);
        }
    }
}

static void open_list(void) {
    glNewList(OBJECT, GL_COMPILE);
}

static void begin_query(void) {
    glBeginQuery(GL_SAMPLES_PASSED, OBJECT);
}

static void end_query(void) {
    glEndQuery(GL_SAMPLES_PASSED);
}

static void make_texture(void) {
    glBindTexture(GL_TEXTURE_2D, OBJECT);
    glBindTexture(GL_TEXTURE_2D, 0);
}

static void start_selecting(void) {
    static GLuint hits[SIDE];
    glSelectBuffer(SIDE, hits);
    glRenderMode(GL_SELECT);
}

static void stop_selecting(void) {
    glRenderMode(GL_RENDER);
}

static const Mistake bad_operations[] = {
    {BAD_OPERATION("no_begin", END)},
    {BAD_OPERATION("no_list", END_LIST)},
    {BAD_OPERATION("nested", NEW_LIST, 1, GL_COMPILE), open_list, glEndList},
    {BAD_OPERATION("other_target", BIND_TEXTURE, GL_TEXTURE_1D, OBJECT), make_texture},
    {BAD_OPERATION("no_image", TEX_SUB_IMAGE_2D, GL_TEXTURE_2D, 1, 0, 0, 0, 0, BYTES)},
    {BAD_OPERATION("no_image", COPY_TEX_SUB_IMAGE_2D, GL_TEXTURE_2D, 1, 0, 0, 0, 0, 0, 0)},
    {BAD_OPERATION("type_of_rgb", TEX_IMAGE_2D, GL_TEXTURE_2D, 0, GL_RGBA, 1, 1, 0, GL_RGBA,
                   GL_UNSIGNED_SHORT_5_6_5)},
    {BAD_OPERATION("type_of_rgba", TEX_IMAGE_2D, GL_TEXTURE_2D, 0, GL_RGB, 1, 1, 0, GL_RGB,
                   GL_UNSIGNED_SHORT_4_4_4_4)},
    {BAD_OPERATION("color_as_depth", TEX_IMAGE_2D, GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT, 1, 1, 0,
                   BYTES)},
    {BAD_OPERATION("type_of_rgb", DRAW_PIXELS, 1, 1, GL_RGBA, GL_UNSIGNED_SHORT_5_6_5)},
    {BAD_OPERATION("type_of_rgb", READ_PIXELS, 0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_SHORT_5_6_5)},
    {BAD_OPERATION("uncompressed", GET_COMPRESSED_TEX_IMAGE, GL_TEXTURE_2D, 0), give_image},
    {BAD_OPERATION("no_buffer", BUFFER_DATA, GL_ARRAY_BUFFER, SIDE, GL_STATIC_DRAW)},
    {BAD_OPERATION("no_buffer", MAP_BUFFER, GL_ARRAY_BUFFER, GL_WRITE_ONLY)},
    {BAD_OPERATION("not_mapped", UNMAP_BUFFER, GL_ARRAY_BUFFER), give_buffer, take_buffer},
    {BAD_OPERATION("zero", BEGIN_QUERY, GL_SAMPLES_PASSED, 0)},
    {BAD_OPERATION("nested", BEGIN_QUERY, GL_SAMPLES_PASSED, 1), begin_query, end_query},
    {BAD_OPERATION("no_query", END_QUERY, GL_SAMPLES_PASSED)},
    {BAD_OPERATION("no_query", GET_QUERY_OBJECTIV, SIDE, GL_QUERY_RESULT)},
    {BAD_OPERATION("active", GET_QUERY_OBJECTUIV, OBJECT, GL_QUERY_RESULT), begin_query, end_query},
    {BAD_OPERATION("no_feedback_buffer", RENDER_MODE, GL_FEEDBACK)},
    {BAD_OPERATION("selecting", SELECT_BUFFER, SIDE), start_selecting, stop_selecting},
    {BAD_OPERATION("no_name", LOAD_NAME, 1), start_selecting, stop_selecting},
    {"empty", USE(POP_NAME), GL_STACK_UNDERFLOW, start_selecting, stop_selecting},
    {"mipmaps_to_magnify",
     USE(TEX_PARAMETERI, GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR_MIPMAP_LINEAR),
     GL_INVALID_ENUM},
    {"vector_name", USE(LIGHTF, GL_LIGHT0, GL_POSITION, 1), GL_INVALID_ENUM},
    {"both_faces", USE(GET_MATERIALFV, GL_FRONT_AND_BACK, GL_SHININESS), GL_INVALID_ENUM},
    {"sphere_map_of_r", USE(TEX_GENI, GL_R, GL_TEXTURE_GEN_MODE, GL_SPHERE_MAP), GL_INVALID_ENUM},
    {"normal_map_of_q", USE(TEX_GENI, GL_Q, GL_TEXTURE_GEN_MODE, GL_NORMAL_MAP), GL_INVALID_ENUM},
    {"no_switch", USE(IS_ENABLED, GL_LINE_WIDTH), GL_INVALID_ENUM},
};

/* The depth is the driver's own, so the pushes and pops that succeed are misuses too. */
static void quiz_stack(const char *name, GLenum mode, Phrase push, Phrase pop) {
    open_quiz(ANY_API, "%s_stack", name);
    glMatrixMode(mode);
    phrase_misuse(pop);
    expect_error(GL_STACK_UNDERFLOW);
    for (int i = 0; i < 2 * MANY_PUSHES; i++) {
        phrase_misuse(i < MANY_PUSHES ? push : pop);
        if (i % MANY_PUSHES == MANY_PUSHES - 1) {
            expect_error(i < MANY_PUSHES ? GL_STACK_OVERFLOW : GL_STACK_UNDERFLOW);
        }
    }
    glMatrixMode(GL_MODELVIEW);
}

static void quiz_keeping_of_errors(void) {
    open_quiz(ANY_API, "first_is_kept");
    phrase_misuse(PHRASE(LINE_WIDTH, -1));
    phrase_misuse(PHRASE(DEPTH_FUNC, BAD_ENUM));
    glDepthFunc(GL_LESS);
    expect_error(GL_INVALID_VALUE);
    expect_error(GL_NO_ERROR);

    open_quiz(ANY_API, "raised_when_a_list_runs");
    open_list();
    phrase_misuse(PHRASE(DEPTH_FUNC, BAD_ENUM));
    glEndList();
    expect_error(GL_NO_ERROR);
    glCallList(OBJECT);
    expect_error(GL_INVALID_ENUM);

    open_quiz(ANY_API, "failed_query_writes_nothing");
    EXPECT_ALLOWED(PHRASE(GET_INTEGERV, BAD_ENUM), phrase_untouched(PHRASE(GET_INTEGERV)));
    phrase_misuse(PHRASE(GET_INTEGERV, BAD_ENUM));
    expect_error(GL_INVALID_ENUM);
}

void quiz_bad_operations(void) {
    quiz_mistakes(bad_operations, LENGTH_OF(bad_operations));
    quiz_keeping_of_errors();
    quiz_stack("modelview", GL_MODELVIEW, PHRASE(PUSH_MATRIX), PHRASE(POP_MATRIX));
    quiz_stack("projection", GL_PROJECTION, PHRASE(PUSH_MATRIX), PHRASE(POP_MATRIX));
    quiz_stack("texture", GL_TEXTURE, PHRASE(PUSH_MATRIX), PHRASE(POP_MATRIX));
    quiz_stack("attribute", GL_MODELVIEW, PHRASE(PUSH_ATTRIB, GL_FOG_BIT), PHRASE(POP_ATTRIB));
    quiz_stack("client", GL_MODELVIEW, PHRASE(PUSH_CLIENT_ATTRIB, GL_CLIENT_PIXEL_STORE_BIT),
               PHRASE(POP_CLIENT_ATTRIB));
}
