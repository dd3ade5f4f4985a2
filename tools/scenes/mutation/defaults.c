#include "tools/scenes/mutation/defaults.h"

const Default defaults[] = {
    {CALL_TEX_PARAMETERI, GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST_MIPMAP_LINEAR,
     GL_TEXTURE_2D, 0},
    {CALL_TEX_PARAMETERI, GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR, GL_TEXTURE_2D, 0},
    {CALL_TEX_PARAMETERI, GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_REPEAT, GL_TEXTURE_2D,
     GL_TEXTURE_WRAP_T},
    {CALL_TEX_ENVI, GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, GL_MODULATE, GL_TEXTURE_2D, 0},
    {CALL_PIXEL_STOREI, 0, GL_UNPACK_ALIGNMENT, 4, 0, 0},
    {CALL_FOGI, 0, GL_FOG_MODE, GL_EXP, GL_FOG, 0},
    {CALL_SHADE_MODEL, 0, 0, GL_SMOOTH, 0, 0},
    {CALL_MATRIX_MODE, 0, 0, GL_MODELVIEW, 0, 0},
    {CALL_FRONT_FACE, 0, 0, GL_CCW, 0, 0},
    {CALL_CULL_FACE, 0, 0, GL_BACK, GL_CULL_FACE, 0},
    {CALL_DEPTH_FUNC, 0, 0, GL_LESS, GL_DEPTH_TEST, 0},
    {CALL_BLEND_EQUATION, 0, 0, GL_FUNC_ADD, GL_BLEND, 0},
    {CALL_LOGIC_OP, 0, 0, GL_COPY, GL_COLOR_LOGIC_OP, 0},
};
const size_t default_count = sizeof defaults / sizeof *defaults;

CallOperands default_call(const Default *setting, GLenum value) {
    CallOperands operands = operands_shape(setting->id, setting->pname);
    operands.slots[0].value = setting->target;
    if (setting->pname) {
        operands.slots[operands.pname_slot].value = setting->pname;
    }
    operands.slots[operands.count - 1].value = value;
    return operands;
}

const Default *default_find(CallId call, GLenum pname) {
    for (size_t i = 0; i < default_count; i++) {
        if (call_signatures[defaults[i].id].implemented_as == call && defaults[i].pname == pname) {
            return &defaults[i];
        }
    }
    return NULL;
}
