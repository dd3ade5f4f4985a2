/* Habits in words, for people and for captures. */
#ifndef ORACLE_JUDGE_LEEWAY_HABITS_TEXT_H
#define ORACLE_JUDGE_LEEWAY_HABITS_TEXT_H

#include <stdio.h>

#include "oracle/judge/leeway/habits.h"

typedef struct HabitsText {
    char text[2048];
} HabitsText;

/* All that is known, as NAME=VALUE words on one line. */
HabitsText habits_to_text(const DriverHabits *habits);

/* The same, for those that the judge had to take otherwise than `known` and the defaults say. It
 * leaves out imprecision, and is empty if there are none. */
HabitsText habits_assumed(const DriverHabits *habits, const DriverHabits *known);

/* Adds to `habits`. Returns false for a name or a value that it does not know. */
bool habits_from_text(const char *text, DriverHabits *habits);

/* A short table, in lines that start with two blanks. */
void habits_print(const DriverHabits *habits, FILE *stream);

/* Such as "interpolation: off by up to 1.25 of 255". */
HabitsText imprecision_sentence(const DriverHabits *habits, PrecisionStage stage);

#endif
