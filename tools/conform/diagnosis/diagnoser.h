/* Says why the cases of a scene fail. docs/reference/diagnosis.md says how. */
#ifndef TOOLS_CONFORM_DIAGNOSIS_DIAGNOSER_H
#define TOOLS_CONFORM_DIAGNOSIS_DIAGNOSER_H

#include "tools/conform/diagnosis/cause.h"

/* It lasts for one driver's run. It prefers the causes that it has found before, and it counts its
 * work, so that a driver which fails everything costs only seconds. No clock is read. */
typedef struct Diagnoser Diagnoser;

/* NULL when memory runs out. */
Diagnoser *diagnoser_create(void);
void diagnoser_destroy(Diagnoser *diagnoser); /* accepts NULL */

/* Hears of a scene whose cases were all judged and all passed. Its settings are then not where a
 * later failure is said to lie. */
void diagnoser_note_pass(Diagnoser *diagnoser, const Scene *scene);

/* Fills `causes`, which has one for each of the scene's cases. A case with no wrong pixel gets
 * CAUSE_NONE, as all do under a profile. The thread must have no current context. It starts no
 * other thread. */
bool diagnose(Diagnoser *diagnoser, const Evidence *evidence, Cause *causes, Problem *problem);

/* Whether a picture, of any scene, has wrong pixels, and the cause explains them all. That is never
 * so of two mutations, since either might do it alone. */
bool cause_holds(const Cause *cause, const Evidence *evidence);

#endif
