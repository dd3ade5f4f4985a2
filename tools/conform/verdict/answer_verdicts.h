/* Holds the answers that a picture's note has to those that its scene allows. */
#ifndef TOOLS_CONFORM_VERDICT_ANSWER_VERDICTS_H
#define TOOLS_CONFORM_VERDICT_ANSWER_VERDICTS_H

#include "tools/common/picture/picture.h"
#include "tools/conform/verdict/answer_deviation.h"
#include "tools/scenes/scene/questions.h"

/* In a summary, what the quiz last did follows this. */
#define ANSWER_OCCASION ", after "

/* The gravest comes last. */
typedef enum { QUIZ_RIGHT, QUIZ_DEVIATES, QUIZ_UNANSWERED, QUIZ_WRONG } QuizStatus;

/* Unless it is right, the rest is of the first question with that status. */
typedef struct QuizVerdict {
    QuizStatus status;
    size_t question;
    char summary[512]; /* one line */
    char cause[96];    /* equal for quizzes that fail alike; the deviation, or the lacking call */
} QuizVerdict;

/* One for each of the scene's cases, for the caller to free. NULL with the problem. */
QuizVerdict *judge_answers(const Scene *scene, const Picture *picture, AnswerDeviationSet excuses,
                           Problem *problem);

/* With no excuses. It is false too when they cannot be judged. */
bool answers_are_allowed(const Scene *scene, const Picture *picture);

#endif
