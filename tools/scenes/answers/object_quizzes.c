#include "tools/scenes/answers/quiz_makers.h"
#include "tools/scenes/scene/enum_names.h"

#define SLACK (1.0 / 1024)
#define INTEGERS(name) PHRASE(GET_INTEGERV, GL_##name)

/* Far from the names that a driver generates first. */
enum { NAME = 4001 };

static const struct ObjectKind {
    const char *name;
    CallId generate, is, destroy;
    Phrase use, binding, release;
} kinds[] = {
    {"texture", CALL_GEN_TEXTURES, CALL_IS_TEXTURE, CALL_DELETE_TEXTURES,
     USE(BIND_TEXTURE, GL_TEXTURE_2D, NAME), USE(GET_INTEGERV, GL_TEXTURE_BINDING_2D), USE(FLUSH)},
    {"buffer", CALL_GEN_BUFFERS, CALL_IS_BUFFER, CALL_DELETE_BUFFERS,
     USE(BIND_BUFFER, GL_ARRAY_BUFFER, NAME), USE(GET_INTEGERV, GL_ARRAY_BUFFER_BINDING),
     USE(FLUSH)},
    {"query", CALL_GEN_QUERIES, CALL_IS_QUERY, CALL_DELETE_QUERIES,
     USE(BEGIN_QUERY, GL_SAMPLES_PASSED, NAME),
     USE(GET_QUERYIV, GL_SAMPLES_PASSED, GL_CURRENT_QUERY), USE(END_QUERY, GL_SAMPLES_PASSED)},
    {"framebuffer", CALL_GEN_FRAMEBUFFERS, CALL_IS_FRAMEBUFFER, CALL_DELETE_FRAMEBUFFERS,
     USE(BIND_FRAMEBUFFER_EXT, GL_FRAMEBUFFER, NAME), USE(GET_INTEGERV, GL_FRAMEBUFFER_BINDING),
     USE(FLUSH)},
    {"renderbuffer", CALL_GEN_RENDERBUFFERS, CALL_IS_RENDERBUFFER, CALL_DELETE_RENDERBUFFERS,
     USE(BIND_RENDERBUFFER_EXT, GL_RENDERBUFFER, NAME), USE(GET_INTEGERV, GL_RENDERBUFFER_BINDING),
     USE(FLUSH)},
};

static void quiz_life_cycle(const struct ObjectKind *kind) {
    const Phrase generate = {kind->generate, {2}}, exists = {kind->is, {NAME}};
    const AllowedValue any_name = allow_between(1, INT32_MAX - (1 << 27));
    open_quiz(ANY_API, "%s-generated", kind->name);
    EXPECT_ALLOWED(generate, any_name, any_name, phrase_untouched(generate));

    open_quiz(ANY_API, "%s-generated_and_unused", kind->name);
    EXPECT_ALLOWED(generate, any_name, any_name);
    EXPECT(((Phrase){kind->is, {GENERATED_NAME}}), GL_FALSE);

    open_quiz(ANY_API, "%s-made_and_deleted", kind->name);
    EXPECT(((Phrase){kind->is}), GL_FALSE);
    EXPECT(exists, GL_FALSE);
    phrase_call(kind->use);
    EXPECT(kind->binding, NAME);
    phrase_call(kind->release);
    EXPECT(exists, GL_TRUE);
    record_call(kind->destroy, (Argument[]){{.i = 3}, {.p = (GLuint[]){0, NAME + 1, NAME}}});
    EXPECT(exists, GL_FALSE);
    EXPECT(kind->binding, 0);
}

/* It comes first, when a driver would give the lowest names. */
static void quiz_taken_names(const struct ObjectKind *kind) {
    static const GLuint taken[] = {1, 2, 3};
    const AllowedValue other_name = allow_between(LENGTH_OF(taken) + 1, UINT32_MAX);
    Phrase use = kind->use;
    open_quiz(ANY_API, "%s-generated_beside_others", kind->name);
    for (int i = 0; i < LENGTH_OF(taken); i++) {
        use.numbers[1] = taken[i];
        phrase_call(use);
        phrase_call(kind->release);
    }
    EXPECT_ALLOWED(((Phrase){kind->generate, {2}}), other_name, other_name);
    record_call(kind->destroy, (Argument[]){{.i = LENGTH_OF(taken)}, {.p = taken}});
}

