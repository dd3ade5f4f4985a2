/* The type variants and enums that neither a variable's quizzes nor any picture reach. */
#include <stdio.h>

#include "tools/scenes/answers/quiz_makers.h"
#include "tools/scenes/scene/enum_names.h"

enum { OBJECT = 31, COLOR_ATTACHMENTS = 8, ONE = 1 << 16 };

/* The texts do not agree on what these forms mean, but for 0. */
static void quiz_zeros(void) {
    static const struct {
        GLenum pname;
        double initial;
        CallId setters[2];
    } rows[] = {
        {GL_TEXTURE_PRIORITY, 1, {CALL_TEX_PARAMETERI, CALL_TEX_PARAMETERIV}},
        {GL_TEXTURE_BASE_LEVEL, 0, {CALL_TEX_PARAMETERX, CALL_TEX_PARAMETERXV}},
        {GL_TEXTURE_MAX_LEVEL, 1000, {CALL_TEX_PARAMETERX, CALL_TEX_PARAMETERXV}},
    };
    for (int i = 0; i < LENGTH_OF(rows); i++) {
        const GLenum pname = rows[i].pname;
        for (int k = 0; k < LENGTH_OF(rows->setters); k++) {
            const CallId setter = rows[i].setters[k];
            open_quiz(DESKTOP_ONLY, "%s-%s", enum_name(pname), call_signatures[setter].name);
            glTexParameterf(GL_TEXTURE_2D, pname, 1);
            phrase_call((Phrase){setter, {GL_TEXTURE_2D, pname, 0}});
            EXPECT_NEAR(PHRASE(GET_TEX_PARAMETERFV, GL_TEXTURE_2D, pname), 1e-6, 0);
            glTexParameterf(GL_TEXTURE_2D, pname, (GLfloat)rows[i].initial);
        }
    }
}

static void quiz_fixed_parameter(CallId setter, GLenum pname, GLfloat initial) {
    open_quiz(DESKTOP_ONLY, "%s-%s", enum_name(pname), call_signatures[setter].name);
    phrase_call((Phrase){setter, {GL_TEXTURE_2D, pname, ONE / 4.0}});
    EXPECT_NEAR(PHRASE(GET_TEX_PARAMETERFV, GL_TEXTURE_2D, pname), 1 / 255.0, 0.25);
    EXPECT(PHRASE(GET_TEX_PARAMETERFV, GL_TEXTURE_2D, GL_TEXTURE_MAX_LOD), 1000);
    glTexParameterf(GL_TEXTURE_2D, pname, initial);
}

static void quiz_fixed_forms(void) {
    for (CallId setter = CALL_TEX_PARAMETERX; setter <= CALL_TEX_PARAMETERXV; setter++) {
        quiz_fixed_parameter(setter, GL_TEXTURE_PRIORITY, 1);
        quiz_fixed_parameter(setter, GL_TEXTURE_MIN_LOD, -1000);
    }
    for (CallId setter = CALL_FOGX; setter <= CALL_FOGXV; setter++) {
        open_quiz(DESKTOP_ONLY, "fog_index-%s", call_signatures[setter].name);
        phrase_call((Phrase){setter, {GL_FOG_INDEX, 3 * ONE}});
        EXPECT(PHRASE(GET_FLOATV, GL_FOG_INDEX), 3);
        glFogf(GL_FOG_INDEX, 0);
    }
    open_quiz(DESKTOP_ONLY, "color_indexes-glMaterialxv");
    glMaterialxv(GL_FRONT, GL_COLOR_INDEXES, (GLfixed[]){2 * ONE, 3 * ONE, 4 * ONE});
    EXPECT(PHRASE(GET_MATERIALFV, GL_FRONT, GL_COLOR_INDEXES), 2, 3, 4);
    glMaterialfv(GL_FRONT, GL_COLOR_INDEXES, (GLfloat[]){0, 1, 1});
}

static void quiz_index_types(void) {
    static const GLenum types[] = {GL_UNSIGNED_BYTE, GL_SHORT, GL_INT, GL_DOUBLE, GL_FLOAT};
    for (CallId setter = CALL_INDEX_POINTER; setter <= CALL_INDEX_POINTER_EXT; setter++) {
        for (int i = 0; i < LENGTH_OF(types); i++) {
            open_quiz(DESKTOP_ONLY, "%s-%s", call_signatures[setter].name, enum_name(types[i]));
            glIndexPointer(types[(i + 1) % LENGTH_OF(types)], 0, NULL);
            phrase_call((Phrase){setter, {types[i], 16}});
            EXPECT(PHRASE(GET_INTEGERV, GL_INDEX_ARRAY_TYPE), types[i]);
            EXPECT(PHRASE(GET_INTEGERV, GL_INDEX_ARRAY_STRIDE), 16);
        }
    }
}

