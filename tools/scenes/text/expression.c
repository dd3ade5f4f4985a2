#include "tools/scenes/text/expression.h"

#include <math.h>
#include <string.h>

#include "tools/scenes/scene/element.h"
#include "tools/scenes/scene/enum_names.h"
#include "tools/scenes/text/type_name.h"

enum { MAX_DEPTH = 100 };

static bool parse_unary(Parser *parser, Value *value);

static bool find_constant(const char *name, Value *value) {
    static const struct {
        const char *name;
        Value value;
    } constants[] = {
        {"NULL", {KIND_POINTER, .type = {VALUE_VOID, 1, {0}}}},
        {"false", {KIND_INT, .integer = 0, .type.element = VALUE_INT}},
        {"true", {KIND_INT, .integer = 1, .type.element = VALUE_INT}},
        {"M_PI", {KIND_DOUBLE, .real = M_PI, .type.element = VALUE_DOUBLE}},
        {"NAN", {KIND_FLOAT, .real = NAN, .type.element = VALUE_FLOAT}},
        {"INFINITY", {KIND_FLOAT, .real = INFINITY, .type.element = VALUE_FLOAT}},
    };
    GLenum number;
    if (enum_find(name, &number)) {
        *value = value_of_integer(number);
        return true;
    }
    for (size_t i = 0; i < sizeof constants / sizeof *constants; i++) {
        if (strcmp(name, constants[i].name) == 0) {
            *value = constants[i].value;
            return true;
        }
    }
    return false;
}

static bool parse_gen_lists(Parser *parser, Value *value) {
    SceneArgument count;
    GLuint first;
    if (!parser_advance(parser) || !parser_expect(parser, '(') ||
        !parse_as(parser, VALUE_INT, &count) || !parser_take_names(parser, count.value.i, &first)) {
        return false;
    }
    *value = value_of_integer(first);
    return parser_expect(parser, ')');
}

static bool parse_name(Parser *parser, Value *value) {
    const char *name = parser->token.text;
    const Variable *variable = parser_find_variable(parser, name);
    if (variable) {
        const SceneArgument address = {.data = variable->data};
        return value_at(address, variable->type, value, parser->problem) && parser_advance(parser);
    }
    if (find_constant(name, value)) {
        return parser_advance(parser);
    }
    if (call_find(name) == CALL_GEN_LISTS) {
        return parse_gen_lists(parser, value);
    }
    Parser ahead = *parser;
    if (parser_advance(&ahead) && parser_sees(&ahead, '(')) {
        return FAIL(parser->problem, "a scene cannot use what '%s' gives; write the value", name);
    }
    return FAIL(parser->problem, "'%s' is not %s", name,
                strncmp(name, "GL_", 3) == 0 ? "an enum that spangl knows" : "declared");
}

static bool cast_to_pointer(Parser *parser, ValueType element, Value *value) {
    SceneArgument address;
    return value_convert(value, VALUE_POINTER, &address, parser->problem) &&
           value_at(address, (ArrayType){element, 1, {0}}, value, parser->problem);
}

/* A cast or a compound literal, after its '('. */
static bool parse_typed(Parser *parser, Value *value) {
    const Place place = parser->token.place;
    ValueType base = VALUE_VOID;
    bool is_pointer;
    if (!parse_base_type(parser, &base) || !parse_stars(parser, &is_pointer)) {
        return false;
    }
    ArrayType type = {.element = is_pointer ? VALUE_POINTER : base};
    if (!parse_lengths(parser, &type) || !parser_expect(parser, ')')) {
        return false;
    }
    if (type.rank > 0) {
        return parse_initializer(parser, type, value);
    }
    return parse_unary(parser, value) &&
           parser_blame(parser, place,
                        is_pointer ? cast_to_pointer(parser, base, value)
                                   : value_cast(base, value, parser->problem));
}

static bool parse_primary(Parser *parser, Value *value) {
    if (parser->token.kind == TOKEN_NUMBER) {
        return value_of_literal(parser->token.text, value, parser->problem) &&
               parser_advance(parser);
    }
    if (parser->token.kind == TOKEN_NAME) {
        return parse_name(parser, value);
    }
    if (!parser_sees(parser, '(')) {
        parser_expected(parser, "a value");
        return false;
    }
    if (!parser_advance(parser)) {
        return false;
    }
    return parser_sees_type(parser) ? parse_typed(parser, value)
                                    : parse_expression(parser, value) && parser_expect(parser, ')');
}

