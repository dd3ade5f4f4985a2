/* The usual slips of a new adapter: a right picture whose rows or bytes are in the wrong order. */
#ifndef TOOLS_CONFORM_DIAGNOSIS_SLIP_H
#define TOOLS_CONFORM_DIAGNOSIS_SLIP_H

#include "tools/conform/diagnosis/inquiry.h"

/* If one mends most of the wrong pixels, gives it as the cause of every open case: as a symptom
 * where the case has some other fault too. */
bool slip_tell(Inquiry *inquiry);

#endif
