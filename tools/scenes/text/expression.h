/* C's constant expressions, with variables, array literals and pointers into them. */
#ifndef TOOLS_SCENES_TEXT_EXPRESSION_H
#define TOOLS_SCENES_TEXT_EXPRESSION_H

#include "tools/scenes/text/parser.h"

bool parse_expression(Parser *parser, Value *value);

/* An expression, converted. VALUE_POINTER stands for any pointer. */
bool parse_as(Parser *parser, ValueType type, SceneArgument *result);

/* Any `[2][3]`, which set the rank and the lengths. */
bool parse_lengths(Parser *parser, ArrayType *type);

/* `{1, 2, 3}`, as a new array of this type. */
bool parse_initializer(Parser *parser, ArrayType type, Value *array);

/* Zeros of this type. NULL with the problem. */
SceneData *parser_add_storage(Parser *parser, ArrayType type);

/* An expression, as the element at this byte of an array. */
bool parse_element(Parser *parser, SceneData *data, size_t offset);

#endif
