/* Types, initializers and declarations in a scene. */
#ifndef TOOLS_SYNTAX_DECLARATION_H
#define TOOLS_SYNTAX_DECLARATION_H

#include "tools/syntax/parser.h"

bool parser_sees_type(const Parser *parser);

/* `static const unsigned char`, with no star. */
bool parse_base_type(Parser *parser, ValueType *type);

/* Any `*` and `const`. */
bool parse_stars(Parser *parser, bool *found);

/* Any `[2][3]`, which set the rank and the lengths. */
bool parse_lengths(Parser *parser, ArrayType *type);

/* `{1, 2, 3}`, as a new array of this type. */
bool parse_initializer(Parser *parser, ArrayType type, Value *array);

/* `GLfloat a[] = {1, 2}, b = 3;` */
bool parse_declaration(Parser *parser);

#endif
