/* Looks for the mutations that explain the open cases of an inquiry. */
#ifndef TOOLS_CONFORM_DIAGNOSIS_SEARCH_H
#define TOOLS_CONFORM_DIAGNOSIS_SEARCH_H

#include "tools/conform/diagnosis/inquiry.h"
#include "tools/scenes/mutation/listing.h"

/* What one driver has been found to do. */
typedef struct Findings {
    MutationList mutations; /* the latest last */
    DeviationSet deviations;
} Findings;

/* Tries one mutation at a time, the known ones first; tells of the deviations that
 * departure_find() found, where none outranks them; and then tries two together. It starts nothing
 * new once Inquiry.work passes `limit`. Those that explain a case join the findings. */
bool search_mutations(Inquiry *inquiry, Findings *findings, int64_t limit);

#endif