static void quiz_replacing(void) {
    const CallId family = CALL_TEX_ENVFV;
    for (CallId setter = family; call_signatures[setter].implemented_as == family; setter++) {
        open_quiz(DESKTOP_ONLY, "replace_ext-%s", call_signatures[setter].name);
        phrase_call((Phrase){setter, {GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, GL_REPLACE_EXT}});
        EXPECT_ALLOWED(PHRASE(GET_TEX_ENVIV, GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE),
                       allow_either(GL_REPLACE, GL_REPLACE_EXT));
        glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, GL_MODULATE);
    }
}

/* The first two numbers of each call are left for the target and the attachment. */
static const struct Attacher {
    Phrase attach, bind;
} attachers[] = {
    {USE(FRAMEBUFFER_TEXTURE_1D, 0, 0, GL_TEXTURE_1D, OBJECT),
     USE(BIND_TEXTURE, GL_TEXTURE_1D, OBJECT)},
    {USE(FRAMEBUFFER_TEXTURE_2D, 0, 0, GL_TEXTURE_2D, OBJECT),
     USE(BIND_TEXTURE, GL_TEXTURE_2D, OBJECT)},
    {USE(FRAMEBUFFER_TEXTURE_3D, 0, 0, GL_TEXTURE_3D, OBJECT),
     USE(BIND_TEXTURE, GL_TEXTURE_3D, OBJECT)},
    {USE(FRAMEBUFFER_TEXTURE_LAYER, 0, 0, OBJECT), USE(BIND_TEXTURE, GL_TEXTURE_3D, OBJECT)},
    {USE(FRAMEBUFFER_RENDERBUFFER, 0, 0, GL_RENDERBUFFER, OBJECT),
     USE(BIND_RENDERBUFFER_EXT, GL_RENDERBUFFER, OBJECT)},
};

static void expect_attached(GLenum target, GLenum attachment, bool is_attached) {
    const Phrase type = PHRASE(GET_FRAMEBUFFER_ATTACHMENT_PARAMETERIV, target, attachment,
                               GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE);
    EXPECT_ALLOWED(type, is_attached ? allow_either(GL_TEXTURE, GL_RENDERBUFFER)
                                     : allow_exactly(GL_NONE));
}

/* One object is bound for drawing and another for reading. */
static void quiz_attachment(const struct Attacher *attacher, GLenum target, GLenum attachment) {
    Phrase attach = attacher->attach;
    attach.numbers[0] = target;
    attach.numbers[1] = attachment;
    open_quiz(DESKTOP_ONLY, "%s-%s-%s", call_signatures[attach.id].name, enum_name(target),
              enum_name(attachment));
    glBindFramebufferEXT(GL_DRAW_FRAMEBUFFER, OBJECT);
    glBindFramebufferEXT(GL_READ_FRAMEBUFFER, OBJECT + 1);
    phrase_call(attacher->bind);
    phrase_call(attach);
    const bool is_both = attachment == GL_DEPTH_STENCIL_ATTACHMENT;
    expect_attached(target, GL_DEPTH_ATTACHMENT, is_both || attachment == GL_DEPTH_ATTACHMENT);
    expect_attached(target, GL_STENCIL_ATTACHMENT, is_both || attachment == GL_STENCIL_ATTACHMENT);
    expect_attached(target, is_both ? GL_DEPTH_ATTACHMENT : attachment, true);
    glBindFramebufferEXT(GL_FRAMEBUFFER, 0);
    glDeleteFramebuffers(2, (GLuint[]){OBJECT, OBJECT + 1});
    (attacher->bind.id == CALL_BIND_TEXTURE ? glDeleteTextures
                                            : glDeleteRenderbuffers)(1, &(GLuint){OBJECT});
}

static void quiz_attachments(const struct Attacher *attacher) {
    static const GLenum others[] = {GL_DEPTH_ATTACHMENT, GL_STENCIL_ATTACHMENT,
                                    GL_DEPTH_STENCIL_ATTACHMENT};
    for (GLenum i = 0; i < COLOR_ATTACHMENTS; i++) {
        quiz_attachment(attacher, GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0 + i);
    }
    for (int i = 0; i < LENGTH_OF(others); i++) {
        quiz_attachment(attacher, GL_FRAMEBUFFER, others[i]);
    }
    quiz_attachment(attacher, GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0);
    quiz_attachment(attacher, GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0);
}

