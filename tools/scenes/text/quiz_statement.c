#include "tools/scenes/text/quiz_statement.h"

#include "tools/scenes/scene/questions.h"
#include "tools/scenes/text/expression.h"

bool parse_quiz_end(Parser *parser, const char *name, Place place) {
    if (!parser_end_item(parser, ')')) {
        return false;
    }
    const bool needs_desktop = parser_sees_word(parser, DESKTOP_WORD);
    return (!needs_desktop || parser_advance(parser)) && parser_expect(parser, ')') &&
           parser_blame(parser, place,
                        scene_add_quiz(parser->scene, name, needs_desktop, parser->problem));
}

/* Its pointers are left out. */
static bool parse_asked_call(Parser *parser, SceneQuestion *question) {
    question->id = call_find(parser->token.text);
    if (question->id == CALL_COUNT) {
        return parser_expected(parser, "a GL call");
    }
    const Signature *signature = &call_signatures[question->id];
    bool fine = parser_advance(parser) && parser_expect(parser, '(');
    for (int i = 0; fine && i < signature->parameter_count; i++) {
        SceneArgument given = {0};
        fine = signature->parameters[i].data != DATA_NONE ||
               (parse_as(parser, signature->parameters[i].type, &given) &&
                parser_end_item(parser, ')'));
        question->arguments[i] = given.value;
    }
    return fine && (parser_sees(parser, ')')
                        ? parser_advance(parser)
                        : parser_expected(parser, "')', since a question leaves pointers out"));
}

static bool parse_number(Parser *parser, double *number) {
    SceneArgument given = {0};
    const bool fine = parse_as(parser, VALUE_DOUBLE, &given);
    *number = given.value.d;
    return fine;
}

/* NUMBER, between(LOW, HIGH), between(LOW, HIGH, OTHER), either(ONE, OTHER) or untouched */
static bool parse_allowed(Parser *parser, const SceneQuestion *question, AllowedValue *allowed) {
    double first = 0, second = 0;
    if (parser_sees_word(parser, UNTOUCHED_WORD)) {
        *allowed = allow_exactly(question_untouched_value(question));
        return parser_advance(parser);
    }
    const bool is_range = parser_sees_word(parser, BETWEEN_WORD);
    if (!is_range && !parser_sees_word(parser, EITHER_WORD)) {
        const bool fine = parse_number(parser, &first);
        *allowed = allow_exactly(first);
        return fine;
    }
    const bool fine = parser_advance(parser) && parser_expect(parser, '(') &&
                      parse_number(parser, &first) && parser_expect(parser, ',') &&
                      parse_number(parser, &second) && parser_end_item(parser, ')');
    *allowed = (is_range ? allow_between : allow_either)(first, second);
    return fine &&
           (!is_range || parser_sees(parser, ')') || parse_number(parser, &allowed->other)) &&
           parser_expect(parser, ')');
}

bool parse_question(Parser *parser) {
    const Place place = parser->token.place;
    SceneQuestion question = {parser_sees_word(parser, MISUSE_STATEMENT) ? QUESTION_MISUSE
                                                                         : QUESTION_QUERY};
    bool fine = parser_advance(parser) && parser_expect(parser, '(') &&
                parse_asked_call(parser, &question) && parser_end_item(parser, ')');
    while (fine && question.kind == QUESTION_QUERY && !parser_sees(parser, ')')) {
        fine = (question.count < QUESTION_MAX_VALUES ||
                FAIL(parser->problem, "an answer has at most %d values", QUESTION_MAX_VALUES)) &&
               parse_allowed(parser, &question, &question.allowed[question.count++]) &&
               parser_end_item(parser, ')');
    }
    return fine && parser_expect(parser, ')') &&
           parser_blame(parser, place,
                        scene_add_question(parser->scene, &question, parser->problem));
}
