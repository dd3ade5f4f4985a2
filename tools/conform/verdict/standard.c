#include "tools/conform/verdict/standard.h"

#include "tools/conform/probe/profile_file.h"

bool standard_read(Standard *standard, const char *profile, const char *strict, Problem *problem) {
    *standard = (Standard){.is_strict = strict != NULL, .has_profile = profile != NULL};
    return !profile || profile_read(profile, &standard->profile, problem);
}

void standard_set_driver(Standard *standard, const DriverDescription *driver) {
    standard->limits = (DriverLimits){driver->subpixel_bits, driver->depth_bits};
    standard->excuses = deviations_of_driver(driver->renderer, driver->version);
}
