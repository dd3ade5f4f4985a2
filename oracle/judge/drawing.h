/* What the judge is asked about. */
#ifndef ORACLE_JUDGE_DRAWING_H
#define ORACLE_JUDGE_DRAWING_H

#include "backend/backend.h"

/* Something that can be drawn any number of times. play() draws all of it through the back end,
 * into a new target, and destroys the back end. It returns false if it could not. `turning` is a
 * value of HABIT_ANGLES. */
typedef struct Drawing {
    bool (*play)(void *data, int32_t turning, Backend *backend);
    void *data;
    int32_t width, height;
    int32_t threads; /* that may play it at once; 0 counts as 1 */
    /* Changes no verdict: when set, a replay first rehearses to find the pixels that it needs. */
    bool reads_back;
    /* What a back end cannot see. */
    const char *unjudged; /* NULL, or a feature that keeps all of it from being judged */
    bool turns_far;       /* by an angle whose radians binary32 cannot hold well */
} Drawing;

#endif
