#include "gl_subset/api/es_limits.h"

#include <stdlib.h>

#include "gl_subset/api/convert.h"
#include "gl_subset/context.h"

static int compare_enums(const void *a, const void *b) {
    return (*(const GLenum *)a > *(const GLenum *)b) - (*(const GLenum *)a < *(const GLenum *)b);
}

static bool admit_enum(Context *context, const char *parameter, GLenum value) {
    if (bsearch(&value, es_enums, es_enum_count, sizeof value, compare_enums)) {
        return true;
    }
    context_error(context, GL_INVALID_ENUM, "%s 0x%04x is not part of OpenGL ES 1.1", parameter,
                  value);
    return false;
}

static bool takes_an_enum(int64_t pname) {
    return pname == GL_TEXTURE_WRAP_S || pname == GL_TEXTURE_WRAP_T || pname == GL_TEXTURE_GEN_MODE;
}

static bool admit_values(Context *context, CallId call, const Argument *arguments) {
    switch (call) {
    case CALL_TEX_PARAMETERFV:
    case CALL_TEX_GENFV:
        return !takes_an_enum(arguments[1].i) ||
               admit_enum(context, "param", float_to_enum(*(const GLfloat *)arguments[2].p));
    case CALL_MATERIALFV:
        if (arguments[0].i != GL_FRONT_AND_BACK) {
            context_bad_enum(context, "face", (GLenum)arguments[0].i);
        }
        return arguments[0].i == GL_FRONT_AND_BACK;
    default:
        return true;
    }
}

bool es_admit(Context *context, CallId call, const Argument *arguments) {
    const Signature *signature = &call_signatures[call];
    if (!(signature->flags & CALL_IN_ES)) {
        context_error(context, GL_INVALID_OPERATION, "not part of OpenGL ES 1.1");
        return false;
    }
    for (int i = 0; i < signature->parameter_count; i++) {
        const Parameter *parameter = &signature->parameters[i];
        if (parameter->type == VALUE_ENUM &&
            !admit_enum(context, parameter->name, (GLenum)arguments[i].i)) {
            return false;
        }
    }
    return admit_values(context, call, arguments);
}
