/* The wrong answers that real drivers are known to give. docs/reference/quizzes.md reads each
 * against its text. */
#ifndef TOOLS_CONFORM_VERDICT_ANSWER_DEVIATION_H
#define TOOLS_CONFORM_VERDICT_ANSWER_DEVIATION_H

#include <stdint.h>

/* All zeros has none. */
typedef uint64_t AnswerDeviationSet;

/* Those known of the driver with these GL_RENDERER and GL_VERSION strings. */
AnswerDeviationSet answer_deviations_of_driver(const char *renderer, const char *version);

/* The name of the one in the set that this account of a wrong answer shows, or NULL. */
const char *answer_deviation_find(AnswerDeviationSet set, const char *account);

#endif
