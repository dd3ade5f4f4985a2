#include "tools/scenes/scene/units.h"

#include <string.h>

static bool is_unit_capability(int64_t capability) {
    return capability == GL_TEXTURE_1D || capability == GL_TEXTURE_2D ||
           capability == GL_TEXTURE_3D || capability == GL_TEXTURE_RECTANGLE ||
           capability == GL_TEXTURE_CUBE_MAP ||
           (capability >= GL_TEXTURE_GEN_S && capability <= GL_TEXTURE_GEN_Q);
}

bool acts_on_unit(CallId family, int64_t first, GLenum matrix_mode) {
    const char *name = call_signatures[family].name;
    switch (family) {
    case CALL_ENABLE:
    case CALL_DISABLE:
        return is_unit_capability(first);
    case CALL_PUSH_MATRIX:
    case CALL_POP_MATRIX:
    case CALL_LOAD_IDENTITY:
    case CALL_LOAD_MATRIXF:
    case CALL_MULT_MATRIXF:
    case CALL_ROTATEF:
    case CALL_SCALEF:
    case CALL_TRANSLATEF:
    case CALL_FRUSTUM:
    case CALL_ORTHO:
        return matrix_mode == GL_TEXTURE;
    case CALL_BIND_TEXTURE:
    case CALL_TEX_PARAMETERFV:
    case CALL_TEX_ENVFV:
    case CALL_TEX_GENFV:
    case CALL_GENERATE_MIPMAP:
        return true;
    default:
        return strstr(name, "TexImage") || strstr(name, "TexSubImage");
    }
}