static void quiz_list_names(void) {
    open_quiz(DESKTOP_ONLY, "list-generated_beside_others");
    glNewList(2, GL_COMPILE);
    glEndList();
    EXPECT_ALLOWED(PHRASE(GEN_LISTS, 2), allow_between(3, UINT32_MAX));

    open_quiz(DESKTOP_ONLY, "list-generated_and_unused"); /* these are empty lists (section 5.4) */
    EXPECT_ALLOWED(PHRASE(GEN_LISTS, 2), allow_between(1, UINT32_MAX));
    EXPECT(PHRASE(IS_LIST, GENERATED_NAME), GL_TRUE);

    open_quiz(DESKTOP_ONLY, "list-generated");
    EXPECT_ALLOWED(PHRASE(GEN_LISTS, 2), allow_between(1, UINT32_MAX));
    EXPECT(PHRASE(GEN_LISTS, 0), 0);

    open_quiz(DESKTOP_ONLY, "list-made_and_deleted");
    for (GLuint name = NAME; name < NAME + 3; name++) {
        glNewList(name, GL_COMPILE_AND_EXECUTE);
        EXPECT(INTEGERS(LIST_INDEX), name);
        EXPECT(INTEGERS(LIST_MODE), GL_COMPILE_AND_EXECUTE);
        glEndList();
    }
    glDeleteLists(NAME, 2);
    for (GLuint name = NAME; name < NAME + 4; name++) {
        EXPECT(PHRASE(IS_LIST, name), name == NAME + 2);
    }
}

void quiz_names(void) {
    for (int i = 0; i < LENGTH_OF(kinds); i++) {
        quiz_taken_names(&kinds[i]);
        quiz_life_cycle(&kinds[i]);
    }
    quiz_list_names();
}

static void open_on_buffer(const char *topic, GLenum usage) {
    open_quiz(ANY_API, "buffer-%s", topic);
    glBindBuffer(GL_ARRAY_BUFFER, NAME);
    glBufferData(GL_ARRAY_BUFFER, 6, (GLubyte[]){1, 2, 3, 4, 5, 6}, usage);
    glBufferSubData(GL_ARRAY_BUFFER, 2, 2, (GLubyte[]){9, 8});
}

static void quiz_buffer_contents(void) {
    for (GLenum usage = GL_STREAM_DRAW; usage <= GL_DYNAMIC_COPY; usage++) {
        if (enum_name(usage)) {
            open_on_buffer(enum_name(usage), usage);
            EXPECT(PHRASE(GET_BUFFER_PARAMETERIV, GL_ARRAY_BUFFER, GL_BUFFER_SIZE), 6);
            EXPECT(PHRASE(GET_BUFFER_PARAMETERIV, GL_ARRAY_BUFFER, GL_BUFFER_USAGE), usage);
        }
    }
    open_on_buffer("read", GL_STATIC_DRAW);
    EXPECT(PHRASE(GET_BUFFER_SUB_DATA, GL_ARRAY_BUFFER, 1, 4), 2, 9, 8, 5);
    open_on_buffer("mapped", GL_STATIC_DRAW);
    EXPECT(PHRASE(MAP_BUFFER, GL_ARRAY_BUFFER, GL_READ_ONLY), 1, 2, 9, 8, 5, 6);
    EXPECT(PHRASE(GET_BUFFER_PARAMETERIV, GL_ARRAY_BUFFER, GL_BUFFER_MAPPED), GL_FALSE);
    EXPECT(PHRASE(GET_BUFFER_POINTERV, GL_ARRAY_BUFFER, GL_BUFFER_MAP_POINTER), 0);
}

