#include "tools/scenes/text/parser.h"

#include <search.h>
#include <stdlib.h>
#include <string.h>

bool parser_advance(Parser *parser) {
    parser->after_previous = parser->lexer.place;
    const bool fine = lexer_next(&parser->lexer, &parser->token, parser->problem);
    parser->blame = parser->token.place;
    return fine;
}

bool parser_sees_word(const Parser *parser, const char *word) {
    return parser->token.kind == TOKEN_NAME && strcmp(parser->token.text, word) == 0;
}

bool parser_expected(Parser *parser, const char *what) {
    const Token *token = &parser->token;
    parser->blame = token->kind == TOKEN_END ? parser->after_previous : token->place;
    if (token->kind == TOKEN_END || token->kind == TOKEN_STRING) {
        return FAIL(parser->problem, "expected %s, not %s", what,
                    token->kind == TOKEN_END ? "the end of the file" : "a string");
    }
    return FAIL(parser->problem, "expected %s, not '%s'", what, token->text);
}

bool parser_expect(Parser *parser, char sign) {
    if (parser_sees(parser, sign)) {
        return parser_advance(parser);
    }
    parser_expected(parser, (char[]){'\'', sign, '\'', '\0'});
    return parser_blame(parser, sign == ';' ? parser->after_previous : parser->blame, false);
}

bool parser_end_item(Parser *parser, char closing) {
    char wanted[] = "',' or '?'";
    *strchr(wanted, '?') = closing;
    return parser_sees(parser, closing) ||
           (parser_sees(parser, ',') ? parser_advance(parser) : parser_expected(parser, wanted));
}

/* A variable starts with its name, so a name alone serves as a key. */
static int compare_names(const void *a, const void *b) {
    return strcmp(a, b);
}

const Variable *parser_find_variable(Parser *parser, const char *name) {
    Variable **node = tfind(name, &parser->variables, compare_names);
    while (node && (*node)->data->successor) {
        (*node)->data = (*node)->data->successor;
    }
    return node ? *node : NULL;
}

bool parser_add_variable(Parser *parser, const Variable *variable) {
    const Variable *namesake = parser_find_variable(parser, variable->name);
    if (namesake && namesake->block == parser->open_blocks) {
        return FAIL(parser->problem, "'%s' is declared twice", variable->name);
    }
    if (!scene_spend(parser->scene, sizeof *variable, parser->problem)) {
        return false;
    }
    Variable *copy = malloc(sizeof *copy);
    Variable **node =
        copy ? tsearch(memcpy(copy, variable, sizeof *copy), &parser->variables, compare_names)
             : NULL;
    if (!node) {
        free(copy);
        return fail_out_of_memory(parser->problem);
    }
    copy->block = parser->open_blocks;
    copy->earlier = parser->latest;
    copy->hidden = namesake ? *node : NULL;
    parser->latest = *node = copy;
    return true;
}

void parser_drop_variables(Parser *parser) {
    while (parser->latest && parser->latest->block > parser->open_blocks) {
        Variable *variable = parser->latest;
        if (variable->hidden) {
            *(Variable **)tfind(variable, &parser->variables, compare_names) = variable->hidden;
        } else {
            tdelete(variable, &parser->variables, compare_names);
        }
        parser->latest = variable->earlier;
        free(variable);
    }
}

bool parser_take_names(Parser *parser, int64_t count, GLuint *first) {
    if (count < 0 || count > INT32_MAX - (int64_t)parser->next_name) {
        return FAIL(parser->problem, "the count of names is negative or too large");
    }
    *first = parser->next_name;
    parser->next_name += (GLuint)count;
    return true;
}
