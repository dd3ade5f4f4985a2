/* The statements of a scene. */
#ifndef TOOLS_SCENES_TEXT_STATEMENT_H
#define TOOLS_SCENES_TEXT_STATEMENT_H

#include "tools/scenes/text/parser.h"

/* Reads all of the text into the parser's scene, and sets its target. */
bool parse_scene(Parser *parser);

#endif
