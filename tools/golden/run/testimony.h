/* What is known of who drew for a program, and the rule for whether its success counts. */
#ifndef TOOLS_GOLDEN_RUN_TESTIMONY_H
#define TOOLS_GOLDEN_RUN_TESTIMONY_H

#include "gl_subset/winsys/run_protocol.h"
#include "tools/golden/run/other_drivers.h"

/* Start it as zeros. */
typedef struct Testimony {
    bool loaded_spangl;
    StringSet dropped_calls, gl_errors;
    bool is_incomplete; /* memory ran out */
    DriverSearch other_driver;
} Testimony;

typedef struct Allowances {
    bool any_driver;
    bool dropped_calls;
} Allowances;

void testimony_add(Testimony *testimony, const Notice *notice);

/* Says on stderr what is amiss. Returns true only if spangl and no other driver served the program,
 * and had every call that it made; or if what is amiss is allowed. */
bool testimony_weigh(const Testimony *testimony, const char *program, Allowances allowances);

/* A call that raised an error drew nothing, as on any driver, but that may be why a frame is wrong.
 */
void testimony_warn_of_errors(const Testimony *testimony);

void testimony_free(Testimony *testimony);

#endif
