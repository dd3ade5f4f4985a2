#include "oracle/judge/leeway/habits_text.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

/* After a value: it is misstated, or the stage loses 1. */
#define FAULTY "!"

enum { MAX_WORD = 64, TABLE_COLUMNS = 3, MAX_COLOR_DIGITS = 9999 };

__attribute__((format(printf, 2, 3))) static void append(HabitsText *to, const char *format, ...) {
    const size_t used = strlen(to->text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(to->text + used, sizeof to->text - used, format, arguments);
    va_end(arguments);
}

static void append_habit(HabitsText *to, Habit habit, int32_t value) {
    const HabitOption *option = habit_options(habit);
    while (option->value && option->value != value) {
        option++;
    }
    append(to, "%s%s=", to->text[0] ? " " : "", habit_name(habit));
    if (option->word) {
        append(to, "%s", option->word);
    } else {
        append(to, "%d", value);
    }
}

static void append_imprecision(HabitsText *to, const DriverHabits *habits, PrecisionStage stage) {
    append(to, "%s%s-error=%g%s", to->text[0] ? " " : "", precision_name(stage),
           (double)habits->imprecision[stage], habits->loses_one >> stage & 1 ? FAULTY : "");
}

HabitsText habits_to_text(const DriverHabits *habits) {
    HabitsText line = {""};
    for (Habit habit = 0; habit < HABIT_COUNT; habit++) {
        if (habits->value[habit]) {
            append_habit(&line, habit, habits->value[habit]);
            append(&line, "%s", habits->misstated >> habit & 1 ? FAULTY : "");
        }
    }
    for (PrecisionStage stage = 0; stage < PRECISION_COUNT; stage++) {
        if (habits->imprecision[stage] > 0) {
            append_imprecision(&line, habits, stage);
        }
    }
    return line;
}

HabitsText habits_assumed(const DriverHabits *habits, const DriverHabits *known) {
    HabitsText line = {""};
    for (Habit habit = 0; habit < HABIT_COUNT; habit++) {
        if (habit_or_default(habits, habit) != habit_or_default(known, habit)) {
            append_habit(&line, habit, habits->value[habit]);
        }
    }
    return line;
}

static bool read_habit(Habit habit, const char *word, DriverHabits *habits) {
    for (const HabitOption *option = habit_options(habit); option->value; option++) {
        if (option->word && strcmp(option->word, word) == 0) {
            habits->value[habit] = option->value;
            return true;
        }
    }
    char *end;
    const long number = strtol(word, &end, 10);
    const long greatest = habit == HABIT_COLOR_BITS ? MAX_COLOR_DIGITS : ANY_WIDTH;
    if (habit > HABIT_WIDEST_POINT || *end || number < 1 || number > greatest) {
        return false;
    }
    habits->value[habit] = (int32_t)number;
    return true;
}

static bool read_imprecision(PrecisionStage stage, const char *word, DriverHabits *habits) {
    char *end;
    const float size = strtof(word, &end);
    const PrecisionScale scale = precision_scale(stage);
    if (!(size >= scale.least && size <= scale.greatest) || *end) {
        return false;
    }
    habits->imprecision[stage] = size;
    return true;
}

static bool read_pair(const char *name, char *word, DriverHabits *habits) {
    char *last = word + strlen(word) - 1;
    const bool is_faulty = strcmp(last, FAULTY) == 0;
    last[!is_faulty] = '\0';
    for (Habit habit = 0; habit < HABIT_COUNT; habit++) {
        if (strcmp(name, habit_name(habit)) == 0) {
            habits->misstated |= (HabitSet)is_faulty << habit;
            return read_habit(habit, word, habits);
        }
    }
    for (PrecisionStage stage = 0; stage < PRECISION_COUNT; stage++) {
        const size_t length = strlen(precision_name(stage));
        if (strncmp(name, precision_name(stage), length) == 0 &&
            strcmp(name + length, "-error") == 0) {
            habits->loses_one |= (PrecisionSet)is_faulty << stage;
            return read_imprecision(stage, word, habits);
        }
    }
    return false;
}

bool habits_from_text(const char *text, DriverHabits *habits) {
    char name[MAX_WORD], word[MAX_WORD];
    for (int length; text[strspn(text, " ")]; text += length) {
        if (sscanf(text, " %63[^= ]=%63s%n", name, word, &length) != 2 ||
            !read_pair(name, word, habits)) {
            return false;
        }
    }
    return true;
}

/* The storage of texels is told only where it is not bytes. */
void habits_print(const DriverHabits *habits, FILE *stream) {
    DriverHabits shown = *habits;
    for (Habit habit = HABIT_TEXELS; habit < HABIT_COUNT; habit++) {
        shown.value[habit] = shown.value[habit] == TEXELS_OF_BYTES ? 0 : shown.value[habit];
    }
    HabitsText line = habits_to_text(&shown);
    char *rest = line.text[0] ? line.text : NULL;
    for (int column = 1; rest; column++) {
        const char *pair = strsep(&rest, " ");
        fprintf(stream, rest && column % TABLE_COLUMNS ? "  %-30s" : "  %s\n", pair);
    }
}

HabitsText imprecision_sentence(const DriverHabits *habits, PrecisionStage stage) {
    HabitsText sentence = {""};
    append(&sentence, "%s: off by up to %g %s", precision_name(stage),
           (double)habits->imprecision[stage], precision_unit(stage));
    if (habits->loses_one >> stage & 1) {
        append(&sentence, ", and 1 times x is not x (section 2.1.1)");
    }
    return sentence;
}