/* The first draw may leave the driver with a copy of the red colours. */
static void quiz_written_mapping(void) {
    open_quiz(ANY_API, "buffer-written");
    glViewport(0, 0, 8, 4);
    glBindBuffer(GL_ARRAY_BUFFER, NAME + 1);
    glBufferData(GL_ARRAY_BUFFER, 12, (GLshort[]){-1, -1, 3, -1, -1, 3}, GL_STATIC_DRAW);
    glVertexPointer(2, GL_SHORT, 0, NULL);
    glBindBuffer(GL_ARRAY_BUFFER, NAME);
    glBufferData(GL_ARRAY_BUFFER, 12, (GLubyte[12]){[0] = 255, [4] = 255, [8] = 255},
                 GL_DYNAMIC_DRAW);
    glColorPointer(4, GL_UNSIGNED_BYTE, 0, NULL);
    glEnableClientState(GL_VERTEX_ARRAY);
    glEnableClientState(GL_COLOR_ARRAY);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    EXPECT(PHRASE(MAP_BUFFER, GL_ARRAY_BUFFER, GL_WRITE_ONLY), 0, 255, 0, 255, 0, 255, 0, 255, 0,
           255, 0, 255);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    EXPECT_NEAR(PHRASE(READ_PIXELS, 1, 1, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE), 16, 0, 255, 0, 255);
    glDisableClientState(GL_VERTEX_ARRAY);
    glDisableClientState(GL_COLOR_ARRAY);
    glDeleteBuffers(2, (GLuint[]){NAME, NAME + 1});
}

static const struct {
    Phrase setter;
    GLenum pointer, binding;
} arrays[] = {
    {USE(VERTEX_POINTER, 2, GL_FLOAT), GL_VERTEX_ARRAY_POINTER, GL_VERTEX_ARRAY_BUFFER_BINDING},
    {USE(NORMAL_POINTER, GL_FLOAT), GL_NORMAL_ARRAY_POINTER, GL_NORMAL_ARRAY_BUFFER_BINDING},
    {USE(COLOR_POINTER, 4, GL_FLOAT), GL_COLOR_ARRAY_POINTER, GL_COLOR_ARRAY_BUFFER_BINDING},
    {USE(SECONDARY_COLOR_POINTER, 3, GL_FLOAT), GL_SECONDARY_COLOR_ARRAY_POINTER,
     GL_SECONDARY_COLOR_ARRAY_BUFFER_BINDING},
    {USE(INDEX_POINTER, GL_FLOAT), GL_INDEX_ARRAY_POINTER, GL_INDEX_ARRAY_BUFFER_BINDING},
    {USE(FOG_COORD_POINTER, GL_FLOAT), GL_FOG_COORD_ARRAY_POINTER,
     GL_FOG_COORD_ARRAY_BUFFER_BINDING},
    {USE(TEX_COORD_POINTER, 2, GL_FLOAT), GL_TEXTURE_COORD_ARRAY_POINTER,
     GL_TEXTURE_COORD_ARRAY_BUFFER_BINDING},
    {USE(EDGE_FLAG_POINTER), GL_EDGE_FLAG_ARRAY_POINTER, GL_EDGE_FLAG_ARRAY_BUFFER_BINDING},
};

/* An array keeps the buffer that was bound when it was set, until that is deleted. */
static void quiz_array_source(int array) {
    const Phrase setter = arrays[array].setter;
    const int last = call_signatures[setter.id].parameter_count - 1;
    Argument arguments[4] = {{.i = (int64_t)setter.numbers[0]}, {.i = (int64_t)setter.numbers[1]}};
    arguments[last].i = 4;
    open_on_buffer(call_signatures[setter.id].name, GL_STATIC_DRAW);
    EXPECT(PHRASE(GET_POINTERV, arrays[array].pointer), 0);
    record_call(setter.id, arguments);
    glBindBuffer(GL_ARRAY_BUFFER, 0);
    EXPECT(PHRASE(GET_POINTERV, arrays[array].pointer), 4);
    EXPECT(PHRASE(GET_INTEGERV, arrays[array].binding), NAME);
    glDeleteBuffers(1, &(GLuint){NAME});
    EXPECT(PHRASE(GET_INTEGERV, arrays[array].binding), 0);
}

