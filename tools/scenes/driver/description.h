/* What a driver says of itself. */
#ifndef TOOLS_SCENES_DRIVER_DESCRIPTION_H
#define TOOLS_SCENES_DRIVER_DESCRIPTION_H

#include <stdbool.h>
#include <stdint.h>

/* A size that the driver cannot be asked for, or that the user did not give. */
enum { BITS_UNKNOWN = -1 };

/* Each number of bits may be BITS_UNKNOWN. */
typedef struct DriverDescription {
    char vendor[256], renderer[256], version[256]; /* empty where it has no glGetString */
    int32_t red_bits, green_bits, blue_bits, alpha_bits, depth_bits, stencil_bits;
    int32_t subpixel_bits;
    int32_t widest_line, widest_point; /* aliased, in pixels; 0 where it does not say */
    bool hides_alpha; /* whatever the target stores, its pictures have lost their alpha */
} DriverDescription;

/* With empty strings, and every number BITS_UNKNOWN. */
DriverDescription driver_unknown(void);

typedef struct DriverTitle {
    char text[1024];
} DriverTitle;

/* One line that tells it from other drivers, with no control characters. */
DriverTitle driver_title(const DriverDescription *driver);

#endif
