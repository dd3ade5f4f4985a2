#include "tools/syntax/declaration.h"

#include <string.h>

#include "tools/scene/element.h"
#include "tools/syntax/expression.h"

static bool sees_qualifier(const Parser *parser) {
    return parser_sees_word(parser, "const") || parser_sees_word(parser, "static");
}

static bool sees_type_name(const Parser *parser, ValueType *type) {
    return parser->token.kind == TOKEN_NAME && element_type_find(parser->token.text, type);
}

bool parser_sees_type(const Parser *parser) {
    ValueType type;
    return sees_qualifier(parser) || sees_type_name(parser, &type);
}

static bool skip_qualifiers(Parser *parser) {
    while (sees_qualifier(parser)) {
        if (!parser_advance(parser)) {
            return false;
        }
    }
    return true;
}

static bool sees_integer_word(const Parser *parser) {
    static const char *const words[] = {"signed", "unsigned", "char", "short", "int", "long"};
    bool found = false;
    for (size_t i = 0; i < sizeof words / sizeof *words; i++) {
        found |= parser_sees_word(parser, words[i]);
    }
    return found;
}

/* `unsigned short int`, in any order. */
static bool parse_integer_words(Parser *parser, ValueType *type) {
    bool is_unsigned = false;
    *type = VALUE_INT;
    for (ValueType word; sees_integer_word(parser) && sees_type_name(parser, &word);) {
        is_unsigned |= word == VALUE_UINT;
        *type = word == VALUE_UINT || word == VALUE_INT ? *type : word;
        if (!parser_advance(parser)) {
            return false;
        }
    }
    if (is_unsigned && *type != VALUE_INTPTR) {
        *type = *type == VALUE_BYTE    ? VALUE_UBYTE
                : *type == VALUE_SHORT ? VALUE_USHORT
                                       : VALUE_UINT;
    }
    return true;
}

bool parse_base_type(Parser *parser, ValueType *type) {
    if (!skip_qualifiers(parser)) {
        return false;
    }
    if (!sees_type_name(parser, type)) {
        return parser_expected(parser, "a type");
    }
    return (sees_integer_word(parser) ? parse_integer_words(parser, type)
                                      : parser_advance(parser)) &&
           skip_qualifiers(parser);
}

bool parse_stars(Parser *parser, bool *found) {
    *found = parser_sees(parser, '*');
    while (parser_sees(parser, '*')) {
        if (!parser_advance(parser) || !skip_qualifiers(parser)) {
            return false;
        }
    }
    return true;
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

static bool parse_element(Parser *parser, SceneData *data, size_t offset) {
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

static SceneData *add_storage(Parser *parser, ArrayType type) {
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
    SceneData *data = add_storage(parser, type);
    if (!data || !parse_braces(parser, type, data, 0)) {
        return false;
    }
    const size_t row = array_type_size(array_type_inner(type));
    type.lengths[0] = (data->size + row - 1) / row;
    return scene_resize_data(parser->scene, data, array_type_size(type), parser->problem) &&
           value_at((SceneArgument){.data = data}, type, array, parser->problem);
}

static bool parse_definition(Parser *parser, Variable *variable) {
    const bool has_value = parser_sees(parser, '=');
    if (has_value && !parser_advance(parser)) {
        return false;
    }
    if (has_value && variable->type.rank > 0) {
        Value array;
        if (!parse_initializer(parser, variable->type, &array)) {
            return false;
        }
        variable->data = array.address.data;
        variable->type = array.type;
        return true;
    }
    if (variable->type.rank > 0 && variable->type.lengths[0] == 0) {
        return parser_expected(parser, "a length or '='");
    }
    variable->data = add_storage(parser, variable->type);
    return variable->data && (!has_value || parse_element(parser, variable->data, 0));
}

static bool parse_declarator(Parser *parser, ValueType base) {
    bool is_pointer;
    if (!parse_stars(parser, &is_pointer)) {
        return false;
    }
    const Place place = parser->token.place;
    Variable variable = {.type.element = is_pointer ? VALUE_POINTER : base};
    if (parser->token.kind != TOKEN_NAME || parser_sees_type(parser)) {
        return parser_expected(parser, "a name");
    }
    memcpy(variable.name, parser->token.text, sizeof variable.name);
    if (!parser_advance(parser) || !parse_lengths(parser, &variable.type)) {
        return false;
    }
    if (parser_sees(parser, '(') || (is_pointer && variable.type.rank == 0)) {
        problem_set(parser->problem, "a scene declares only numbers and arrays, not %s",
                    is_pointer ? "pointers" : "functions");
        return parser_blame(parser, place, false);
    }
    return parse_definition(parser, &variable) &&
           parser_blame(parser, place, parser_add_variable(parser, &variable));
}

bool parse_declaration(Parser *parser) {
    ValueType base = VALUE_VOID;
    if (!parse_base_type(parser, &base) || !parse_declarator(parser, base)) {
        return false;
    }
    while (parser_sees(parser, ',')) {
        if (!parser_advance(parser) || !parse_declarator(parser, base)) {
            return false;
        }
    }
    return parser_expect(parser, ';');
}
