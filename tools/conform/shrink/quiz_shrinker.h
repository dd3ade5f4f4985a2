/* Cuts a scene down to one wrong answer, or to a crash or a hang among its quizzes. */
#ifndef TOOLS_CONFORM_SHRINK_QUIZ_SHRINKER_H
#define TOOLS_CONFORM_SHRINK_QUIZ_SHRINKER_H

#include "tools/conform/shrink/failure.h"

/* Whether this is the shrinker for a failure that has been taken from this scene. */
bool failure_is_in_quiz(const Failure *failure, const Scene *scene);

/* A smaller scene keeps the wrong answer only if spangl's own answers to it are all allowed. It may
 * keep other quizzes, where the failure needs what they did. NULL with the problem. */
Scene *shrink_quizzes(Failure *failure, const Scene *whole, Problem *problem);

#endif
