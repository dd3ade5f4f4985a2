/* Recognises the judge's named deviations on a driver that is not excused them. */
#ifndef TOOLS_CONFORM_DIAGNOSIS_DEPARTURE_H
#define TOOLS_CONFORM_DIAGNOSIS_DEPARTURE_H

#include "tools/conform/diagnosis/inquiry.h"

/* Sets CaseFile.deviations for each open case that they explain wholly, with one at most that is
 * not known of the driver. The scene is the inquiry's, or a changed one. */
bool departure_find(Inquiry *inquiry, const Scene *scene, DeviationSet known);

/* Gives them as the cause of those that are still open, unless they look like chance, and adds them
 * to those that the driver is known for. `beside` is NULL, or the mutation that changed the scene.
 */
void departure_tell(Inquiry *inquiry, const Mutation *beside, DeviationSet *known);

#endif
