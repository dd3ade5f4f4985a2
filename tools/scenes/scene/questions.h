/* The questions of a scene, in quizzes.
 *
 * A quiz is a case with no pixels. It has the calls and the questions from its opening to the next
 * quiz, and depends on no other quiz. */
#ifndef TOOLS_SCENES_SCENE_QUESTIONS_H
#define TOOLS_SCENES_SCENE_QUESTIONS_H

#include "tools/scenes/scene/question.h"

enum { SCENE_MAX_QUESTIONS = 100 * 1000 };

/* Each is false with the problem. The question joins the last quiz. */
bool scene_add_quiz(Scene *scene, const char *name, bool needs_desktop, Problem *problem);
bool scene_add_question(Scene *scene, const SceneQuestion *question, Problem *problem);

/* For a scene that has the case that the question names. */
bool scene_copy_question(Scene *scene, const SceneQuestion *question, Problem *problem);

/* For a scene that has the other's cases and is given its calls one by one: adds the questions that
 * it still lacks of those before `call`, which may be call_count. */
bool scene_copy_questions(Scene *scene, const Scene *from, size_t call, Problem *problem);

/* Whether it has nothing outside its quizzes, so that its picture does not matter. */
bool scene_is_all_quizzes(const Scene *scene);

#endif
