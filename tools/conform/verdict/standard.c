#include "tools/conform/verdict/standard.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "backend/scalar.h"
#include "tools/conform/probe/profile_file.h"

bool standard_read(Standard *standard, const char *profile, const char *strict, Problem *problem) {
    *standard = (Standard){.is_strict = strict != NULL, .has_profile = profile != NULL};
    return !profile || profile_read(profile, &standard->profile, problem);
}

/* A driver that names no version is held to none. OpenGL ES 1 has the older text on both counts. */
static bool is_older(const char *version, long major, long minor) {
    char *end;
    const long its_major = strtol(version, &end, 10);
    if (end == version || *end != '.') {
        return strncmp(version, "OpenGL ES-C", strlen("OpenGL ES-C")) == 0;
    }
    return its_major < major || (its_major == major && strtol(end + 1, NULL, 10) < minor);
}

DriverHabits habits_stated(const DriverDescription *driver) {
    DriverHabits habits = {0};
    const int32_t bits[] = {driver->red_bits, driver->green_bits, driver->blue_bits,
                            driver->alpha_bits};
    for (int c = 0; c < 4 && bits[0] > 0 && bits[3] >= 0; c++) {
        habits.value[HABIT_COLOR_BITS] =
            10 * habits.value[HABIT_COLOR_BITS] + clamp_int(bits[c], 0, 8);
    }
    habits.value[HABIT_DEPTH_BITS] = max_int(driver->depth_bits, 0);
    habits.value[HABIT_SUBPIXEL_BITS] = max_int(driver->subpixel_bits, 0);
    /* These versions are the first to allow c = 0 under any filters, and to keep outer points. */
    habits.value[HABIT_MAGNIFICATION] = is_older(driver->version, 3, 1) ? MAGNIFIES_TO_C : 0;
    habits.value[HABIT_OUTER_POINTS] = is_older(driver->version, 4, 6) ? DISCARDS_OUTER_POINTS : 0;
    const bool has_only_the_extension =
        isdigit((unsigned char)driver->version[0]) && is_older(driver->version, 2, 0);
    habits.value[HABIT_SPRITE_DETAIL] = has_only_the_extension ? SCALES_SPRITES_AS_QUADS : 0;
    habits.value[HABIT_WIDEST_LINE] = min_int(driver->widest_line, ANY_WIDTH);
    habits.value[HABIT_WIDEST_POINT] = min_int(driver->widest_point, ANY_WIDTH);
    habits.hides_alpha = driver->hides_alpha;
    return habits;
}
