#include "oracle/deviation.h"

#include <string.h>

static const struct {
    const char *name, *summary;
    const char *renderer; /* a word in GL_RENDERER of the drivers that have it */
} DEVIATIONS[DEVIATION_COUNT] = {
    [DEVIATION_UNROUNDED_ALPHA_TEST] =
        {"unrounded-alpha-test", "The alpha test compares values that are not rounded to 8 bits.",
         "pipe"},
    [DEVIATION_UNROUNDED_COLOR_BUFFER] =
        {"unrounded-color-buffer",
         "Blending reads a destination that has more than the colour buffer's 8 bits.", "softpipe"},
};

DeviationSet deviations_of_driver(const char *renderer, const char *version) {
    (void)version;
    DeviationSet set = 0;
    for (int i = 0; i < DEVIATION_COUNT; i++) {
        set |= strstr(renderer, DEVIATIONS[i].renderer) ? 1u << i : 0;
    }
    return set;
}

const char *deviation_name(Deviation deviation) {
    return DEVIATIONS[deviation].name;
}

const char *deviation_summary(Deviation deviation) {
    return DEVIATIONS[deviation].summary;
}
