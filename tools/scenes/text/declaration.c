#include "tools/scenes/text/declaration.h"

#include <string.h>

#include "tools/scenes/text/data_file.h"
#include "tools/scenes/text/expression.h"
#include "tools/scenes/text/type_name.h"

static bool parse_definition(Parser *parser, Variable *variable) {
    const bool has_value = parser_sees(parser, '=');
    if (has_value && !parser_advance(parser)) {
        return false;
    }
    const bool is_read =
        has_value && variable->type.rank > 0 && parser_sees_word(parser, DATA_FUNCTION);
    if (has_value && variable->type.rank > 0 && !is_read) {
        Value array;
        if (!parse_initializer(parser, variable->type, &array)) {
            return false;
        }
        variable->data = array.address.data;
        variable->type = array.type;
        return true;
    }
    if (variable->type.rank > 0 && variable->type.lengths[0] == 0) {
        return is_read ? FAIL(parser->problem, "an array from a file needs a length")
                       : parser_expected(parser, "a length or '='");
    }
    variable->data = parser_add_storage(parser, variable->type);
    return variable->data && (!has_value || (is_read ? parse_data(parser, variable->data)
                                                     : parse_element(parser, variable->data, 0)));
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
