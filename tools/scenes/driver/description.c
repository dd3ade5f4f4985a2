#include "tools/scenes/driver/description.h"

#include <stdio.h>

DriverDescription driver_unknown(void) {
    return (DriverDescription){
        .red_bits = BITS_UNKNOWN,
        .green_bits = BITS_UNKNOWN,
        .blue_bits = BITS_UNKNOWN,
        .alpha_bits = BITS_UNKNOWN,
        .depth_bits = BITS_UNKNOWN,
        .stencil_bits = BITS_UNKNOWN,
        .subpixel_bits = BITS_UNKNOWN,
    };
}

DriverTitle driver_title(const DriverDescription *driver) {
    DriverTitle title;
    snprintf(title.text, sizeof title.text, "%s%s%s%s%s",
             *driver->renderer ? driver->renderer : "an unnamed driver",
             *driver->version ? ", " : "", driver->version, *driver->vendor ? ", from " : "",
             driver->vendor);
    for (char *at = title.text; *at; at++) {
        if ((unsigned char)*at < ' ' || *at == '\x7f') {
            *at = ' ';
        }
    }
    return title;
}
