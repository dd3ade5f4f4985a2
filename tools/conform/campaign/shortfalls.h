/* What many cases may show of a driver, and a run tells once: the stages at which it is imprecise,
 * and what it claims and does not have. */
#ifndef TOOLS_CONFORM_CAMPAIGN_SHORTFALLS_H
#define TOOLS_CONFORM_CAMPAIGN_SHORTFALLS_H

#include "tools/conform/run/sample.h"
#include "tools/conform/verdict/examine.h"

typedef struct FalseClaim {
    Lack lack;
    size_t cases;
} FalseClaim;

/* All zeros has none. */
typedef struct Shortfalls {
    size_t stage_cases[PRECISION_COUNT];
    DriverHabits shown; /* each stage's greatest size, and the true value of what is misstated */
    DriverHabits stated;
    FalseClaim *claims;
    size_t claim_count, claim_capacity;
} Shortfalls;

/* Takes in one scene's finding. Only its counted cases matter. */
bool shortfalls_note(Shortfalls *shortfalls, const Sample *sample, const Finding *finding,
                     const DriverHabits *stated, Problem *problem);

/* Takes over the result. */
typedef bool ShortfallReceiver(void *user, const char *name, Result *result, Problem *problem);

/* Gives a result for each, named precision/STAGE or claims/FEATURE. */
bool shortfalls_tell(const Shortfalls *shortfalls, bool is_strict, ShortfallReceiver *receive,
                     void *user, Problem *problem);

/* Whether it is such a name, and no scene's. */
bool names_shortfall(const char *name);

void shortfalls_free(Shortfalls *shortfalls);

#endif
