/* Declarations in a scene. */
#ifndef TOOLS_SCENES_TEXT_DECLARATION_H
#define TOOLS_SCENES_TEXT_DECLARATION_H

#include "tools/scenes/text/parser.h"

/* `GLfloat a[] = {1, 2}, b = 3;` */
bool parse_declaration(Parser *parser);

#endif
