/* Cuts a scene's text into C's tokens. */
#ifndef TOOLS_SCENES_TEXT_LEXER_H
#define TOOLS_SCENES_TEXT_LEXER_H

#include <stddef.h>
#include <stdint.h>

#include "tools/common/basics/problem.h"

typedef enum { TOKEN_END, TOKEN_NAME, TOKEN_NUMBER, TOKEN_STRING, TOKEN_SIGN } TokenKind;

enum { TOKEN_MAX_LENGTH = 127 }; /* but for strings */

/* Both count from 1, and a column is one character of UTF-8. */
typedef struct Place {
    int32_t line, column;
} Place;

typedef struct Token {
    TokenKind kind;
    Place place;
    char text[TOKEN_MAX_LENGTH + 1]; /* a string's is `"`, and a character's is its number */
    const char *string;              /* between the quotes, in the scene's text */
    size_t string_length;
} Token;

typedef struct Lexer {
    const char *next, *end;
    Place place; /* of `next` */
} Lexer;

/* text[size] is 0. A UTF-8 byte order mark is skipped. */
Lexer lexer_start(const char *text, size_t size);

/* After a failure the token has its place. */
bool lexer_next(Lexer *lexer, Token *token, Problem *problem);

#endif
