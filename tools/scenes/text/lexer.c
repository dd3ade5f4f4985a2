#include "tools/scenes/text/lexer.h"

#include <stdio.h>
#include <string.h>

static const char byte_order_mark[] = "\xef\xbb\xbf";
static const char no_break_space[] = "\xc2\xa0";

/* <ctype.h> follows the locale. */
static bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

static bool is_letter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_';
}

static bool is_one_of(char c, const char *set) {
    return c && strchr(set, c);
}

static bool looking_at(const Lexer *lexer, const char *text) {
    return *lexer->next == *text && strncmp(lexer->next, text, strlen(text)) == 0;
}

Lexer lexer_start(const char *text, size_t size) {
    Lexer lexer = {text, text + size, {1, 1}};
    lexer.next += looking_at(&lexer, byte_order_mark) ? strlen(byte_order_mark) : 0;
    return lexer;
}

/* A line ends with LF, CRLF or CR. */
static void advance(Lexer *lexer, size_t bytes) {
    for (; bytes > 0; bytes--) {
        const char c = *lexer->next++;
        if (c == '\n' || (c == '\r' && *lexer->next != '\n')) {
            lexer->place = (Place){lexer->place.line + 1, 1};
        } else if ((c & 0xc0) != 0x80) {
            lexer->place.column++;
        }
    }
}

static size_t blank_length(const Lexer *lexer) {
    const char c = *lexer->next;
    if (c == ' ' || (c >= '\t' && c <= '\r')) {
        return 1;
    }
    if (looking_at(lexer, "//")) {
        return strcspn(lexer->next, "\r\n");
    }
    if (looking_at(lexer, "/*")) {
        const char *close = strstr(lexer->next + 2, "*/");
        return close ? (size_t)(close + 2 - lexer->next) : 0;
    }
    return looking_at(lexer, no_break_space) ? strlen(no_break_space) : 0;
}

/* As C's preprocessor does, this takes all that may be part of a number. */
static size_t word_length(const char *text, bool is_number) {
    const char *exponents = is_number && is_one_of(text[1], "xX") ? "pP" : "eE";
    size_t length = 1;
    for (char c; (c = text[length]); length++) {
        const bool is_sign = (c == '+' || c == '-') && is_one_of(text[length - 1], exponents);
        if (!is_letter(c) && !is_digit(c) && !(is_number && (c == '.' || is_sign))) {
            break;
        }
    }
    return length;
}

static bool take(Lexer *lexer, Token *token, TokenKind kind, size_t length, Problem *problem) {
    if (length > TOKEN_MAX_LENGTH) {
        return FAIL(problem, "a name or a number has more than %d characters", TOKEN_MAX_LENGTH);
    }
    token->kind = kind;
    memcpy(token->text, lexer->next, length);
    token->text[length] = '\0';
    advance(lexer, length);
    return true;
}

static bool take_string(Lexer *lexer, Token *token, Problem *problem) {
    token->string = lexer->next + 1;
    token->string_length = strcspn(token->string, "\"\r\n");
    if (token->string[token->string_length] != '"') {
        return FAIL(problem, "this string has no closing quote");
    }
    take(lexer, token, TOKEN_STRING, 1, problem);
    advance(lexer, token->string_length + 1);
    return true;
}

static bool take_character(Lexer *lexer, Token *token, Problem *problem) {
    const char c = lexer->next[1];
    if (c < ' ' || c > '~' || c == '\\' || lexer->next[2] != '\'') {
        return FAIL(problem, "only one printable ASCII character may stand between single quotes");
    }
    token->kind = TOKEN_NUMBER;
    snprintf(token->text, sizeof token->text, "%d", c);
    advance(lexer, 3);
    return true;
}

static bool refuse_character(const Lexer *lexer, Problem *problem) {
    const unsigned char c = (unsigned char)*lexer->next;
    if (looking_at(lexer, "\xff\xfe") || looking_at(lexer, "\xfe\xff") || c == 0) {
        return FAIL(problem, "the file is UTF-16 or holds a zero byte; save it as UTF-8 text");
    }
    if (looking_at(lexer, "\x89PNG")) {
        return FAIL(problem, "this is a PNG file, not a scene");
    }
    if (c == '#') {
        return FAIL(problem, "scenes have no preprocessor: a constant is 'const int n = 1;', "
                             "and a comment starts with // or /*");
    }
    if (looking_at(lexer, "\xe2\x80") || looking_at(lexer, "\xe2\x88\x92")) {
        return FAIL(problem, "this is a typographic quote, dash or space; type the ASCII one");
    }
    if (c > ' ' && c <= '~') {
        return FAIL(problem, "'%c' means nothing here", c);
    }
    return FAIL(problem,
                "byte 0x%02x is not ASCII text, as all but comments and file names must be", c);
}

bool lexer_next(Lexer *lexer, Token *token, Problem *problem) {
    for (size_t blank; (blank = blank_length(lexer));) {
        advance(lexer, blank);
    }
    token->place = lexer->place;
    const char *text = lexer->next;
    if (text == lexer->end) {
        return take(lexer, token, TOKEN_END, 0, problem);
    }
    if (is_digit(text[0]) || (text[0] == '.' && is_digit(text[1]))) {
        return take(lexer, token, TOKEN_NUMBER, word_length(text, true), problem);
    }
    if (is_letter(text[0])) {
        return take(lexer, token, TOKEN_NAME, word_length(text, false), problem);
    }
    if (looking_at(lexer, "/*")) {
        return FAIL(problem, "this comment has no end");
    }
    if (looking_at(lexer, "<<") || looking_at(lexer, ">>")) {
        return take(lexer, token, TOKEN_SIGN, 2, problem);
    }
    if (is_one_of(text[0], ",();{}[]=+-*/%&|^~")) {
        return take(lexer, token, TOKEN_SIGN, 1, problem);
    }
    if (text[0] == '"') {
        return take_string(lexer, token, problem);
    }
    return text[0] == '\'' ? take_character(lexer, token, problem)
                           : refuse_character(lexer, problem);
}
