/* What the parts of the scene reader share: the token in hand, and the variables so far.
 * A function that returns false has set the problem, and `blame` says where it is. */
#ifndef TOOLS_SCENES_TEXT_PARSER_H
#define TOOLS_SCENES_TEXT_PARSER_H

#include "tools/scenes/text/lexer.h"
#include "tools/scenes/text/value.h"

#define CASE_STATEMENT "testcase"
#define SUBJECT_STATEMENT "subject"
#define QUIZ_STATEMENT "quiz"
#define EXPECT_STATEMENT "expect"
#define MISUSE_STATEMENT "misuse"
#define DESKTOP_WORD "desktop"
#define BETWEEN_WORD "between"
#define EITHER_WORD "either"
#define UNTOUCHED_WORD "untouched"

typedef struct Variable {
    char name[TOKEN_MAX_LENGTH + 1];
    SceneData *data;
    ArrayType type;
    int64_t block;            /* how many were open at its declaration */
    struct Variable *earlier; /* the one declared before it */
    struct Variable *hidden;  /* one with its name in an outer block, or NULL */
} Variable;

typedef struct Parser {
    Lexer lexer;
    Token token;
    Place after_previous; /* where the token before it ended */
    Place blame;
    Problem *problem;
    const char *path;
    Scene *scene;
    void *variables; /* a tsearch() tree of those in sight */
    Variable *latest;
    int64_t open_blocks;
    int depth; /* of the expression in hand */
    GLuint next_name;
} Parser;

bool parser_advance(Parser *parser);

static inline bool parser_sees(const Parser *parser, char sign) {
    return parser->token.kind == TOKEN_SIGN && parser->token.text[0] == sign;
}

bool parser_sees_word(const Parser *parser, const char *word);

/* Moves past the sign, or fails. */
bool parser_expect(Parser *parser, char sign);

/* After an item of a list: moves past a comma, or stays on the sign that ends the list. */
bool parser_end_item(Parser *parser, char closing);

/* Fails with "expected WHAT" and the token in hand. */
bool parser_expected(Parser *parser, const char *what);

/* Returns `fine`. When that is false, the problem is at `place`. */
static inline bool parser_blame(Parser *parser, Place place, bool fine) {
    if (!fine) {
        parser->blame = place;
    }
    return fine;
}

/* NULL when there is none. */
const Variable *parser_find_variable(Parser *parser, const char *name);
bool parser_add_variable(Parser *parser, const Variable *variable);

/* Forgets the variables of blocks that are no longer open: all of them when `open_blocks` is -1. */
void parser_drop_variables(Parser *parser);

/* Reserves names for glGen*, and gives the first. */
bool parser_take_names(Parser *parser, int64_t count, GLuint *first);

#endif
