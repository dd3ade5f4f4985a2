#include "tools/conform/verdict/answer_verdicts.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "tools/scenes/player/asking.h"
#include "tools/scenes/scene/enum_names.h"
#include "tools/scenes/text/question_writer.h"
#include "tools/scenes/text/writer.h"

typedef struct GivenAnswer {
    bool is_unknown;
    double values[QUESTION_MAX_VALUES];
} GivenAnswer;

static bool read_answer(const char **text, const SceneQuestion *question, GivenAnswer *answer) {
    *answer = (GivenAnswer){**text == ANSWER_UNKNOWN};
    *text += answer->is_unknown;
    for (int32_t i = 0; !answer->is_unknown && i < question->count; i++) {
        const char *start = *text + (**text == ' ');
        char *end;
        answer->values[i] = strtod(start, &end);
        *text = end;
        if (*start == ANSWER_UNTOUCHED) {
            answer->values[i] = question_untouched_value(question);
            *text = start + 1;
        } else if (end == start) {
            return false;
        }
    }
    return **text && *(*text)++ == ANSWER_END;
}

static void write_value(const SceneQuestion *question, double value, bool is_enum, FILE *stream) {
    if (value == question_untouched_value(question)) {
        fputs("nothing", stream);
    } else if (is_enum && question_enum_name(question, value)) {
        fputs(question_enum_name(question, value), stream);
    } else {
        fprintf(stream, value == floor(value) ? "%.10g" : "%g", value);
    }
}

static void write_mismatch(const SceneQuestion *question, int32_t index, double given,
                           FILE *stream) {
    const AllowedValue allowed = question->allowed[index];
    const bool is_enum = allowed.low == allowed.high;
    scene_write_asked_call(question, stream);
    fputs(" gave ", stream);
    write_value(question, given, is_enum, stream);
    if (index > 0) {
        fprintf(stream, " at [%d]", index);
    }
    fputs(", not ", stream);
    write_value(question, allowed.low, is_enum, stream);
    if (allowed.high != allowed.low || allowed.other != allowed.low) {
        fputs(is_enum ? " or " : " to ", stream);
        write_value(question, is_enum ? allowed.other : allowed.high, is_enum, stream);
    }
}

/* The last thing that the quiz did before the question, other than to ask. */
static void write_occasion(const Scene *scene, const SceneQuestion *question, FILE *stream) {
    const SceneQuestion *before = question - 1;
    while (before->kind == QUESTION_QUERY) {
        before--;
    }
    const size_t last = question->position - 1;
    const bool has_call = question->position > before->position;
    if (before->kind == QUESTION_MISUSE &&
        (!has_call || (last == before->position && scene->calls[last].id == CALL_END))) {
        fputs(ANSWER_OCCASION, stream);
        scene_write_asked_call(before, stream);
        fputs(has_call ? " between glBegin and glEnd" : "", stream);
    } else if (has_call) {
        fputs(ANSWER_OCCASION, stream);
        scene_write_call(scene, last, stream);
        fseek(stream, -1, SEEK_CUR); /* over its semicolon */
    }
}

static bool describe(const Scene *scene, int32_t index, double given, QuizVerdict *verdict) {
    const SceneQuestion *question = &scene->questions[verdict->question];
    FILE *stream = fmemopen(verdict->summary, sizeof verdict->summary - 1, "w");
    if (!stream) {
        return false;
    }
    write_mismatch(question, index, given, stream);
    write_occasion(scene, question, stream);
    fputc('\0', stream);
    fclose(stream); /* a long line is cut */
    return true;
}

/* Keeps the first of the gravest. */
static void keep_graver(QuizVerdict *kept, const QuizVerdict *verdict) {
    if (verdict->status > kept->status) {
        *kept = *verdict;
    }
}

static bool judge_answer(const Scene *scene, size_t index, const GivenAnswer *answer,
                         AnswerDeviationSet excuses, QuizVerdict *kept) {
    const SceneQuestion *question = &scene->questions[index];
    const char *call = call_signatures[question->id].name;
    if (answer->is_unknown) {
        QuizVerdict verdict = {QUIZ_UNANSWERED, index};
        snprintf(verdict.cause, sizeof verdict.cause, "%s", call);
        keep_graver(kept, &verdict);
        return true;
    }
    for (int32_t i = 0; i < question->count; i++) {
        if (allows(question->allowed[i], answer->values[i])) {
            continue;
        }
        QuizVerdict verdict = {.question = index};
        if (!describe(scene, i, answer->values[i], &verdict)) {
            return false;
        }
        const char *excuse = answer_deviation_find(excuses, verdict.summary);
        verdict.status = excuse ? QUIZ_DEVIATES : QUIZ_WRONG;
        snprintf(verdict.cause, sizeof verdict.cause, "%s%s", excuse ? "" : "a wrong answer from ",
                 excuse ? excuse : call);
        keep_graver(kept, &verdict);
    }
    return true;
}

/* Lowering may have withheld every query that a picture of spangl's own has answers to. */
static bool has_query(const Scene *scene) {
    size_t i = 0;
    while (i < scene->question_count && scene->questions[i].kind != QUESTION_QUERY) {
        i++;
    }
    return i < scene->question_count;
}

QuizVerdict *judge_answers(const Scene *scene, const Picture *picture, AnswerDeviationSet excuses,
                           Problem *problem) {
    QuizVerdict *verdicts = calloc(scene->case_count, sizeof *verdicts);
    const char *text = has_query(scene) ? picture_note(picture, ANSWERS_NOTE) : NULL;
    bool fine = verdicts || fail_out_of_memory(problem);
    for (size_t i = 0; fine && i < scene->question_count; i++) {
        const SceneQuestion *question = &scene->questions[i];
        GivenAnswer answer = {.is_unknown = true};
        fine = (!text || read_answer(&text, question, &answer) ||
                FAIL(problem, "its '" ANSWERS_NOTE "' note is damaged")) &&
               (question->kind != QUESTION_QUERY ||
                judge_answer(scene, i, &answer, excuses, &verdicts[question->case_index]) ||
                fail_out_of_memory(problem));
    }
    if (!fine) {
        free(verdicts);
    }
    return fine ? verdicts : NULL;
}

bool answers_are_allowed(const Scene *scene, const Picture *picture) {
    Problem problem;
    QuizVerdict *verdicts = judge_answers(scene, picture, 0, &problem);
    bool are_allowed = verdicts;
    for (size_t i = 0; are_allowed && i < scene->case_count; i++) {
        are_allowed = verdicts[i].status == QUIZ_RIGHT;
    }
    free(verdicts);
    return are_allowed;
}
