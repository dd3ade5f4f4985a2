#include "tools/scenes/answers/samples.h"

#include "tools/scenes/abilities/family.h"
#include "tools/scenes/answers/access.h"

enum { SIDE = 4, STAGED_NAME = 1 };

static void stage_image(const Phrase *phrase, bool is_raised) {
    const GLenum target = (GLenum)phrase->numbers[0];
    const GLsizei side = is_raised ? SIDE : 1;
    if (target == GL_TEXTURE_1D) {
        glTexImage1D(target, 0, GL_RGB, side, 0, GL_RGB, GL_UNSIGNED_BYTE, NULL);
    } else if (target == GL_TEXTURE_2D) {
        glTexImage2D(target, 0, GL_RGB, side, side, 0, GL_RGB, GL_UNSIGNED_BYTE, NULL);
    } else {
        glTexImage3D(target, 0, GL_RGB, side, side, side, 0, GL_RGB, GL_UNSIGNED_BYTE, NULL);
    }
}

static void stage_buffer(const Phrase *phrase, bool is_raised) {
    (void)phrase;
    if (is_raised) {
        glBindBuffer(GL_ARRAY_BUFFER, STAGED_NAME);
        glBufferData(GL_ARRAY_BUFFER, SIDE, NULL, GL_STATIC_DRAW);
    } else {
        glDeleteBuffers(1, &(GLuint){STAGED_NAME});
    }
}

static void stage_query(const Phrase *phrase, bool is_raised) {
    if (is_raised) {
        glBeginQuery(GL_SAMPLES_PASSED, STAGED_NAME);
    }
    if (is_raised != (phrase->id == CALL_END_QUERY)) {
        glEndQuery(GL_SAMPLES_PASSED);
    }
}

#define BYTES GL_RGB, GL_UNSIGNED_BYTE

