/* Asks a driver what it is and what it has, and believes only what could be an answer. */
#ifndef TOOLS_SCENES_DRIVER_FACTS_H
#define TOOLS_SCENES_DRIVER_FACTS_H

#include "tools/scenes/abilities/abilities.h"
#include "tools/scenes/driver/platform.h"

/* Plain data. */
typedef struct DriverFacts {
    DriverDescription description;
    Abilities abilities;
} DriverFacts;

typedef struct Questioning {
    DriverConfig stated; /* it counts for more than the driver's own words */
    bool skips_strings;  /* glGetString is not called */
    bool skips_numbers;  /* nor glGetIntegerv */
} Questioning;

/* The platform must have a context current. */
void driver_question(Platform *platform, Questioning questioning, DriverFacts *facts);

#endif