static void quiz_alpha_factors(void) {
    static const GLenum factors[] = {GL_SRC_COLOR,         GL_ONE_MINUS_SRC_COLOR,
                                     GL_SRC_ALPHA,         GL_ONE_MINUS_SRC_ALPHA,
                                     GL_DST_COLOR,         GL_ONE_MINUS_DST_COLOR,
                                     GL_DST_ALPHA,         GL_ONE_MINUS_DST_ALPHA,
                                     GL_CONSTANT_COLOR,    GL_ONE_MINUS_CONSTANT_COLOR,
                                     GL_CONSTANT_ALPHA,    GL_ONE_MINUS_CONSTANT_ALPHA,
                                     GL_SRC_ALPHA_SATURATE};
    for (int i = 0; i < LENGTH_OF(factors); i++) {
        const GLenum destination = factors[i] == GL_SRC_ALPHA_SATURATE ? GL_ZERO : factors[i];
        open_quiz(DESKTOP_ONLY, "alpha_factor-%s", enum_name(factors[i]));
        glBlendFuncSeparate(GL_ONE, GL_ZERO, factors[i], destination);
        EXPECT(PHRASE(GET_INTEGERV, GL_BLEND_SRC_ALPHA), factors[i]);
        EXPECT(PHRASE(GET_INTEGERV, GL_BLEND_DST_ALPHA), destination);
        glBlendFunc(GL_ONE, GL_ZERO);
    }
}

/* A buffer that the target lacks is refused, which leaves GL_NONE. */
static void quiz_window_buffers(void) {
    static const GLenum buffers[] = {GL_FRONT_LEFT, GL_BACK_LEFT, GL_FRONT,
                                     GL_BACK,       GL_LEFT,      GL_FRONT_AND_BACK};
    for (int i = 0; i < LENGTH_OF(buffers); i++) {
        open_quiz(DESKTOP_ONLY, "window_buffer-%s", enum_name(buffers[i]));
        glBindFramebufferEXT(GL_FRAMEBUFFER, 0); /* with which glReadBuffer takes GL_NONE too */
        glPushAttrib(GL_COLOR_BUFFER_BIT | GL_PIXEL_MODE_BIT);
        glDrawBuffer(GL_NONE);
        glReadBuffer(GL_NONE);
        glDrawBuffer(buffers[i]);
        glReadBuffer(buffers[i]);
        EXPECT_ALLOWED(PHRASE(GET_INTEGERV, GL_DRAW_BUFFER), allow_either(buffers[i], GL_NONE));
        EXPECT_ALLOWED(PHRASE(GET_INTEGERV, GL_READ_BUFFER), allow_either(buffers[i], GL_NONE));
        glPopAttrib();
    }
}

static const GLenum buffer_targets[] = {GL_ARRAY_BUFFER, GL_ELEMENT_ARRAY_BUFFER,
                                        GL_PIXEL_PACK_BUFFER, GL_PIXEL_UNPACK_BUFFER};

static void quiz_mapping(GLenum target, GLenum access) {
    open_quiz(ANY_API, "mapped-%s-%s", enum_name(target), enum_name(access));
    glBindBuffer(target, OBJECT);
    glBufferData(target, 4, NULL, GL_DYNAMIC_DRAW);
    glMapBuffer(target, access);
    EXPECT(PHRASE(GET_BUFFER_PARAMETERIV, target, GL_BUFFER_MAPPED), GL_TRUE);
    EXPECT(PHRASE(GET_BUFFER_PARAMETERIV, target, GL_BUFFER_ACCESS), access);
    glUnmapBuffer(target);
    EXPECT(PHRASE(GET_BUFFER_PARAMETERIV, target, GL_BUFFER_MAPPED), GL_FALSE);
    glDeleteBuffers(1, &(GLuint){OBJECT});
}

