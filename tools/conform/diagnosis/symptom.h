/* What can be seen of a failure without knowing its cause. */
#ifndef TOOLS_CONFORM_DIAGNOSIS_SYMPTOM_H
#define TOOLS_CONFORM_DIAGNOSIS_SYMPTOM_H

#include "tools/conform/diagnosis/inquiry.h"

/* If the picture shows no primitive at all, says so of every open case. Countless mutations would
 * fit such a picture. With `may_slip`, a black one counts too. */
bool symptom_tell_blank(Inquiry *inquiry, bool may_slip);

/* Says of each open case what holds for all its wrong pixels, if anything does. */
bool symptom_tell(Inquiry *inquiry);

#endif