/* By family. Those that set a variable are in that table. */
static const CallSample samples[] = {
    {USE(BEGIN, GL_POINTS)},
    {USE(INTERLEAVED_ARRAYS, GL_V2F, 0)},
    {USE(DISABLE_CLIENT_STATE, GL_VERTEX_ARRAY)},
    {USE(DRAW_ARRAYS, GL_POINTS, 0, 1)},
    {USE(MULTI_DRAW_ARRAYS, GL_POINTS, 1)},
    {USE(DRAW_ELEMENTS, GL_POINTS, 1, GL_UNSIGNED_BYTE)},
    {USE(DRAW_RANGE_ELEMENTS, GL_POINTS, 0, 1, 1, GL_UNSIGNED_BYTE)},
    {USE(MULTI_DRAW_ELEMENTS, GL_POINTS, GL_UNSIGNED_BYTE, 1)},
    {USE(BUFFER_DATA, GL_ARRAY_BUFFER, SIDE, GL_STATIC_DRAW), stage_buffer},
    {USE(BUFFER_SUB_DATA, GL_ARRAY_BUFFER, 1, 2), stage_buffer},
    {USE(GET_BUFFER_SUB_DATA, GL_ARRAY_BUFFER, 1, 2), stage_buffer},
    {USE(MAP_BUFFER, GL_ARRAY_BUFFER, GL_WRITE_ONLY), stage_buffer},
    {USE(GET_BUFFER_PARAMETERIV, GL_ARRAY_BUFFER, GL_BUFFER_SIZE), stage_buffer},
    {USE(GET_BUFFER_POINTERV, GL_ARRAY_BUFFER, GL_BUFFER_MAP_POINTER), stage_buffer},
    {USE(FRUSTUM, 1, 2, 1, 2, 1, 2)},
    {USE(ORTHO, 1, 2, 1, 2, 1, 2)},
    {USE(GET_CLIP_PLANE, GL_CLIP_PLANE0)},
    {USE(GET_CLIP_PLANEF, GL_CLIP_PLANE0)},
    {USE(GET_CLIP_PLANEX, GL_CLIP_PLANE0)},
    {USE(GET_TEX_GENFV, GL_S, GL_TEXTURE_GEN_MODE)},
    {USE(GET_MATERIALFV, GL_FRONT, GL_SHININESS)},
    {USE(GET_LIGHTFV, GL_LIGHT0, GL_SPOT_CUTOFF)},
    {USE(PIXEL_STOREI, GL_PACK_ALIGNMENT, 4)},
    {USE(PIXEL_TRANSFERI, GL_RED_SCALE, 1)},
    {USE(PIXEL_MAPFV, GL_PIXEL_MAP_R_TO_R, 1)},
    {USE(PIXEL_MAPUIV, GL_PIXEL_MAP_R_TO_R, 1)},
    {USE(PIXEL_MAPUSV, GL_PIXEL_MAP_R_TO_R, 1)},
    {USE(GET_PIXEL_MAPFV, GL_PIXEL_MAP_R_TO_R)},
    {USE(GET_PIXEL_MAPUIV, GL_PIXEL_MAP_R_TO_R)},
    {USE(GET_PIXEL_MAPUSV, GL_PIXEL_MAP_R_TO_R)},
    {USE(DRAW_PIXELS, 1, 1, BYTES)},
    {USE(READ_PIXELS, 0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE)},
    {USE(COPY_PIXELS, 0, 0, 1, 1, GL_COLOR)},
    {USE(TEX_IMAGE_1D, GL_TEXTURE_1D, 0, GL_RGB, 1, 0, BYTES)},
    {USE(TEX_IMAGE_2D, GL_TEXTURE_2D, 0, GL_RGB, 1, 1, 0, BYTES)},
    {USE(TEX_IMAGE_3D, GL_TEXTURE_3D, 0, GL_RGB, 1, 1, 1, 0, BYTES)},
    {USE(TEX_SUB_IMAGE_1D, GL_TEXTURE_1D, 0, 0, 1, BYTES), stage_image},
    {USE(TEX_SUB_IMAGE_2D, GL_TEXTURE_2D, 0, 0, 0, 1, 1, BYTES), stage_image},
    {USE(TEX_SUB_IMAGE_3D, GL_TEXTURE_3D, 0, 0, 0, 0, 1, 1, 1, BYTES), stage_image},
    {USE(COPY_TEX_IMAGE_1D, GL_TEXTURE_1D, 0, GL_RGB, 0, 0, 1, 0)},
    {USE(COPY_TEX_IMAGE_2D, GL_TEXTURE_2D, 0, GL_RGB, 0, 0, 1, 1, 0)},
    {USE(COPY_TEX_SUB_IMAGE_1D, GL_TEXTURE_1D, 0, 0, 0, 0, 1), stage_image},
    {USE(COPY_TEX_SUB_IMAGE_2D, GL_TEXTURE_2D, 0, 0, 0, 0, 0, 1, 1), stage_image},
    {USE(COPY_TEX_SUB_IMAGE_3D, GL_TEXTURE_3D, 0, 0, 0, 0, 0, 0, 1, 1), stage_image},
    {USE(GET_TEX_IMAGE, GL_TEXTURE_2D, 0, BYTES), stage_image},
    {USE(GET_TEX_PARAMETERFV, GL_TEXTURE_2D, GL_TEXTURE_WRAP_S)},
    {USE(GET_TEX_LEVEL_PARAMETERIV, GL_TEXTURE_2D, 0, GL_TEXTURE_WIDTH)},
    {USE(GET_TEX_LEVEL_PARAMETERFV, GL_TEXTURE_2D, 0, GL_TEXTURE_WIDTH)},
    {USE(GET_TEX_ENVFV, GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE)},
    {USE(BIND_TEXTURE, GL_TEXTURE_2D, 0)},
    {USE(BLEND_EQUATION_SEPARATE, GL_FUNC_ADD, GL_FUNC_ADD)},
    {USE(BEGIN_QUERY, GL_SAMPLES_PASSED, STAGED_NAME)},
    {USE(END_QUERY, GL_SAMPLES_PASSED), stage_query},
    {USE(GET_QUERYIV, GL_SAMPLES_PASSED, GL_CURRENT_QUERY)},
    {USE(GET_QUERY_OBJECTIV, STAGED_NAME, GL_QUERY_RESULT), stage_query},
    {USE(GET_QUERY_OBJECTUIV, STAGED_NAME, GL_QUERY_RESULT), stage_query},
    {USE(DRAW_BUFFER, GL_NONE)},
    {USE(READ_BUFFER, GL_LEFT)},
    {USE(CLEAR, 0)},
    {USE(MAP1F, GL_MAP1_INDEX, 0, 1, 1, 1)},
    {USE(MAP1D, GL_MAP1_INDEX, 0, 1, 1, 1)},
    {USE(MAP2F, GL_MAP2_INDEX, 0, 1, 1, 1, 0, 1, 1, 1)},
    {USE(MAP2D, GL_MAP2_INDEX, 0, 1, 1, 1, 0, 1, 1, 1)},
    {USE(GET_MAPIV, GL_MAP1_INDEX, GL_ORDER)},
    {USE(GET_MAPFV, GL_MAP1_INDEX, GL_ORDER)},
    {USE(GET_MAPDV, GL_MAP1_INDEX, GL_ORDER)},
    {USE(EVAL_MESH1, GL_POINT, 0, 1)},
    {USE(EVAL_MESH2, GL_POINT, 0, 1, 0, 1)},
    {USE(RENDER_MODE, GL_RENDER)},
    {USE(FEEDBACK_BUFFER, 1, GL_2D)},
    {USE(NEW_LIST, 1, GL_COMPILE)},
    {USE(CALL_LISTS, 1, GL_UNSIGNED_BYTE)},
    {USE(ENABLE, GL_DITHER)},
    {USE(DISABLE, GL_BLEND)},
    {USE(IS_ENABLED, GL_BLEND)},
    {USE(GET_STRING, GL_VENDOR)},
    {USE(GET_POINTERV, GL_VERTEX_ARRAY_POINTER)},
    {USE(GET_BOOLEANV, GL_LINE_WIDTH)},
    {USE(GET_INTEGERV, GL_LINE_WIDTH)},
    {USE(GET_FLOATV, GL_LINE_WIDTH)},
    {USE(GET_DOUBLEV, GL_LINE_WIDTH)},
    {USE(GET_FIXEDV, GL_LINE_WIDTH)},
};

