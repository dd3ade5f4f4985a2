/* Finds the habits and the imprecision under which a picture is right. Each function returns false
 * when drawing fails or memory runs out. */
#ifndef ORACLE_JUDGE_FIT_H
#define ORACLE_JUDGE_FIT_H

#include "oracle/judge/hearing.h"

/* For a picture that shows one habit: its first option that leaves the fewest pixels rejected. */
bool fit_habit(const Hearing *hearing, Habit habit, int32_t *value, int64_t *rejected);

/* The least size, up to `greatest`, that leaves as few pixels rejected as that does. It is 0 if no
 * size helps. */
bool fit_imprecision(const Hearing *hearing, PrecisionStage stage, float greatest, float *size,
                     int64_t *rejected);

/* For any picture, given its wrong pixels: sets each habit that is not known and has an option that
 * mends far more than it spoils. */
bool fit_unknown_habits(Hearing *hearing, const bool *wrong);

/* The same for the one stage whose tolerable imprecision explains the most, and its size. That is 0
 * if there is none. */
bool fit_one_stage(const Hearing *hearing, const bool *wrong, PrecisionStage *stage, float *size);

#endif
