#include "tools/scenes/answers/phrase.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "tools/scenes/scene/element.h"

static bool is_short_array(const Parameter *parameter) {
    return !parameter->is_output &&
           (parameter->data == DATA_FIXED || parameter->data == DATA_PARAMETER);
}

const Parameter *phrase_parameter(CallId id, int slot) {
    const Signature *signature = &call_signatures[id];
    for (int i = 0; i < signature->parameter_count; i++) {
        const Parameter *parameter = &signature->parameters[i];
        if (is_short_array(parameter)) {
            return parameter->data == DATA_PARAMETER || slot < parameter->number ? parameter : NULL;
        }
        if (parameter->data == DATA_NONE && slot-- == 0) {
            return parameter;
        }
    }
    return NULL;
}

/* Returns how many numbers that took. */
static int fill_scalars(Phrase phrase, Argument *arguments) {
    const Signature *signature = &call_signatures[phrase.id];
    int slot = 0;
    for (int i = 0; i < signature->parameter_count; i++) {
        const Parameter *parameter = &signature->parameters[i];
        arguments[i] = parameter->data ? (Argument){0}
                                       : element_of_number(parameter->type, phrase.numbers[slot++]);
    }
    return slot;
}

void phrase_call(Phrase phrase) {
    const Signature *signature = &call_signatures[phrase.id];
    Argument arguments[CALL_MAX_PARAMETERS], array[CALL_MAX_PARAMETERS];
    const int first = fill_scalars(phrase, arguments);
    const int last = signature->parameter_count - 1;
    if (last >= 0 && is_short_array(&signature->parameters[last])) {
        const ValueType type = signature->parameters[last].type;
        for (int slot = first; slot < CALL_MAX_PARAMETERS; slot++) {
            element_store(type, (uint8_t *)array + (size_t)(slot - first) * value_size(type),
                          element_of_number(type, phrase.numbers[slot]));
        }
        arguments[last].p = array;
    }
    record_call(phrase.id, arguments);
}

static SceneQuestion question_of(QuestionKind kind, Phrase phrase) {
    SceneQuestion question = {kind, phrase.id};
    fill_scalars(phrase, question.arguments);
    return question;
}

void phrase_misuse(Phrase phrase) {
    const SceneQuestion question = question_of(QUESTION_MISUSE, phrase);
    record_question(&question);
}

void phrase_expect(Phrase phrase, const AllowedValue *allowed, int32_t count) {
    SceneQuestion question = question_of(QUESTION_QUERY, phrase);
    question.count = count;
    memcpy(question.allowed, allowed, (size_t)count * sizeof *allowed);
    record_question(&question);
}

AllowedValue phrase_untouched(Phrase phrase) {
    const SceneQuestion question = question_of(QUESTION_QUERY, phrase);
    return allow_exactly(question_untouched_value(&question));
}

void phrase_expect_near(Phrase phrase, double slack, const double *values, int32_t count) {
    AllowedValue allowed[QUESTION_MAX_VALUES];
    for (int32_t i = 0; i < count; i++) {
        allowed[i] = allow_between(values[i] - slack, values[i] + slack);
    }
    if (!(call_signatures[phrase.id].flags & CALL_RETURNS)) {
        allowed[count++] = phrase_untouched(phrase);
    }
    phrase_expect(phrase, allowed, count);
}

void expect_error(GLenum error) {
    EXPECT(PHRASE(GET_ERROR), error);
}

void misuse_in_primitive(Phrase phrase) {
    glBegin(GL_TRIANGLES);
    phrase_misuse(phrase);
    glEnd();
    expect_error(GL_INVALID_OPERATION);
}

void open_quiz(QuizApi api, const char *format, ...) {
    char given[2 * CASE_NAME_SIZE], name[sizeof given];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(given, sizeof given, format, arguments);
    va_end(arguments);
    size_t length = 0;
    for (const char *at = given; *at; at++) {
        if (at == given || at[-1] == '-') {
            at += strncmp(at, "GL_", 3) == 0 ? 3 : strncmp(at, "gl", 2) == 0 ? 2 : 0;
        }
        name[length++] = (char)tolower((unsigned char)*at);
    }
    name[length] = '\0';
    record_quiz(name, api == DESKTOP_ONLY);
}