void quiz_buffer_targets(bool has_contents) {
    GLuint names[LENGTH_OF(buffer_targets)];
    open_quiz(DESKTOP_ONLY, "buffer_targets");
    for (int i = 0; i < LENGTH_OF(buffer_targets); i++) {
        glBindBuffer(buffer_targets[i], names[i] = OBJECT + (GLuint)i);
    }
    for (int i = 0; i < LENGTH_OF(buffer_targets); i++) {
        glBufferData(buffer_targets[i], 2 + i, (GLubyte[8]){0}, GL_STREAM_DRAW);
    }
    for (int i = 0; has_contents && i < LENGTH_OF(buffer_targets); i++) {
        glBufferSubData(buffer_targets[i], 0, 1, &(GLubyte){(GLubyte)(1 + i)});
        EXPECT(PHRASE(GET_BUFFER_SUB_DATA, buffer_targets[i], 0, 1), 1 + i);
    }
    for (int i = 0; i < LENGTH_OF(buffer_targets); i++) {
        EXPECT(PHRASE(GET_BUFFER_PARAMETERIV, buffer_targets[i], GL_BUFFER_SIZE), 2 + i);
    }
    glDeleteBuffers(LENGTH_OF(names), names);
}

void quiz_mappings(void) {
    for (int i = 0; i < LENGTH_OF(buffer_targets); i++) {
        for (GLenum access = GL_READ_ONLY; access <= GL_READ_WRITE; access++) {
            quiz_mapping(buffer_targets[i], access);
        }
    }
}

static void quiz_index_maps(void) {
    open_quiz(DESKTOP_ONLY, "index_maps");
    glMap1d(GL_MAP1_INDEX, 2, 3, 1, 1, (GLdouble[]){7});
    glMap2d(GL_MAP2_INDEX, 2, 3, 1, 1, 4, 5, 1, 1, (GLdouble[]){9});
    EXPECT(PHRASE(GET_MAPFV, GL_MAP1_INDEX, GL_COEFF), 7);
    EXPECT(PHRASE(GET_MAPFV, GL_MAP2_INDEX, GL_COEFF), 9);
}

/* Each has an effect that a query shows, and a call that undoes it. */
static void quiz_listed_commands(void) {
    static const struct {
        Phrase before, command, query, after;
        double unchanged, changed;
    } rows[] = {
        {USE(FLUSH), USE(BEGIN_QUERY, GL_SAMPLES_PASSED, OBJECT),
         USE(GET_QUERYIV, GL_SAMPLES_PASSED, GL_CURRENT_QUERY), USE(END_QUERY, GL_SAMPLES_PASSED),
         0, OBJECT},
        {USE(BEGIN_QUERY, GL_SAMPLES_PASSED, OBJECT), USE(END_QUERY, GL_SAMPLES_PASSED),
         USE(GET_QUERYIV, GL_SAMPLES_PASSED, GL_CURRENT_QUERY), USE(FLUSH), OBJECT, 0},
        {USE(FLUSH), USE(PUSH_MATRIX), USE(GET_INTEGERV, GL_MODELVIEW_STACK_DEPTH), USE(POP_MATRIX),
         1, 2},
        {USE(FLUSH), USE(PUSH_ATTRIB, GL_FOG_BIT), USE(GET_INTEGERV, GL_ATTRIB_STACK_DEPTH),
         USE(POP_ATTRIB), 0, 1},
    };
    for (int i = 0; i < LENGTH_OF(rows); i++) {
        open_quiz(DESKTOP_ONLY, "%s-compiled", call_signatures[rows[i].command.id].name);
        phrase_call(rows[i].before);
        glNewList(OBJECT, GL_COMPILE);
        phrase_call(rows[i].command);
        glEndList();
        EXPECT(rows[i].query, rows[i].unchanged);
        glCallList(OBJECT);
        EXPECT(rows[i].query, rows[i].changed);
        phrase_call(rows[i].after);
    }
}

/* The last is the initial one. */
typedef struct EnumRun {
    int count;
    GLenum values[16];
} EnumRun;

static void quiz_each_form(CallId family, GLenum target, GLenum pname, const EnumRun *choice) {
    const CallId getter = family == CALL_TEX_ENVFV ? CALL_GET_TEX_ENVIV : CALL_GET_TEX_PARAMETERIV;
    for (CallId setter = family; call_signatures[setter].implemented_as == family; setter++) {
        open_quiz(DESKTOP_ONLY, "%s-%s", enum_name(pname), call_signatures[setter].name);
        for (int i = 0; i < choice->count; i++) {
            phrase_call((Phrase){setter, {target, pname, choice->values[i]}});
            EXPECT(((Phrase){getter, {target, pname}}), choice->values[i]);
        }
    }
}

