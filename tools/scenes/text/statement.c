#include "tools/scenes/text/statement.h"

#include <string.h>

#include "backend/scalar.h"
#include "tools/scenes/scene/element.h"
#include "tools/scenes/text/call.h"
#include "tools/scenes/text/declaration.h"
#include "tools/scenes/text/expression.h"
#include "tools/scenes/text/quiz_statement.h"
#include "tools/scenes/text/type_name.h"

static bool parse_target(Parser *parser) {
    const Place place = parser->token.place;
    if (!parser_sees_word(parser, "target")) {
        return parser_expected(parser, "the size first, as in 'target(640, 480);'");
    }
    SceneArgument width, height;
    SceneArgument buffers = {.value.i = GL_DEPTH_BUFFER_BIT};
    if (!parser_advance(parser) || !parser_expect(parser, '(') ||
        !parse_as(parser, VALUE_INT, &width) || !parser_expect(parser, ',') ||
        !parse_as(parser, VALUE_INT, &height) || !parser_end_item(parser, ')') ||
        !(parser_sees(parser, ')') || parse_as(parser, VALUE_BITFIELD, &buffers))) {
        return false;
    }
    const SceneTarget target = {(int32_t)width.value.i, (int32_t)height.value.i,
                                !(buffers.value.i & (GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT))};
    return parser_blame(parser, place, scene_set_target(parser->scene, target, parser->problem)) &&
           parser_expect(parser, ')') && parser_expect(parser, ';');
}

static bool parse_case_name(Parser *parser, char name[static TOKEN_MAX_LENGTH + 1]) {
    const Token *token = &parser->token;
    if (token->kind != TOKEN_STRING) {
        return parser_expected(parser, "the case's name, in double quotes");
    }
    snprintf(
        name, TOKEN_MAX_LENGTH + 1, "%.*s",
        (int)(token->string_length < TOKEN_MAX_LENGTH ? token->string_length : TOKEN_MAX_LENGTH),
        token->string);
    return parser_advance(parser);
}

/* testcase("NAME", X, Y, WIDTH, HEIGHT) */
static bool parse_case(Parser *parser) {
    const Place place = parser->token.place;
    char name[TOKEN_MAX_LENGTH + 1];
    int32_t numbers[4] = {0};
    bool fine =
        parser_advance(parser) && parser_expect(parser, '(') && parse_case_name(parser, name);
    for (int i = 0; fine && i < 4; i++) {
        SceneArgument given = {0};
        fine = parser_expect(parser, ',') && parse_as(parser, VALUE_INT, &given);
        numbers[i] = clamp_int((int32_t)given.value.i, -1, SCENE_MAX_SIZE + 1);
    }
    const Box box = {numbers[0], numbers[1], numbers[0] + numbers[2], numbers[1] + numbers[3]};
    return fine && parser_end_item(parser, ')') && parser_expect(parser, ')') &&
           parser_blame(parser, place, scene_add_case(parser->scene, name, box, parser->problem));
}

static bool parse_quiz(Parser *parser) {
    const Place place = parser->token.place;
    char name[TOKEN_MAX_LENGTH + 1];
    return parser_advance(parser) && parser_expect(parser, '(') && parse_case_name(parser, name) &&
           parse_quiz_end(parser, name, place);
}

/* subject(ENUM) */
static bool parse_subject(Parser *parser) {
    SceneArgument given = {0};
    const bool fine = parser_advance(parser) && parser_expect(parser, '(') &&
                      parse_as(parser, VALUE_ENUM, &given);
    parser->scene->subject = (GLenum)given.value.i;
    return fine && parser_end_item(parser, ')') && parser_expect(parser, ')');
}

/* Earlier calls keep the values that they were given. */
static bool parse_assignment(Parser *parser) {
    const Place place = parser->token.place;
    Value variable;
    SceneArgument given;
    if (!parse_expression(parser, &variable) || !parser_expect(parser, '=')) {
        return false;
    }
    if (variable.kind == KIND_POINTER || !variable.address.data) {
        problem_set(parser->problem, "only a number or one element of an array can be assigned");
        return parser_blame(parser, place, false);
    }
    if (!parse_as(parser, variable.type.element, &given)) {
        return false;
    }
    SceneArgument address = variable.address;
    address.data = scene_data_to_change(parser->scene, address.data, parser->problem);
    if (address.data) {
        element_store(variable.type.element, scene_bytes(address), given.value);
    }
    return parser_blame(parser, place, address.data);
}

static bool is_missing_keyword(const char *word) {
    static const char *const keywords[] = {"for",  "while",  "do",    "if",      "switch",
                                           "enum", "struct", "union", "typedef", "return"};
    bool found = false;
    for (size_t i = 0; i < sizeof keywords / sizeof *keywords; i++) {
        found |= strcmp(word, keywords[i]) == 0;
    }
    return found;
}

static bool refuse_statement(Parser *parser) {
    const char *word = parser->token.text;
    if (parser->token.kind != TOKEN_NAME) {
        return parser_expected(parser, "a GL call or a declaration");
    }
    if (strcmp(word, "target") == 0) {
        return FAIL(parser->problem, "a scene has one target");
    }
    if (is_missing_keyword(word)) {
        return FAIL(parser->problem, "scenes have no '%s': only calls, numbers and arrays", word);
    }
    return FAIL(parser->problem, "'%s' is not %s", word,
                strncmp(word, "gl", 2) == 0 ? "a call that spangl has"
                                            : "a GL call, a type or a variable");
}

static bool parse_statement(Parser *parser) {
    if (parser_sees(parser, '{') || (parser_sees(parser, '}') && parser->open_blocks > 0)) {
        parser->open_blocks += parser_sees(parser, '{') ? 1 : -1;
        parser_drop_variables(parser);
        return parser_advance(parser);
    }
    if (parser_sees(parser, ';')) {
        return parser_advance(parser);
    }
    if (parser_sees_call(parser)) {
        return parse_call(parser) && parser_expect(parser, ';');
    }
    if (parser_find_variable(parser, parser->token.text)) {
        return parse_assignment(parser) && parser_expect(parser, ';');
    }
    /* These come after the variables, which may have their names. */
    if (parser_sees_word(parser, CASE_STATEMENT)) {
        return parse_case(parser) && parser_expect(parser, ';');
    }
    if (parser_sees_word(parser, SUBJECT_STATEMENT)) {
        return parse_subject(parser) && parser_expect(parser, ';');
    }
    if (parser_sees_word(parser, QUIZ_STATEMENT)) {
        return parse_quiz(parser) && parser_expect(parser, ';');
    }
    if (parser_sees_word(parser, EXPECT_STATEMENT) || parser_sees_word(parser, MISUSE_STATEMENT)) {
        return parse_question(parser) && parser_expect(parser, ';');
    }
    return parser_sees_type(parser) ? parse_declaration(parser) : refuse_statement(parser);
}

bool parse_scene(Parser *parser) {
    bool fine = parser_advance(parser);
    while (fine && parser_sees_type(parser)) {
        fine = parse_declaration(parser);
    }
    fine = fine && parse_target(parser);
    while (fine && parser->token.kind != TOKEN_END) {
        fine = parse_statement(parser);
    }
    return fine && (parser->open_blocks == 0 || parser_expected(parser, "'}'")) &&
           parser_blame(parser, parser->after_previous,
                        scene_check_end(parser->scene, parser->problem));
}
