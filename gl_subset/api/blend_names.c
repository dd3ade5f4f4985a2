#include "gl_subset/api/blend_names.h"

const GLenum factor_names[] = {
    [FACTOR_ZERO] = GL_ZERO,
    [FACTOR_ONE] = GL_ONE,
    [FACTOR_SRC_COLOR] = GL_SRC_COLOR,
    [FACTOR_ONE_MINUS_SRC_COLOR] = GL_ONE_MINUS_SRC_COLOR,
    [FACTOR_SRC_ALPHA] = GL_SRC_ALPHA,
    [FACTOR_ONE_MINUS_SRC_ALPHA] = GL_ONE_MINUS_SRC_ALPHA,
    [FACTOR_DST_COLOR] = GL_DST_COLOR,
    [FACTOR_ONE_MINUS_DST_COLOR] = GL_ONE_MINUS_DST_COLOR,
    [FACTOR_DST_ALPHA] = GL_DST_ALPHA,
    [FACTOR_ONE_MINUS_DST_ALPHA] = GL_ONE_MINUS_DST_ALPHA,
    [FACTOR_CONSTANT_COLOR] = GL_CONSTANT_COLOR,
    [FACTOR_ONE_MINUS_CONSTANT_COLOR] = GL_ONE_MINUS_CONSTANT_COLOR,
    [FACTOR_CONSTANT_ALPHA] = GL_CONSTANT_ALPHA,
    [FACTOR_ONE_MINUS_CONSTANT_ALPHA] = GL_ONE_MINUS_CONSTANT_ALPHA,
    [FACTOR_SRC_ALPHA_SATURATE] = GL_SRC_ALPHA_SATURATE,
};

const GLenum equation_names[] = {
    [EQUATION_ADD] = GL_FUNC_ADD,
    [EQUATION_SUBTRACT] = GL_FUNC_SUBTRACT,
    [EQUATION_REVERSE_SUBTRACT] = GL_FUNC_REVERSE_SUBTRACT,
    [EQUATION_MIN] = GL_MIN,
    [EQUATION_MAX] = GL_MAX,
};

bool blend_rule_from_names(GLenum source, GLenum destination, GLenum equation, BlendRule *rule) {
    rule->source = name_index(factor_names, FACTOR_SRC_ALPHA_SATURATE, source);
    rule->destination = name_index(factor_names, FACTOR_SRC_ALPHA_SATURATE, destination);
    rule->equation = name_index(equation_names, EQUATION_MAX, equation);
    return rule->source <= FACTOR_SRC_ALPHA_SATURATE &&
           rule->destination < FACTOR_SRC_ALPHA_SATURATE && rule->equation <= EQUATION_MAX;
}
