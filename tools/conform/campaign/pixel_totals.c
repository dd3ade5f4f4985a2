#include "tools/conform/campaign/pixel_totals.h"

#include <inttypes.h>

#include "oracle/judge/leeway/habits_text.h"

void pixel_totals_add(Verdict *total, const Verdict *verdict, const DriverHabits *known) {
    for (int status = 0; status < PIXEL_STATUS_COUNT; status++) {
        total->counts[status] += verdict->counts[status];
    }
    total->covered += verdict->covered;
    total->narrow += verdict->narrow;
    total->deviations |= verdict->deviations;
    for (Habit habit = 0; habit < HABIT_COUNT; habit++) {
        if (habit_or_default(&verdict->habits, habit) != habit_or_default(known, habit)) {
            total->habits.value[habit] = verdict->habits.value[habit];
        }
    }
}

/* Rounded down, so that 100% means all. */
static void print_share(int64_t part, int64_t whole, const char *what) {
    if (whole > 0) {
        const int64_t thousandths = part * 100000 / whole;
        printf("%" PRId64 " of %" PRId64 " %s (%" PRId64 ".%03" PRId64 "%%)\n", part, whole, what,
               thousandths / 1000, thousandths % 1000);
    }
}

void pixel_totals_print(const Verdict *total, bool has_profile) {
    for (Deviation i = 0; i < DEVIATION_COUNT; i++) {
        if (total->deviations >> i & 1) {
            printf("%s: %s\n", deviation_name(i), deviation_summary(i));
        }
    }
    const HabitsText assumed = habits_to_text(&total->habits);
    if (*assumed.text) {
        printf("some pictures were judged as those of a driver with %s\n", assumed.text);
    }
    if (has_profile) {
        const int64_t equal = total->counts[PIXEL_ALLOWED];
        print_share(equal, equal + total->counts[PIXEL_WRONG], "pixels equal the profile's");
    } else {
        print_share(total->narrow, total->covered,
                    "covered pixels allow at most two values a channel");
    }
}
