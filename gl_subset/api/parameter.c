#include "gl_subset/api/parameter.h"

#include "gl_subset/api/convert.h"

typedef enum {
    UNIT_WHOLE,   /* an enum or a level: the same number in every form */
    UNIT_BOOLEAN, /* 1.0 in a fixed-point query (ES 1.1, section 6.1.2), but GL_TRUE sets it too */
    UNIT_REAL,    /* scaled in the fixed-point form */
    UNIT_COLOR,   /* also normalised in the integer form */
} ParameterUnit;

typedef struct ParameterShape {
    int count;
    ParameterUnit unit;
} ParameterShape;

static ParameterShape shape_of(GLenum pname) {
    switch (pname) {
    case GL_AMBIENT:
    case GL_DIFFUSE:
    case GL_SPECULAR:
    case GL_EMISSION:
    case GL_AMBIENT_AND_DIFFUSE:
    case GL_LIGHT_MODEL_AMBIENT:
    case GL_FOG_COLOR:
    case GL_TEXTURE_ENV_COLOR:
    case GL_TEXTURE_BORDER_COLOR:
        return (ParameterShape){4, UNIT_COLOR};
    case GL_POSITION:
    case GL_OBJECT_PLANE:
    case GL_EYE_PLANE:
        return (ParameterShape){4, UNIT_REAL};
    case GL_SPOT_DIRECTION:
    case GL_COLOR_INDEXES:
    case GL_POINT_DISTANCE_ATTENUATION:
        return (ParameterShape){3, UNIT_REAL};
    case GL_SHININESS:
    case GL_SPOT_EXPONENT:
    case GL_SPOT_CUTOFF:
    case GL_CONSTANT_ATTENUATION:
    case GL_LINEAR_ATTENUATION:
    case GL_QUADRATIC_ATTENUATION:
    case GL_FOG_DENSITY:
    case GL_FOG_START:
    case GL_FOG_END:
    case GL_FOG_INDEX:
    case GL_POINT_SIZE_MIN:
    case GL_POINT_SIZE_MAX:
    case GL_POINT_FADE_THRESHOLD_SIZE:
    case GL_RGB_SCALE:
    case GL_ALPHA_SCALE:
    case GL_TEXTURE_PRIORITY:
    case GL_TEXTURE_MIN_LOD:
    case GL_TEXTURE_MAX_LOD:
    case GL_TEXTURE_LOD_BIAS:
        return (ParameterShape){1, UNIT_REAL};
    case GL_GENERATE_MIPMAP:
    case GL_COORD_REPLACE:
        return (ParameterShape){1, UNIT_BOOLEAN};
    default:
        return (ParameterShape){1, UNIT_WHOLE};
    }
}

int parameter_count(GLenum pname) {
    return shape_of(pname).count;
}

void parameter_from_ints(GLenum pname, const GLint *given, GLfloat *values) {
    const ParameterShape shape = shape_of(pname);
    for (int i = 0; i < shape.count; i++) {
        values[i] = shape.unit == UNIT_COLOR ? normalize_int(given[i]) : int_to_float(given[i]);
    }
}

void parameter_from_floats(GLenum pname, const GLfloat *given, GLfloat *values) {
    memcpy(values, given, (size_t)parameter_count(pname) * sizeof *values);
}

void parameter_from_doubles(GLenum pname, const GLdouble *given, GLfloat *values) {
    for (int i = 0; i < parameter_count(pname); i++) {
        values[i] = double_to_float(given[i]);
    }
}

void parameter_from_fixed(GLenum pname, const GLfixed *given, GLfloat *values) {
    const ParameterShape shape = shape_of(pname);
    for (int i = 0; i < shape.count; i++) {
        const bool is_whole =
            shape.unit == UNIT_WHOLE || (shape.unit == UNIT_BOOLEAN && given[i] != FIXED_ONE);
        values[i] = is_whole ? int_to_float(given[i]) : fixed_to_float(given[i]);
    }
}

/* A NaN that no arithmetic produces. */
static const uint32_t unwritten = 0x7fd5a5a5;

void answer_prepare(GLfloat *values, int capacity) {
    for (int i = 0; i < capacity; i++) {
        memcpy(&values[i], &unwritten, sizeof unwritten);
    }
}

int answer_count(const GLfloat *values, int capacity) {
    for (int i = 0; i < capacity; i++) {
        uint32_t bits;
        memcpy(&bits, &values[i], sizeof bits);
        if (bits == unwritten) {
            return i;
        }
    }
    return capacity;
}

void parameter_to_ints(GLenum pname, const GLfloat *values, GLint *answer) {
    const bool is_color = shape_of(pname).unit == UNIT_COLOR;
    for (int i = 0; i < answer_count(values, PARAMETER_MAX_COUNT); i++) {
        answer[i] = is_color ? color_to_int(values[i]) : double_to_int(values[i]);
    }
}

void parameter_to_doubles(GLenum pname, const GLfloat *values, GLdouble *answer) {
    (void)pname;
    for (int i = 0; i < answer_count(values, PARAMETER_MAX_COUNT); i++) {
        answer[i] = float_to_double(values[i]);
    }
}

void parameter_to_fixed(GLenum pname, const GLfloat *values, GLfixed *answer) {
    const bool is_whole = shape_of(pname).unit == UNIT_WHOLE;
    for (int i = 0; i < answer_count(values, PARAMETER_MAX_COUNT); i++) {
        answer[i] = is_whole ? double_to_int(values[i]) : double_to_fixed(values[i]);
    }
}