static void quiz_sources_and_wraps(void) {
    static const GLenum wraps[] = {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T, GL_TEXTURE_WRAP_R};
    static const GLenum initial[] = {GL_TEXTURE, GL_PREVIOUS, GL_CONSTANT};
    for (GLenum i = 0; i < 3; i++) {
        const EnumRun sources = {13,
                                 {GL_TEXTURE0, GL_TEXTURE1, GL_TEXTURE2, GL_TEXTURE3, GL_TEXTURE4,
                                  GL_TEXTURE5, GL_TEXTURE6, GL_TEXTURE7, GL_TEXTURE, GL_PREVIOUS,
                                  GL_CONSTANT, GL_PRIMARY_COLOR, initial[i]}};
        quiz_each_form(CALL_TEX_ENVFV, GL_TEXTURE_ENV, GL_SRC0_RGB + i, &sources);
        quiz_each_form(CALL_TEX_ENVFV, GL_TEXTURE_ENV, GL_SRC0_ALPHA + i, &sources);
        quiz_each_form(CALL_TEX_PARAMETERFV, GL_TEXTURE_2D, wraps[i],
                       &(EnumRun){3, {GL_CLAMP, GL_CLAMP_TO_EDGE, GL_REPEAT}});
    }
}

static void quiz_alignments(CallId setter, GLenum pname) {
    static const double alignments[] = {1, 2, 8, 4};
    open_quiz(DESKTOP_ONLY, "%s-%s", enum_name(pname), call_signatures[setter].name);
    for (int i = 0; i < LENGTH_OF(alignments); i++) {
        phrase_call((Phrase){setter, {pname, alignments[i]}});
        EXPECT(PHRASE(GET_INTEGERV, pname), alignments[i]);
    }
}

static void expect_proxy(GLenum proxy, double width) {
    EXPECT(PHRASE(GET_TEX_LEVEL_PARAMETERIV, proxy, 0, GL_TEXTURE_WIDTH), width);
}

