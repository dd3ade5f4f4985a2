/* Declarations in a scene. */
#ifndef TOOLS_SYNTAX_DECLARATION_H
#define TOOLS_SYNTAX_DECLARATION_H

#include "tools/syntax/parser.h"

/* `GLfloat a[] = {1, 2}, b = 3;` */
bool parse_declaration(Parser *parser);

#endif