static bool find_among_setters(CallId id, CallSample *sample) {
    for (const StateVariable *variable = state_variables;
         variable < state_variables + state_variable_count; variable++) {
        if (family_of(variable->setter.id) == family_of(id) &&
            (variable->count == 1 || call_parameter_index(id, "pname") < 0) &&
            (variable->in_es || !(call_signatures[id].flags & CALL_IN_ES))) {
            *sample = (CallSample){variable_setting(variable, id, variable->initial, NULL)};
            sample->phrase.id = id;
            return true;
        }
    }
    return false;
}

/* For any other call, 1 will do as each number. */
bool call_sample_find(CallId id, CallSample *sample) {
    for (int i = 0; i < LENGTH_OF(samples); i++) {
        if (samples[i].phrase.id == family_of(id)) {
            *sample = samples[i];
            sample->phrase.id = id;
            return true;
        }
    }
    if (find_among_setters(id, sample)) {
        return true;
    }
    *sample = (CallSample){{id}};
    bool takes_enum = false;
    for (int slot = 0; slot < CALL_MAX_PARAMETERS && phrase_parameter(id, slot); slot++) {
        sample->phrase.numbers[slot] = 1;
        takes_enum |= phrase_parameter(id, slot)->type == VALUE_ENUM;
    }
    return !takes_enum;
}
