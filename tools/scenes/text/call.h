/* A call of GL or GLU in a scene, with its arguments. */
#ifndef TOOLS_SCENES_TEXT_CALL_H
#define TOOLS_SCENES_TEXT_CALL_H

#include "tools/scenes/text/parser.h"

bool parser_sees_call(const Parser *parser);

/* Adds it to the scene. The semicolon is left. */
bool parse_call(Parser *parser);

#endif
