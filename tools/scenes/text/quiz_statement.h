/* Reads the statements of a quiz. */
#ifndef TOOLS_SCENES_TEXT_QUIZ_STATEMENT_H
#define TOOLS_SCENES_TEXT_QUIZ_STATEMENT_H

#include "tools/scenes/text/parser.h"

/* The rest of quiz("NAME"), or of quiz("NAME", desktop). */
bool parse_quiz_end(Parser *parser, const char *name, Place place);

/* expect(CALL, VALUE...) or misuse(CALL) */
bool parse_question(Parser *parser);

#endif
