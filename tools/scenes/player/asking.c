#include "tools/scenes/player/asking.h"

#include <math.h>
#include <string.h>

#include "tools/scenes/player/invoke.h"
#include "tools/scenes/scene/element.h"

/* There are fewer kinds of error than this. A broken driver may never run out of them. */
enum { MOST_ERROR_FLAGS = 8 };

static Argument make_call(const Asker *asker, const SceneQuestion *question) {
    const Signature *signature = &call_signatures[question->id];
    Argument values[CALL_MAX_PARAMETERS];
    for (int i = 0; i < signature->parameter_count; i++) {
        values[i] =
            signature->parameters[i].data ? (Argument){.p = asker->room} : question->arguments[i];
    }
    if (strncmp(signature->name, "glIs", 4) == 0 && question->arguments[0].i == GENERATED_NAME) {
        values[0].i = asker->generated;
    }
    memset(asker->room, question->kind == QUESTION_QUERY ? QUESTION_FILLER : 0,
           QUESTION_MAX_VALUES * sizeof(Argument));
    return call_invoke(question->id, asker->functions[question->id], values);
}

/* A driver may keep several errors, and give them in any order (section 2.5). So this takes them
 * all, and gives one that is allowed, or else the first. */
static double take_errors(const Asker *asker, const SceneQuestion *question) {
    double chosen = GL_NO_ERROR;
    for (int i = 0; asker->functions[CALL_GET_ERROR] && i < MOST_ERROR_FLAGS; i++) {
        const double error = (double)make_call(asker, question).i;
        if (error == GL_NO_ERROR) {
            break;
        }
        chosen = i == 0 || allows(question->allowed[0], error) ? error : chosen;
    }
    return chosen;
}

static void load_values(ValueType type, const uint8_t *bytes, int32_t count, double *values) {
    for (size_t i = 0; bytes && (int32_t)i < count; i++) {
        values[i] = element_number(type, element_load(type, bytes + i * value_size(type)));
    }
}

/* What cannot be read is written, and is its own answer. */
static void use_mapping(const SceneQuestion *question, uint8_t *bytes, double *values) {
    if (question->arguments[1].i != GL_WRITE_ONLY) {
        load_values(VALUE_UBYTE, bytes, question->count, values);
        return;
    }
    for (int32_t i = 0; bytes && i < question->count; i++) {
        values[i] = bytes[i] = (uint8_t)fmin(fmax(question->allowed[i].low, 0), UINT8_MAX);
    }
}

static void ask(const Asker *asker, const SceneQuestion *question, double *values) {
    if (question->id == CALL_GET_ERROR && question->kind != QUESTION_MISUSE) {
        values[0] = take_errors(asker, question);
        return;
    }
    const Argument result = make_call(asker, question);
    const ValueType type = question_value_type(question);
    if (question->id == CALL_MAP_BUFFER && question->kind == QUESTION_QUERY) {
        use_mapping(question, (uint8_t *)result.p, values);
        call_invoke(CALL_UNMAP_BUFFER, asker->functions[CALL_UNMAP_BUFFER], question->arguments);
    } else if (type != VALUE_VOID) {
        load_values(type, asker->room, question->count, values);
    } else {
        values[0] = (double)result.i;
        load_values(asker->record_type, asker->records, question->count - 1, values + 1);
    }
}

static void write_answer(const Asker *asker, const SceneQuestion *question, const double *values) {
    const double untouched = question_untouched_value(question);
    int32_t silent = 0;
    while (silent < question->count && values[silent] == untouched) {
        silent++;
    }
    if (asker->may_not_know && silent > 0 && silent == question->count) {
        fputc(ANSWER_UNKNOWN, asker->answers);
    } else {
        for (int32_t i = 0; i < question->count; i++) {
            fputs(i ? " " : "", asker->answers);
            if (values[i] == untouched) {
                fputc(ANSWER_UNTOUCHED, asker->answers);
            } else {
                fprintf(asker->answers, "%.10g", values[i]);
            }
        }
    }
    fputc(ANSWER_END, asker->answers);
}

static void note_generated(Asker *asker, const SceneQuestion *question, const double *values) {
    if (question->kind == QUESTION_QUERY &&
        strncmp(call_signatures[question->id].name, "glGen", 5) == 0) {
        const double more =
            question->id == CALL_GEN_LISTS ? (double)question->arguments[0].i - 1 : 0;
        asker->generated = (GLuint)fmin(fmax(values[question->count - 1] + more, 0), UINT32_MAX);
    }
}

void asker_catch_up(Asker *asker, size_t call) {
    const Scene *scene = asker->scene;
    while (asker->asked < scene->question_count &&
           scene->questions[asker->asked].position <= call) {
        const SceneQuestion *question = &scene->questions[asker->asked++];
        double values[QUESTION_MAX_VALUES];
        for (int i = 0; i < QUESTION_MAX_VALUES; i++) {
            values[i] = question_untouched_value(question);
        }
        ask(asker, question, values);
        note_generated(asker, question, values);
        if (asker->answers) {
            write_answer(asker, question, values);
        }
    }
}

/* The zeros after a scene's array are longer than any answer. */
void asker_follow(Asker *asker, CallId id, const Argument *arguments) {
    if (id == CALL_SELECT_BUFFER || id == CALL_FEEDBACK_BUFFER) {
        const int last = call_signatures[id].parameter_count - 1;
        asker->records = arguments[last].p;
        asker->record_type = call_signatures[id].parameters[last].type;
    }
}
