#include "tools/scenes/lowering/quiz_lacks.h"

#include <stdio.h>

#include "tools/scenes/abilities/needs.h"
#include "tools/scenes/abilities/words.h"
#include "tools/scenes/scene/cases.h"
#include "tools/scenes/scene/questions.h"

static const Lack no_answers = {"answers"};
static const Lack no_exact_calls = {"exact-calls"};
static const Lack no_desktop = {"desktop-state"};
static const Lack no_version = {"gl-version"};

static bool lacking(Lack *lack, const Lack *which) {
    *lack = *which;
    return false;
}

static bool check_call(const Abilities *abilities, const Call *call, Lack *lack) {
    if (!abilities->has_call[call->id]) {
        if (!abilities_have_family(abilities, call->id)) {
            return needs_blame_call(abilities, call->id, lack);
        }
        snprintf(lack->feature, sizeof lack->feature, "%s", call_signatures[call->id].name);
        return false;
    }
    return needs_check_arguments(abilities, call, lack);
}

/* A driver that names no version has promised no errors, and may not survive a misuse. Nor is it
 * given the scene's own names for textures (driver/texture_names.h). */
static bool needs_version(const SceneQuestion *question) {
    const int64_t pname = call_integer(question->id, question->arguments, "pname", 0);
    const bool asks_binding = (pname >= GL_TEXTURE_BINDING_1D && pname <= GL_TEXTURE_BINDING_3D) ||
                              pname == GL_TEXTURE_BINDING_CUBE_MAP ||
                              pname == GL_TEXTURE_BINDING_RECTANGLE;
    return question->kind == QUESTION_MISUSE || question->id == CALL_IS_TEXTURE ||
           (asks_binding && !allows(question->allowed[0], 0));
}

static bool check_question(const Abilities *abilities, const SceneQuestion *question, Lack *lack) {
    Call call = {question->id};
    for (int i = 0; i < call_signatures[call.id].parameter_count; i++) {
        const Parameter *parameter = &call_signatures[call.id].parameters[i];
        Argument *value = &call.arguments[i].value;
        *value = question->arguments[i];
        if (question->kind == QUESTION_MISUSE &&
            has_word("level width height depth", parameter->name) && parameter->type == VALUE_INT) {
            value->i = 0; /* a size that is meant to be wrong needs no room */
        }
    }
    return question->kind == QUESTION_OPENING ||
           (check_call(abilities, &call, lack) &&
            (question->id != CALL_MAP_BUFFER ||
             check_call(abilities, &(Call){CALL_UNMAP_BUFFER}, lack)) &&
            (!needs_version(question) || abilities->version.api != GL_API_UNKNOWN ||
             lacking(lack, &no_version)));
}

/* Its questions and its calls, each up to the end. */
typedef struct QuizSpan {
    size_t question, question_end, call, call_end;
} QuizSpan;

static QuizSpan span_from(const Scene *scene, size_t first) {
    const SceneQuestion *questions = scene->questions;
    size_t end = first;
    while (end < scene->question_count &&
           questions[end].case_index == questions[first].case_index) {
        end++;
    }
    return (QuizSpan){first, end, questions[first].position,
                      end < scene->question_count ? questions[end].position : scene->call_count};
}

static bool check_quiz(const Scene *scene, QuizSpan span, const Abilities *abilities, Lack *lack) {
    const SceneCase *quiz = &scene->cases[scene->questions[span.question].case_index];
    bool fine = (!abilities->gives_no_answers || lacking(lack, &no_answers)) &&
                (!quiz->needs_desktop || abilities->version.api == GL_API_DESKTOP ||
                 lacking(lack, &no_desktop));
    for (size_t i = span.question; fine && i < span.question_end; i++) {
        fine = check_question(abilities, &scene->questions[i], lack);
    }
    for (size_t i = span.call; fine && i < span.call_end; i++) {
        const Call call = scene_call(scene, i);
        fine = check_call(abilities, &call, lack);
    }
    lack->is_claimed = false; /* no query is required of a driver */
    return fine;
}

static bool withhold_case(const Scene *scene, size_t index, const Lack *lack, Withheld *withheld,
                          Problem *problem) {
    return withheld_add(withheld, scene, scene->call_count + index, lack, (StandIn){0}, problem);
}

bool quizzes_withhold(const Scene *scene, const Abilities *abilities, Withheld *withheld,
                      Problem *problem) {
    bool fine = true;
    for (QuizSpan span = {0}; fine && span.question_end < scene->question_count;) {
        span = span_from(scene, span.question_end);
        Lack lack = {0};
        if (check_quiz(scene, span, abilities, &lack)) {
            continue;
        }
        const size_t index = scene->questions[span.question].case_index;
        fine = withhold_case(scene, index, &lack, withheld, problem);
        for (size_t call = span.call; fine && call < span.call_end; call++) {
            fine = withheld_add(withheld, scene, call, &lack, (StandIn){0}, problem);
        }
    }
    return fine;
}

bool quizzes_give_up(const Scene *scene, Withheld *withheld, Problem *problem) {
    bool fine = true;
    for (size_t i = 0; fine && i < scene->case_count; i++) {
        fine =
            !scene->cases[i].is_quiz || withhold_case(scene, i, &no_exact_calls, withheld, problem);
    }
    return fine;
}

void quizzes_name_lacks(const Scene *scene, const Withheld *withheld, Lack *lacks) {
    bool is_any_left = !scene_is_all_quizzes(scene);
    for (size_t i = CASE_REMAINDER + 1; withheld->calls && i < scene->case_count; i++) {
        const uint32_t lack = withheld->calls[scene->call_count + i].lack;
        lacks[i] = lack ? withheld->lacks[lack - 1] : lacks[i];
        is_any_left |= !lack;
    }
    if (withheld->calls && !is_any_left) {
        lacks[CASE_REMAINDER] = lacks[CASE_REMAINDER + 1];
    }
}
