#include "tools/scenes/scene/questions.h"

#include "base/growable.h"
#include "tools/scenes/scene/cases.h"
#include "tools/scenes/scene/question_bounds.h"

static bool append_question(Scene *scene, const SceneQuestion *question, size_t case_index,
                            Problem *problem) {
    if (scene->question_count == SCENE_MAX_QUESTIONS) {
        return FAIL(problem, "the scene is past the limit of %d questions", SCENE_MAX_QUESTIONS);
    }
    if (!bounds_check_question(scene->client, question, problem)) {
        problem_locate(problem, "%s", call_signatures[question->id].name);
        return false;
    }
    SceneQuestion *questions = grow(scene->questions, &scene->question_capacity,
                                    scene->question_count + 1, sizeof *question);
    if (!questions) {
        return fail_out_of_memory(problem);
    }
    scene->questions = questions;
    SceneQuestion *added = &questions[scene->question_count++];
    *added = *question;
    added->position = scene->call_count;
    added->case_index = case_index;
    return true;
}

bool scene_add_quiz(Scene *scene, const char *name, bool needs_desktop, Problem *problem) {
    const SceneQuestion opening = {QUESTION_OPENING, CALL_GET_ERROR};
    return scene_add_quiz_case(scene, name, needs_desktop, problem) &&
           append_question(scene, &opening, scene->case_count - 1, problem);
}

bool scene_add_question(Scene *scene, const SceneQuestion *question, Problem *problem) {
    if (scene->question_count == 0) {
        return FAIL(problem, "a question needs a quiz before it, as in 'quiz(\"name\");'");
    }
    return append_question(scene, question, scene->questions[scene->question_count - 1].case_index,
                           problem);
}

bool scene_copy_question(Scene *scene, const SceneQuestion *question, Problem *problem) {
    return append_question(scene, question, question->case_index, problem);
}

bool scene_copy_questions(Scene *scene, const Scene *from, size_t call, Problem *problem) {
    bool fine = true;
    for (size_t i = scene->question_count;
         fine && i < from->question_count && from->questions[i].position <= call; i++) {
        fine = scene_copy_question(scene, &from->questions[i], problem);
    }
    return fine;
}

bool scene_is_all_quizzes(const Scene *scene) {
    bool is_all = scene->question_count > 0 && scene->questions[0].position == 0;
    for (size_t i = CASE_REMAINDER + 1; is_all && i < scene->case_count; i++) {
        is_all = scene->cases[i].is_quiz;
    }
    return is_all;
}