static bool take_element(Value *array, const Value *index, Problem *problem) {
    if (array->kind != KIND_POINTER) {
        return FAIL(problem, "only an array takes an index");
    }
    return value_binary('+', array, index, problem) &&
           value_at(array->address, array_type_inner(array->type), array, problem);
}

static bool parse_postfix(Parser *parser, Value *value) {
    if (!parse_primary(parser, value)) {
        return false;
    }
    while (parser_sees(parser, '[')) {
        const Place place = parser->token.place;
        Value index;
        if (!parser_advance(parser) || !parse_expression(parser, &index) ||
            !parser_blame(parser, place, take_element(value, &index, parser->problem)) ||
            !parser_expect(parser, ']')) {
            return false;
        }
    }
    return true;
}

static bool sees_type_in_parentheses(const Parser *parser) {
    Parser ahead = *parser;
    return parser_sees(parser, '(') && parser_advance(&ahead) && parser_sees_type(&ahead);
}

static bool parse_sizeof(Parser *parser, Value *value) {
    const Place place = parser->token.place;
    Value operand = {0};
    if (!parser_advance(parser)) {
        return false;
    }
    const bool fine = sees_type_in_parentheses(parser)
                          ? parser_advance(parser) &&
                                parse_base_type(parser, &operand.type.element) &&
                                parse_lengths(parser, &operand.type) && parser_expect(parser, ')')
                          : parse_unary(parser, &operand);
    *value = value_of_integer(fine ? (int64_t)array_type_size(operand.type) : 0);
    return fine && (value->integer > 0 ||
                    parser_blame(parser, place,
                                 FAIL(parser->problem, "sizeof needs a type or a whole array")));
}

static bool parse_prefixed(Parser *parser, Value *value) {
    const Place place = parser->token.place;
    const char sign = parser->token.text[0];
    if (parser_sees_word(parser, "sizeof")) {
        return parse_sizeof(parser, value);
    }
    if (parser->token.kind != TOKEN_SIGN || !strchr("+-~&*", sign)) {
        return parse_postfix(parser, value);
    }
    const Value zero = value_of_integer(0);
    return parser_advance(parser) && parse_unary(parser, value) &&
           parser_blame(parser, place,
                        sign == '*' ? take_element(value, &zero, parser->problem)
                                    : value_unary(sign, value, parser->problem));
}

static bool parse_unary(Parser *parser, Value *value) {
    if (parser->depth == MAX_DEPTH) {
        return FAIL(parser->problem, "the expression is nested more than %d deep", MAX_DEPTH);
    }
    parser->depth++;
    const bool fine = parse_prefixed(parser, value);
    parser->depth--;
    return fine;
}

/* 0 for a token that is no binary operator. */
static int precedence(const Token *token) {
    static const uint8_t levels[UINT8_MAX + 1] = {
        ['|'] = 1, ['^'] = 2, ['&'] = 3, ['<'] = 4, ['>'] = 4,
        ['+'] = 5, ['-'] = 5, ['*'] = 6, ['/'] = 6, ['%'] = 6,
    };
    return token->kind == TOKEN_SIGN ? levels[(uint8_t)token->text[0]] : 0;
}

/* Takes the operators that bind more tightly than `above`. */
static bool parse_binary(Parser *parser, int above, Value *value) {
    if (!parse_unary(parser, value)) {
        return false;
    }
    for (int level; (level = precedence(&parser->token)) > above;) {
        const Place place = parser->token.place;
        const char sign = parser->token.text[0];
        Value right;
        if (!parser_advance(parser) || !parse_binary(parser, level, &right) ||
            !parser_blame(parser, place, value_binary(sign, value, &right, parser->problem))) {
            return false;
        }
    }
    return true;
}

bool parse_expression(Parser *parser, Value *value) {
    return parse_binary(parser, 0, value);
}

bool parse_as(Parser *parser, ValueType type, SceneArgument *result) {
    const Place place = parser->token.place;
    Value value;
    return parse_expression(parser, &value) &&
           parser_blame(parser, place, value_convert(&value, type, result, parser->problem));
}

