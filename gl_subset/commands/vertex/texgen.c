#include "gl_subset/algebra/vec4.h"
#include "gl_subset/api/convert.h"
#include "gl_subset/commands/vertex/eye.h"
#include "gl_subset/context/calls.h"
#include "gl_subset/context/topic.h"

/* How many of s, t, r and q a mode can generate. */
static GLenum reach_of(GLenum mode) {
    switch (mode) {
    case GL_OBJECT_LINEAR:
    case GL_EYE_LINEAR:
        return 4;
    case GL_NORMAL_MAP:
    case GL_REFLECTION_MAP:
        return 3;
    case GL_SPHERE_MAP:
        return 2;
    default:
        return 0;
    }
}

static TexGen *find_texgen(Context *context, GLenum coordinate, GLenum name) {
    if (coordinate < GL_S || coordinate > GL_Q) {
        context_bad_enum(context, "texture coordinate", coordinate);
        return NULL;
    }
    if (name != GL_TEXTURE_GEN_MODE && name != GL_OBJECT_PLANE && name != GL_EYE_PLANE) {
        context_bad_enum(context, "generation parameter", name);
        return NULL;
    }
    return &context->texgen[context->active_texture];
}

void gl_tex_genfv(Context *context, GLenum coordinate, GLenum name, const GLfloat *values) {
    TexGen *texgen = find_texgen(context, coordinate, name);
    if (!texgen) {
        return;
    }
    const GLenum i = coordinate - GL_S;
    const GLenum mode = float_to_enum(values[0]);
    if (name == GL_OBJECT_PLANE) {
        texgen->object_planes[i] = vec4_load(values);
        context->dirty |= DIRTY_VECTORS;
    } else if (name == GL_EYE_PLANE) {
        texgen->eye_planes[i] =
            plane_to_eye(context, (double[]){values[0], values[1], values[2], values[3]},
                         &context->rounding.eye_planes[context->active_texture][i]);
        context->dirty |= DIRTY_VECTORS;
    } else if (i < reach_of(mode)) {
        texgen->modes[i] = mode;
        context->dirty |= DIRTY_STAGES;
    } else {
        context_bad_enum(context, "generation mode for the coordinate", mode);
    }
}

void gl_get_tex_genfv(Context *context, GLenum coordinate, GLenum name, GLfloat *values) {
    const TexGen *texgen = find_texgen(context, coordinate, name);
    if (!texgen) {
        return;
    }
    const GLenum i = coordinate - GL_S;
    if (name == GL_TEXTURE_GEN_MODE) {
        values[0] = (float)texgen->modes[i];
    } else {
        const Vec4 *planes = name == GL_EYE_PLANE ? texgen->eye_planes : texgen->object_planes;
        memcpy(values, &planes[i], sizeof(Vec4));
    }
}

static bool init(Context *context) {
    for (int32_t unit = 0; unit < MAX_TEXTURE_UNITS; unit++) {
        context->texgen[unit] = (TexGen){
            .modes = {GL_EYE_LINEAR, GL_EYE_LINEAR, GL_EYE_LINEAR, GL_EYE_LINEAR},
            .object_planes = {{1, 0, 0, 0}, {0, 1, 0, 0}},
            .eye_planes = {{1, 0, 0, 0}, {0, 1, 0, 0}},
        };
    }
    return true;
}

static const AttribGroup groups[] = {
    {GL_TEXTURE_BIT, DIRTY_STAGES, ATTRIB_FIELD(texgen)},
    {GL_TEXTURE_BIT, 0, ATTRIB_FIELD(rounding.eye_planes)},
    {0},
};

const Topic texgen_topic = {.init = init, .groups = groups};
