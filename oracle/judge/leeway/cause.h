/* What may explain a pixel that is not allowed. */
#ifndef ORACLE_JUDGE_LEEWAY_CAUSE_H
#define ORACLE_JUDGE_LEEWAY_CAUSE_H

#include "oracle/judge/leeway/deviation.h"
#include "oracle/judge/leeway/habits.h"

/* A DeviationSet, and above it a PrecisionSet. */
typedef uint64_t CauseSet;

enum { FIRST_STAGE_CAUSE = DEVIATION_COUNT, CAUSE_COUNT = FIRST_STAGE_CAUSE + PRECISION_COUNT };
_Static_assert(CAUSE_COUNT <= 64, "every cause has a bit");

static inline DeviationSet deviations_among(CauseSet causes) {
    return causes & ALL_DEVIATIONS;
}

static inline PrecisionSet stages_among(CauseSet causes) {
    return (PrecisionSet)(causes >> FIRST_STAGE_CAUSE);
}

static inline CauseSet stage_cause(PrecisionStage stage) {
    return UINT64_C(1) << (FIRST_STAGE_CAUSE + stage);
}

/* What a drawing turned out to depend on. Nothing else can change its verdict. */
typedef struct Consulted {
    HabitSet habits;
    CauseSet causes;
    const char *unknown_texel; /* NULL, or why the fragment in the making has one */
} Consulted;

#endif
