#include "tools/scenes/text/question_writer.h"

#include <math.h>

#include "tools/scenes/scene/enum_names.h"
#include "tools/scenes/text/parser.h"
#include "tools/scenes/text/scalar_writer.h"

void scene_write_asked_call(const SceneQuestion *question, FILE *stream) {
    const Signature *signature = &call_signatures[question->id];
    const char *separator = "";
    fprintf(stream, "%s(", signature->name);
    for (int i = 0; i < signature->parameter_count; i++) {
        if (signature->parameters[i].data == DATA_NONE) {
            fputs(separator, stream);
            write_scalar(&signature->parameters[i], question->arguments[i], stream);
            separator = ", ";
        }
    }
    fputc(')', stream);
}

const char *question_enum_name(const SceneQuestion *question, double value) {
    if (question->id == CALL_GET_ERROR && value == GL_NO_ERROR) {
        return "GL_NO_ERROR";
    }
    const bool is_state = call_parameter_index(question->id, "pname") >= 0;
    return (is_state || question->id == CALL_GET_ERROR) && value >= GL_NEVER &&
                   value <= UINT16_MAX && value == floor(value)
               ? enum_name((GLenum)value)
               : NULL;
}

static void write_answer_value(const SceneQuestion *question, double value, FILE *stream) {
    if (question_enum_name(question, value)) {
        fputs(question_enum_name(question, value), stream);
    } else if (value == floor(value) && fabs(value) <= INT32_MAX) {
        fprintf(stream, "%.0f", value);
    } else {
        write_number(VALUE_DOUBLE, (Argument){.d = value}, stream);
    }
}

static void write_allowed(const SceneQuestion *question, AllowedValue allowed, FILE *stream) {
    const bool is_range = allowed.high != allowed.low;
    if (is_range || allowed.other != allowed.low) {
        fputs(is_range ? BETWEEN_WORD "(" : EITHER_WORD "(", stream);
        write_answer_value(question, allowed.low, stream);
        fputs(", ", stream);
        write_answer_value(question, is_range ? allowed.high : allowed.other, stream);
        if (is_range && allowed.other != allowed.low) {
            fputs(", ", stream);
            write_answer_value(question, allowed.other, stream);
        }
        fputc(')', stream);
    } else if (allowed.low == question_untouched_value(question)) {
        fputs(UNTOUCHED_WORD, stream);
    } else {
        write_answer_value(question, allowed.low, stream);
    }
}

/* An opening that is not its quiz's first question does nothing that could be seen. */
static void write_question(const Scene *scene, const SceneQuestion *question, FILE *stream) {
    const SceneCase *quiz = &scene->cases[question->case_index];
    if (question == scene->questions || question[-1].case_index != question->case_index) {
        fprintf(stream, QUIZ_STATEMENT "(\"%s\"%s);\n", quiz->name,
                quiz->needs_desktop ? ", " DESKTOP_WORD : "");
    }
    if (question->kind != QUESTION_OPENING) {
        fputs(question->kind == QUESTION_MISUSE ? MISUSE_STATEMENT "(" : EXPECT_STATEMENT "(",
              stream);
        scene_write_asked_call(question, stream);
        for (int32_t i = 0; i < question->count; i++) {
            fputs(", ", stream);
            write_allowed(question, question->allowed[i], stream);
        }
        fputs(");\n", stream);
    }
}

void write_questions_before(const Scene *scene, size_t call, size_t *written, FILE *stream) {
    while (*written < scene->question_count && scene->questions[*written].position <= call) {
        write_question(scene, &scene->questions[(*written)++], stream);
    }
}