static void quiz_level(GLenum target, CallId getter) {
    static const GLenum names[] = {GL_TEXTURE_WIDTH, GL_TEXTURE_HEIGHT, GL_TEXTURE_BORDER,
                                   GL_TEXTURE_INTERNAL_FORMAT, GL_TEXTURE_RED_SIZE};
    static const double values[] = {4, 4, 0, GL_ALPHA8, 0};
    open_quiz(DESKTOP_ONLY, "%s-%s", enum_name(target), call_signatures[getter].name);
    glTexImage2D(target, 2, GL_ALPHA8, 4, 4, 0, GL_ALPHA, GL_UNSIGNED_BYTE, NULL);
    for (int i = 0; i < LENGTH_OF(names); i++) {
        EXPECT(((Phrase){getter, {target, 2, names[i]}}), values[i]);
    }
    EXPECT_ALLOWED(((Phrase){getter, {target, 2, GL_TEXTURE_ALPHA_SIZE}}), allow_between(1, 32));
    EXPECT(((Phrase){getter, {target, 1, GL_TEXTURE_WIDTH}}), 0);
}

static void quiz_texture_objects(void) {
    static const GLenum targets[] = {GL_TEXTURE_2D, GL_PROXY_TEXTURE_2D,
                                     GL_TEXTURE_CUBE_MAP_NEGATIVE_Y};
    for (int i = 0; i < LENGTH_OF(targets); i++) {
        quiz_level(targets[i], CALL_GET_TEX_LEVEL_PARAMETERIV);
        quiz_level(targets[i], CALL_GET_TEX_LEVEL_PARAMETERFV);
    }
    open_quiz(DESKTOP_ONLY, "texture-prioritized");
    glBindTexture(GL_TEXTURE_2D, NAME + 1);
    glBindTexture(GL_TEXTURE_2D, NAME);
    glPrioritizeTextures(2, (GLuint[]){NAME + 1, NAME}, (GLfloat[]){0.5f, 0.25f});
    EXPECT_NEAR(PHRASE(GET_TEX_PARAMETERFV, GL_TEXTURE_2D, GL_TEXTURE_PRIORITY), SLACK, 0.25);
    glBindTexture(GL_TEXTURE_2D, 0);
}

/* A rectangle of 8 by 4 pixels, of which the scissor box may leave 3 columns. */
static void quiz_occlusion(CallId getter, bool is_scissored) {
    open_quiz(DESKTOP_ONLY, "samples-%s%s", call_signatures[getter].name,
              is_scissored ? "-scissored" : "");
    glViewport(0, 0, 8, 4);
    glScissor(0, 0, is_scissored ? 3 : 8, 4);
    glEnable(GL_SCISSOR_TEST);
    glBeginQuery(GL_SAMPLES_PASSED, NAME);
    glRectf(-1, -1, 1, 1);
    glEndQuery(GL_SAMPLES_PASSED);
    glDisable(GL_SCISSOR_TEST);
    EXPECT(((Phrase){getter, {NAME, GL_QUERY_RESULT}}), is_scissored ? 12 : 32);
    EXPECT(((Phrase){getter, {NAME, GL_QUERY_RESULT_AVAILABLE}}), GL_TRUE);
}

void quiz_object_contents(void) {
    quiz_buffer_contents();
    quiz_written_mapping();
    for (int array = 0; array < LENGTH_OF(arrays); array++) {
        quiz_array_source(array);
    }
    quiz_texture_objects();
    quiz_occlusion(CALL_GET_QUERY_OBJECTIV, false);
    quiz_occlusion(CALL_GET_QUERY_OBJECTUIV, true);
    quiz_mappings();
}

static void quiz_pixel_map(GLenum map) {
    const bool holds_colors = map > GL_PIXEL_MAP_S_TO_S;
    const Phrase size = PHRASE(GET_INTEGERV, map - GL_PIXEL_MAP_I_TO_I + GL_PIXEL_MAP_I_TO_I_SIZE);
    const Phrase floats = PHRASE(GET_PIXEL_MAPFV, map);
    open_quiz(DESKTOP_ONLY, "%s", enum_name(map));
    EXPECT(size, 1);
    EXPECT(floats, 0);
    glPixelMapfv(map, 2, holds_colors ? (GLfloat[]){0.25f, 1} : (GLfloat[]){3, 7});
    EXPECT(size, 2);
    EXPECT_NEAR(floats, 1 / 255.0, holds_colors ? 0.25 : 3, holds_colors ? 1 : 7);
    glPixelMapusv(map, 2, (GLushort[]){holds_colors ? 0x4000 : 5, 0});
    EXPECT_NEAR(PHRASE(GET_PIXEL_MAPUIV, map), holds_colors << 24, holds_colors ? 0x40004000 : 5,
                0);
    glPixelMapuiv(map, 2, (GLuint[]){0, holds_colors ? 0xc0000000 : 6});
    EXPECT_NEAR(PHRASE(GET_PIXEL_MAPUSV, map), holds_colors << 8, 0, holds_colors ? 0xc000 : 6);
}

