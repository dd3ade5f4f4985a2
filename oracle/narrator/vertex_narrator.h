/* A back end that draws nothing, and says what the judge's vertex stage does for one pixel: each
 * light's terms for a primitive that may cover it, and what kept any other from it. */
#ifndef ORACLE_NARRATOR_VERTEX_NARRATOR_H
#define ORACLE_NARRATOR_VERTEX_NARRATOR_H

#include <stdio.h>

#include "backend/backend.h"
#include "oracle/judge/leeway/habits.h"

/* Each line that it writes is indented. Returns NULL when memory runs out. */
Backend *vertex_narrator_create(const DriverHabits *habits, int32_t x, int32_t y, FILE *stream);

#endif
