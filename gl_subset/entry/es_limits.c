#include "gl_subset/entry/es_limits.h"

#include <stdlib.h>

#include "gl_subset/api/convert.h"

static int compare_enums(const void *a, const void *b) {
    return (*(const GLenum *)a > *(const GLenum *)b) - (*(const GLenum *)a < *(const GLenum *)b);
}

/* gl.xml stops at six clip planes, and omits a name that OES_framebuffer_object's text has. */
static bool is_es_enum(GLenum value) {
    return bsearch(&value, es_enums, es_enum_count, sizeof value, compare_enums) ||
           value - GL_CLIP_PLANE0 < MAX_CLIP_PLANES ||
           value == GL_FRAMEBUFFER_ATTACHMENT_TEXTURE_3D_ZOFFSET_EXT;
}

static bool admit_enum(Context *context, const char *parameter, GLenum value) {
    if (is_es_enum(value)) {
        return true;
    }
    context_error(context, GL_INVALID_ENUM, "%s 0x%04x is not part of OpenGL ES 1.1", parameter,
                  value);
    return false;
}

static bool takes_an_enum(int64_t pname) {
    return pname == GL_TEXTURE_WRAP_S || pname == GL_TEXTURE_WRAP_T || pname == GL_COMBINE_RGB ||
           pname == GL_TEXTURE_ENV_MODE;
}

/* The kind of image that is attached does not matter when its name is 0. An internal format is a
 * value, which the call itself refuses (ES 3.7.2). */
static bool is_ignored(CallId call, int index, const Argument *arguments) {
    const bool attaches =
        call == CALL_FRAMEBUFFER_TEXTURE_2D || call == CALL_FRAMEBUFFER_RENDERBUFFER;
    return index == 2 && (call == CALL_COPY_TEX_IMAGE_2D || (attaches && arguments[3].i == 0));
}

static bool admit_values(Context *context, CallId call, const Argument *arguments) {
    switch (call) {
    case CALL_TEX_PARAMETERFV:
    case CALL_TEX_ENVFV:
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

static void refuse(Context *context) {
    context_error(context, GL_INVALID_OPERATION, "not part of OpenGL ES 1.1");
}

void es_refuse(CallId call) {
    current_context->dispatch.call = call_signatures[call].name;
    refuse(current_context);
}

bool es_admit(Context *context, CallId call, const Argument *arguments) {
    const Signature *signature = &call_signatures[call];
    if (!(signature->flags & CALL_IN_ES)) {
        refuse(context);
        return false;
    }
    for (int i = 0; i < signature->parameter_count; i++) {
        const Parameter *parameter = &signature->parameters[i];
        if (parameter->type == VALUE_ENUM && !is_ignored(call, i, arguments) &&
            !admit_enum(context, parameter->name, (GLenum)arguments[i].i)) {
            return false;
        }
    }
    return admit_values(context, call, arguments);
}
