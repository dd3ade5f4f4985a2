/* Tells a wrong picture from a merely different one. docs/reference/judge.md says what is allowed.
 */
#ifndef ORACLE_JUDGE_JUDGE_H
#define ORACLE_JUDGE_JUDGE_H

#include "oracle/judge/drawing.h"
#include "oracle/judge/verdict.h"

typedef struct Judge Judge;

/* For a driver with these habits, at the wanted pixels or for NULL at all. Those and the drawing's
 * data must outlive the judge. Returns NULL when memory runs out. */
Judge *judge_create(Drawing drawing, const DriverHabits *habits, const bool *wanted);
void judge_destroy(Judge *judge);

/* Whether it can draw, and meets no feature that it does not know. */
bool judge_knows_all(const Judge *judge);

/* What is tried for the pixels that are not allowed, besides the habits' own imprecision. */
typedef struct Plea {
    DeviationSet excuses;
    /* Every option of each habit that is not known, and a tolerable imprecision at any one stage.
     * It is many times slower on a wrong picture. */
    bool fits;
} Plea;

/* Judges width * height RGBA8 pixels, in rows from the bottom. Returns false, with nothing to free,
 * when drawing fails or memory runs out. */
bool judge_picture(const Judge *judge, const uint32_t *picture, Plea plea, Verdict *verdict);
void verdict_free(Verdict *verdict);

enum { MAX_ALLOWED_RANGES = 24 };

/* A pixel may have any colour within one of the ranges. */
typedef struct AllowedValues {
    struct {
        uint32_t low, high;
    } ranges[MAX_ALLOWED_RANGES];
    int32_t count;
    const char *unjudged; /* NULL, or the feature that keeps the judge from saying */
} AllowedValues;

/* For a pixel of the drawing; far quicker than a whole judge. Returns false when the drawing fails
 * or memory runs out. */
bool judge_one_pixel(Drawing drawing, const DriverHabits *habits, int32_t x, int32_t y,
                     AllowedValues *allowed);

#endif