/* Tables 5.1 and 6.24: each map starts as a constant, which is its variable's initial value. */
static void quiz_evaluator(int index, bool is_surface) {
    static const struct {
        int32_t count;
        double values[4];
    } constants[] = {{4, {1, 1, 1, 1}}, {1, {1}}, {3, {0, 0, 1}},   {1, {0}}, {2, {0}}, {3, {0}},
                     {4, {0, 0, 0, 1}}, {3, {0}}, {4, {0, 0, 0, 1}}};
    static const GLfloat points[] = {1, 2, 3, 4, 9, 5, 6, 7, 8};
    const GLenum map = (is_surface ? GL_MAP2_COLOR_4 : GL_MAP1_COLOR_4) + (GLenum)index;
    const int32_t count = constants[index].count, axes = 1 + is_surface;
    double given[8];
    for (int32_t i = 0; i < 2 * count; i++) {
        given[i] = points[i / count * 5 + i % count];
    }
    open_quiz(DESKTOP_ONLY, "%s", enum_name(map));
    phrase_expect_near(PHRASE(GET_MAPFV, map, GL_COEFF), 0, constants[index].values, count);
    if (is_surface) {
        glMap2f(map, -2, 3, 5, 2, 4, 6, 4, 1, points);
    } else {
        glMap1f(map, -2, 3, 5, 2, points);
    }
    phrase_expect_near(PHRASE(GET_MAPDV, map, GL_COEFF), 0, given, 2 * count);
    phrase_expect_near(PHRASE(GET_MAPIV, map, GL_ORDER), 0, (double[]){2, 1}, axes);
    phrase_expect_near(PHRASE(GET_MAPFV, map, GL_DOMAIN), 0, (double[]){-2, 3, 4, 6}, 2 * axes);
}

static void expect_stipple(double first, double second) {
    EXPECT_ALLOWED(PHRASE(GET_POLYGON_STIPPLE), allow_exactly(first), allow_exactly(second));
}

static void quiz_stipple(void) {
    open_quiz(DESKTOP_ONLY, "polygon_stipple");
    expect_stipple(0xff, 0xff);
    glPolygonStipple((GLubyte[128]){0xc1, 0x35});
    glPushAttrib(GL_POLYGON_STIPPLE_BIT);
    glPolygonStipple((GLubyte[128]){0});
    glPopAttrib();
    expect_stipple(0xc1, 0x35);
    glPixelStorei(GL_PACK_LSB_FIRST, GL_TRUE);
    expect_stipple(0x83, 0xac);
    glPixelStorei(GL_PACK_LSB_FIRST, GL_FALSE);
}

void quiz_tables(void) {
    quiz_buffer_targets(true);
    for (GLenum map = GL_PIXEL_MAP_I_TO_I; map <= GL_PIXEL_MAP_A_TO_A; map++) {
        quiz_pixel_map(map);
    }
    for (int i = 0; i <= GL_MAP1_VERTEX_4 - GL_MAP1_COLOR_4; i++) {
        quiz_evaluator(i, false);
        quiz_evaluator(i, true);
    }
    quiz_stipple();
}

static void draw_point(GLfloat x, GLfloat z) {
    glBegin(GL_POINTS);
    glVertex3f(x, 0, z);
    glEnd();
}

static AllowedValue depth_near(double depth) {
    return allow_between((depth - SLACK) * UINT32_MAX, (depth + SLACK) * UINT32_MAX);
}

