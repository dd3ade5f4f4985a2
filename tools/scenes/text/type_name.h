/* The names of types in a scene. */
#ifndef TOOLS_SCENES_TEXT_TYPE_NAME_H
#define TOOLS_SCENES_TEXT_TYPE_NAME_H

#include "tools/scenes/text/parser.h"

bool parser_sees_type(const Parser *parser);

/* `static const unsigned char`, with no star. */
bool parse_base_type(Parser *parser, ValueType *type);

/* Any `*` and `const`. */
bool parse_stars(Parser *parser, bool *found);

#endif
