/* C's constant expressions, with variables, arrays and pointers into them. */
#ifndef TOOLS_SYNTAX_EXPRESSION_H
#define TOOLS_SYNTAX_EXPRESSION_H

#include "tools/syntax/parser.h"

bool parse_expression(Parser *parser, Value *value);

/* An expression, converted. VALUE_POINTER stands for any pointer. */
bool parse_as(Parser *parser, ValueType type, SceneArgument *result);

#endif
