/* The ways in which real drivers are known to depart from the specification. docs/deviations.md
 * reads each against its text. */
#ifndef ORACLE_DEVIATION_H
#define ORACLE_DEVIATION_H

#include <stdint.h>

typedef enum {
    DEVIATION_UNROUNDED_ALPHA_TEST,
    DEVIATION_UNROUNDED_COLOR_BUFFER,
    DEVIATION_COUNT,
} Deviation;

/* Bit n stands for Deviation n. */
typedef uint32_t DeviationSet;

/* Those known of the driver with these GL_RENDERER and GL_VERSION strings. */
DeviationSet deviations_of_driver(const char *renderer, const char *version);

/* Lower-case words joined by hyphens. */
const char *deviation_name(Deviation deviation);

/* One sentence. */
const char *deviation_summary(Deviation deviation);

#endif
