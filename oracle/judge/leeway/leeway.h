/* What the judge grants one driver. */
#ifndef ORACLE_JUDGE_LEEWAY_LEEWAY_H
#define ORACLE_JUDGE_LEEWAY_LEEWAY_H

#include "oracle/judge/leeway/cause.h"
#include "oracle/judge/range/levels.h"

typedef struct Leeway {
    DriverHabits habits; /* all known; read them through the functions below */
    CauseSet granted;
    Consulted *consulted;
    ColorLevels buffer;
    /* An object's colour buffer may have any bits from these to the buffer's, and round either way.
     */
    bool has_open_bits;
    ColorLevels fewest_bits;
    double grid;       /* the spacing of the points that vertices may snap to, in pixels */
    double depth_step; /* the spacing of its depth values, where DEPTH_MAX stands for 1 */
} Leeway;

/* It grants the stages' sizes as they are. Give it somewhere to note what is consulted. */
Leeway leeway_for(const DriverHabits *habits, CauseSet granted);

/* How far a point may move along each axis, in pixels. */
typedef struct Slack {
    double x, y;
} Slack;

static inline int32_t habit_of(const Leeway *leeway, Habit habit) {
    leeway->consulted->habits |= UINT64_C(1) << habit;
    return leeway->habits.value[habit];
}

static inline bool excuses(const Leeway *leeway, Deviation deviation) {
    leeway->consulted->causes |= UINT64_C(1) << deviation;
    return leeway->granted >> deviation & 1;
}

/* 0 unless it is granted. */
static inline float imprecision_of(const Leeway *leeway, PrecisionStage stage) {
    leeway->consulted->causes |= stage_cause(stage);
    return leeway->granted & stage_cause(stage) ? leeway->habits.imprecision[stage] : 0;
}

#endif
