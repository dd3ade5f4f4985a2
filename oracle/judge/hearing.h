/* Holds some pixels of a picture to one set of habits, with some causes granted. */
#ifndef ORACLE_JUDGE_HEARING_H
#define ORACLE_JUDGE_HEARING_H

#include "oracle/judge/drawing.h"
#include "oracle/judge/leeway/cause.h"

typedef struct Hearing {
    const Drawing *drawing;
    const uint32_t *picture; /* RGBA8, in rows from the bottom */
    const bool *wanted;      /* NULL, or the only pixels that count */
    DriverHabits habits;
    CauseSet granted;
} Hearing;

typedef struct Rejection {
    bool *pixels; /* the caller's, with room for the whole picture */
    int64_t count;
    Consulted consulted;
} Rejection;

static inline size_t hearing_size(const Hearing *hearing) {
    return (size_t)hearing->drawing->width * (size_t)hearing->drawing->height;
}

/* Grants the habits' imprecision, with the allowance of a sample, and the deviations. */
Hearing hearing_with_allowances(Hearing hearing, DeviationSet deviations);

/* Draws again. Returns false when that fails or memory runs out. */
bool hear(const Hearing *hearing, Rejection *rejection);

#endif
