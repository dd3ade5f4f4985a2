/* The variants that follow none of the generator's rules. */
#include <stdbool.h>

#include "gl_subset/api/convert.h"
#include "gl_subset/commands/pixel/modes.h"
#include "gl_subset/context/calls.h"

enum { PLANE_SIZE = 4 };

void gl_pixel_storef(Context *context, GLenum pname, GLfloat param) {
    const bool is_boolean = pname == GL_PACK_SWAP_BYTES || pname == GL_UNPACK_SWAP_BYTES ||
                            pname == GL_PACK_LSB_FIRST || pname == GL_UNPACK_LSB_FIRST;
    gl_pixel_storei(context, pname, is_boolean ? param != 0.0f : double_to_int(param));
}

/* A float would drop the low bits of a large index offset. */
void gl_pixel_transferi(Context *context, GLenum pname, GLint param) {
    pixel_transfer_set(context, pname, param);
}

void gl_get_tex_level_parameterfv(Context *context, GLenum target, GLint level, GLenum pname,
                                  GLfloat *params) {
    GLint value = -1; /* no level's parameter is negative */
    gl_get_tex_level_parameteriv(context, target, level, pname, &value);
    if (value >= 0) {
        *params = (GLfloat)value;
    }
}

void gl_get_clip_planef(Context *context, GLenum plane, GLfloat *equation) {
    GLdouble values[PLANE_SIZE];
    for (int i = 0; i < PLANE_SIZE; i++) {
        values[i] = equation[i]; /* what an error leaves */
    }
    gl_get_clip_plane(context, plane, values);
    for (int i = 0; i < PLANE_SIZE; i++) {
        equation[i] = (GLfloat)values[i];
    }
}

void gl_get_clip_planex(Context *context, GLenum plane, GLfixed *equation) {
    GLdouble values[PLANE_SIZE];
    for (int i = 0; i < PLANE_SIZE; i++) {
        values[i] = fixed_to_double(equation[i]); /* what an error leaves */
    }
    gl_get_clip_plane(context, plane, values);
    for (int i = 0; i < PLANE_SIZE; i++) {
        equation[i] = double_to_fixed(values[i]);
    }
}
