#include "tools/scenes/text/type_name.h"

#include "tools/scenes/scene/element.h"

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