static bool parse_length(Parser *parser, size_t bytes_so_far, size_t *length) {
    const Place place = parser->token.place;
    SceneArgument count;
    if (!parse_as(parser, VALUE_INTPTR, &count)) {
        return false;
    }
    *length = (size_t)count.value.i;
    if (count.value.i < 1) {
        return parser_blame(parser, place, FAIL(parser->problem, "a length must be at least 1"));
    }
    return *length <= ((size_t)SCENE_MAX_DATA_MIB << 20) / bytes_so_far ||
           parser_blame(parser, place, scene_spend(parser->scene, SIZE_MAX, parser->problem));
}

bool parse_lengths(Parser *parser, ArrayType *type) {
    size_t bytes = scene_element_size(type->element);
    for (; parser_sees(parser, '['); type->rank++) {
        if (type->rank == MAX_RANK) {
            return FAIL(parser->problem, "an array has at most %d dimensions", MAX_RANK);
        }
        size_t *length = &type->lengths[type->rank];
        if (!parser_advance(parser)) {
            return false;
        }
        if (type->rank > 0 || !parser_sees(parser, ']')) {
            if (!parse_length(parser, bytes, length)) {
                return false;
            }
            bytes *= *length;
        }
        if (!parser_expect(parser, ']')) {
            return false;
        }
    }
    return true;
}

bool parse_element(Parser *parser, SceneData *data, size_t offset) {
    SceneArgument element;
    const size_t end = offset + scene_element_size(data->type);
    if (!parse_as(parser, data->type, &element) ||
        !scene_resize_data(parser->scene, data, end, parser->problem)) {
        return false;
    }
    if (data->type == VALUE_POINTER) {
        memcpy(data->bytes + offset, &element, sizeof element);
        if (element.data) {
            element.data->is_held = true;
        }
    } else {
        element_store(data->type, data->bytes + offset, element.value);
    }
    return true;
}

/* `[4] =` moves on to that row. */
static bool parse_designator(Parser *parser, size_t row, size_t *filled) {
    const Place place = parser->token.place;
    SceneArgument index;
    if (!parser_advance(parser) || !parse_as(parser, VALUE_INT, &index)) {
        return false;
    }
    if (index.value.i < 0 || (size_t)index.value.i * row < *filled) {
        return parser_blame(parser, place, FAIL(parser->problem, "the indices must rise"));
    }
    *filled = (size_t)index.value.i * row;
    return parser_expect(parser, ']') && parser_expect(parser, '=');
}

/* Fills the part of `data` from `start`. As in C, inner braces are optional. */
static bool parse_braces(Parser *parser, ArrayType type, SceneData *data, size_t start) {
    const ArrayType inner = array_type_inner(type);
    const size_t row = array_type_size(inner);
    if (!parser_expect(parser, '{')) {
        return false;
    }
    for (size_t filled = 0; !parser_sees(parser, '}');) {
        if (parser_sees(parser, '[') && !parse_designator(parser, row, &filled)) {
            return false;
        }
        const bool is_row = inner.rank > 0 && filled % row == 0 && parser_sees(parser, '{');
        if (type.lengths[0] && filled >= array_type_size(type)) {
            return FAIL(parser->problem, "there are more values than the array has room for");
        }
        if (is_row
                ? !scene_resize_data(parser->scene, data, start + filled + row, parser->problem) ||
                      !parse_braces(parser, inner, data, start + filled)
                : !parse_element(parser, data, start + filled)) {
            return false;
        }
        filled += is_row ? row : scene_element_size(type.element);
        if (!parser_end_item(parser, '}')) {
            return false;
        }
    }
    return parser_advance(parser);
}

SceneData *parser_add_storage(Parser *parser, ArrayType type) {
    if (type.element == VALUE_VOID) {
        problem_set(parser->problem, "the values need a type, as in (GLfloat[]){1, 2}");
        return NULL;
    }
    SceneData *data = scene_add_data(parser->scene, type.element, parser->problem);
    return data && scene_resize_data(parser->scene, data, array_type_size(type), parser->problem)
               ? data
               : NULL;
}

bool parse_initializer(Parser *parser, ArrayType type, Value *array) {
    SceneData *data = parser_add_storage(parser, type);
    if (!data || !parse_braces(parser, type, data, 0)) {
        return false;
    }
    const size_t row = array_type_size(array_type_inner(type));
    type.lengths[0] = (data->size + row - 1) / row;
    return scene_resize_data(parser->scene, data, array_type_size(type), parser->problem) &&
           value_at((SceneArgument){.data = data}, type, array, parser->problem);
}