/* Section 5.2. The second name's point is clipped away. */
static void quiz_selection(const char *name, GLsizei room) {
    GLuint hits[16];
    open_quiz(DESKTOP_ONLY, "selection-%s", name);
    glSelectBuffer(room, hits);
    glRenderMode(GL_SELECT);
    glInitNames();
    glPushName(7);
    glPushName(8);
    EXPECT(INTEGERS(NAME_STACK_DEPTH), 2);
    draw_point(0, -0.5f);
    draw_point(0, 0.5f);
    glLoadName(9);
    draw_point(2, 0);
    glPopName();
    draw_point(0, 0);
    if (room < 9) {
        EXPECT(PHRASE(RENDER_MODE, GL_RENDER), -1);
    } else {
        EXPECT_ALLOWED(PHRASE(RENDER_MODE, GL_RENDER), allow_exactly(2), allow_exactly(2),
                       depth_near(0.25), depth_near(0.75), allow_exactly(7), allow_exactly(8),
                       allow_exactly(1), depth_near(0.5), depth_near(0.5), allow_exactly(7));
    }
}

/* Section 5.3: a marker, and a point's position, colour and texture coordinates. */
static void quiz_feedback(GLenum type) {
    static const double position[] = {12, 8, 0.75, 1}, rest[] = {0, 1, 0.25, 1, 2, 3, 0, 1};
    const int axes = type == GL_2D ? 2 : type == GL_4D_COLOR_TEXTURE ? 4 : 3;
    const int count = axes + (type >= GL_3D_COLOR ? 4 : 0) + (type >= GL_3D_COLOR_TEXTURE ? 4 : 0);
    double values[16] = {3 + count, GL_PASS_THROUGH_TOKEN, 5, GL_POINT_TOKEN};
    for (int i = 0; i < count; i++) {
        values[4 + i] = i < axes ? position[i] : rest[i - axes];
    }
    GLfloat records[16];
    open_quiz(DESKTOP_ONLY, "feedback-%s", enum_name(type));
    glViewport(0, 0, 16, 16);
    glFeedbackBuffer(LENGTH_OF(records), type, records);
    EXPECT(INTEGERS(FEEDBACK_BUFFER_TYPE), type);
    glRenderMode(GL_FEEDBACK);
    glPassThrough(5);
    glColor4f(0, 1, 0.25f, 1);
    glTexCoord2f(2, 3);
    draw_point(2, 0);
    draw_point(0.5f, 0.5f);
    phrase_expect_near(PHRASE(RENDER_MODE, GL_RENDER), 1.0 / 16, values, 4 + count);
}

static void quiz_listed_records(void) {
    GLuint hits[16];
    GLfloat records[16];
    open_quiz(DESKTOP_ONLY, "selection-compiled");
    glSelectBuffer(LENGTH_OF(hits), hits);
    glRenderMode(GL_SELECT);
    glPushName(7);
    glNewList(NAME, GL_COMPILE);
    glLoadName(9);
    glPassThrough(5);
    glEndList();
    draw_point(0, 0);
    glCallList(NAME);
    draw_point(0, 0);
    EXPECT_ALLOWED(PHRASE(RENDER_MODE, GL_RENDER), allow_exactly(2), allow_exactly(1),
                   depth_near(0.5), depth_near(0.5), allow_exactly(7), allow_exactly(1),
                   depth_near(0.5), depth_near(0.5), allow_exactly(9));

    open_quiz(DESKTOP_ONLY, "feedback-compiled");
    glFeedbackBuffer(LENGTH_OF(records), GL_2D, records);
    glRenderMode(GL_FEEDBACK);
    glNewList(NAME, GL_COMPILE);
    glPassThrough(5);
    glEndList();
    glPassThrough(6);
    glCallList(NAME);
    EXPECT(PHRASE(RENDER_MODE, GL_RENDER), 4, GL_PASS_THROUGH_TOKEN, 6, GL_PASS_THROUGH_TOKEN, 5);
}

void quiz_render_modes(void) {
    quiz_listed_records();
    quiz_selection("hits", 16);
    quiz_selection("overflow", 4);
    for (GLenum type = GL_2D; type <= GL_4D_COLOR_TEXTURE; type++) {
        quiz_feedback(type);
    }
}