static void quiz_proxies(void) {
    static const GLenum flat[] = {GL_PROXY_TEXTURE_RECTANGLE, GL_PROXY_TEXTURE_2D,
                                  GL_PROXY_TEXTURE_CUBE_MAP};
    static const GLubyte blocks[32];
    open_quiz(DESKTOP_ONLY, "proxy_texture_1d");
    glTexImage1D(GL_PROXY_TEXTURE_1D, 0, GL_RGBA, 4, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    expect_proxy(GL_PROXY_TEXTURE_1D, 4);
    open_quiz(DESKTOP_ONLY, "proxy_texture_3d");
    glTexImage3D(GL_PROXY_TEXTURE_3D, 0, GL_RGBA, 4, 4, 4, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    expect_proxy(GL_PROXY_TEXTURE_3D, 4);
    for (int i = 0; i < LENGTH_OF(flat); i++) {
        open_quiz(DESKTOP_ONLY, "%s", enum_name(flat[i]));
        glTexImage2D(flat[i], 0, GL_RGBA, 4, 4, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
        expect_proxy(flat[i], 4);
        if (flat[i] != GL_PROXY_TEXTURE_RECTANGLE) {
            open_quiz(DESKTOP_ONLY, "%s-compressed", enum_name(flat[i]));
            glCompressedTexImage2D(flat[i], 0, GL_COMPRESSED_RGBA_FXT1_3DFX, 8, 8, 0, sizeof blocks,
                                   blocks);
            expect_proxy(flat[i], 8);
        }
    }
}

static void quiz_far_unit(GLenum unit) {
    static const GLenum capabilities[] = {
        GL_TEXTURE_1D,    GL_TEXTURE_3D,    GL_TEXTURE_CUBE_MAP, GL_TEXTURE_RECTANGLE,
        GL_TEXTURE_GEN_S, GL_TEXTURE_GEN_T, GL_TEXTURE_GEN_R,    GL_TEXTURE_GEN_Q};
    for (int i = 0; i < LENGTH_OF(capabilities); i++) {
        open_quiz(DESKTOP_ONLY, "%s-%s", enum_name(capabilities[i]), enum_name(unit));
        glActiveTexture(unit);
        glEnable(capabilities[i]);
        EXPECT(PHRASE(IS_ENABLED, capabilities[i]), GL_TRUE);
        glDisable(capabilities[i]);
        glActiveTexture(GL_TEXTURE0);
    }
}

/* glPixelStoref is a call of its own, so a driver may compile or save it apart. */
static void quiz_real_store(StateVariable variable) {
    char label[64];
    snprintf(label, sizeof label, "%s-glPixelStoref", variable.label);
    variable.label = label;
    variable.setter.id = CALL_PIXEL_STOREF;
    quiz_groups(&variable);
    quiz_lists(&variable);
}

static void quiz_listed_name(Phrase command, double depth) {
    static GLuint hits[8];
    open_quiz(DESKTOP_ONLY, "%s-compiled", call_signatures[command.id].name);
    glSelectBuffer(LENGTH_OF(hits), hits);
    glRenderMode(GL_SELECT);
    glInitNames();
    glPushName(1);
    glNewList(OBJECT, GL_COMPILE);
    phrase_call(command);
    glEndList();
    EXPECT(PHRASE(GET_INTEGERV, GL_NAME_STACK_DEPTH), 1);
    glCallList(OBJECT);
    EXPECT(PHRASE(GET_INTEGERV, GL_NAME_STACK_DEPTH), depth);
    glRenderMode(GL_RENDER);
}

static void quiz_array_capability(GLenum array) {
    open_quiz(DESKTOP_ONLY, "%s-glEnable", enum_name(array));
    EXPECT(PHRASE(IS_ENABLED, array), GL_FALSE);
    glDisable(array);
    glPushAttrib(GL_ALL_ATTRIB_BITS);
    glEnable(array);
    glPopAttrib();
    EXPECT(PHRASE(IS_ENABLED, array), GL_TRUE);
    glDisable(array);
    EXPECT(PHRASE(IS_ENABLED, array), GL_FALSE);
}

static void quiz_lock(void) {
    open_quiz(DESKTOP_ONLY, "locked_arrays");
    glLockArraysEXT(2, 5);
    EXPECT(PHRASE(GET_INTEGERV, GL_ARRAY_ELEMENT_LOCK_FIRST_EXT), 2);
    EXPECT(PHRASE(GET_INTEGERV, GL_ARRAY_ELEMENT_LOCK_COUNT_EXT), 5);
    glUnlockArraysEXT();
    EXPECT(PHRASE(GET_INTEGERV, GL_ARRAY_ELEMENT_LOCK_COUNT_EXT), 0);
}

static void quiz_listed_priority(void) {
    const Phrase priority = PHRASE(GET_TEX_PARAMETERFV, GL_TEXTURE_2D, GL_TEXTURE_PRIORITY);
    open_quiz(DESKTOP_ONLY, "glPrioritizeTextures-compiled");
    glBindTexture(GL_TEXTURE_2D, OBJECT);
    glNewList(OBJECT, GL_COMPILE);
    glPrioritizeTextures(1, &(GLuint){OBJECT}, &(GLfloat){0});
    glEndList();
    EXPECT(priority, 1);
    glCallList(OBJECT);
    EXPECT(priority, 0);
    glDeleteTextures(1, &(GLuint){OBJECT});
}

static void quiz_wider_state(void) {
    quiz_lock();
    quiz_listed_priority();
    for (GLenum array = GL_VERTEX_ARRAY; array <= GL_EDGE_FLAG_ARRAY; array++) {
        quiz_array_capability(array);
    }
    for (GLenum unit = GL_TEXTURE2; unit <= GL_TEXTURE7; unit++) {
        quiz_far_unit(unit);
    }
    for (int i = 0; i < state_variable_count; i++) {
        if (state_variables[i].setter.id == CALL_PIXEL_STOREI) {
            quiz_real_store(state_variables[i]);
        }
    }
    quiz_listed_name(PHRASE(INIT_NAMES), 0);
    quiz_listed_name(PHRASE(PUSH_NAME, 2), 2);
    quiz_listed_name(PHRASE(POP_NAME), 0);
}

void quiz_other_forms(void) {
    quiz_zeros();
    quiz_fixed_forms();
    quiz_index_types();
    quiz_replacing();
    quiz_sources_and_wraps();
    for (CallId setter = CALL_PIXEL_STOREI; setter <= CALL_PIXEL_STOREF; setter++) {
        quiz_alignments(setter, GL_PACK_ALIGNMENT);
        quiz_alignments(setter, GL_UNPACK_ALIGNMENT);
    }
    quiz_proxies();
    quiz_wider_state();
    quiz_alpha_factors();
    quiz_window_buffers();
    quiz_buffer_targets(false);
    quiz_index_maps();
    quiz_listed_commands();
    for (int i = 0; i < LENGTH_OF(attachers); i++) {
        quiz_attachments(&attachers[i]);
    }
}
