/* Finds the quizzes that a driver cannot take. Nothing in a quiz is translated, since its answers
 * could show that. */
#ifndef TOOLS_SCENES_LOWERING_QUIZ_LACKS_H
#define TOOLS_SCENES_LOWERING_QUIZ_LACKS_H

#include "tools/scenes/translation/withheld.h"

/* Withholds each such quiz, with all its calls. */
bool quizzes_withhold(const Scene *scene, const Abilities *abilities, Withheld *withheld,
                      Problem *problem);

/* Withholds every quiz's questions alone, from a scene that has been translated. */
bool quizzes_give_up(const Scene *scene, Withheld *withheld, Problem *problem);

/* Fills in the lack of each withheld quiz. */
void quizzes_name_lacks(const Scene *scene, const Withheld *withheld, Lack *lacks);

#endif
