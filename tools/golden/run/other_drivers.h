/* Looks for a GL driver other than spangl in the processes that descend from this one.
 *
 * glvnd turns to another vendor without a word, and a program may bring its own. Nothing is put
 * into the program to find out: LD_AUDIT and LD_PRELOAD each stop some programs from starting. */
#ifndef TOOLS_GOLDEN_RUN_OTHER_DRIVERS_H
#define TOOLS_GOLDEN_RUN_OTHER_DRIVERS_H

#include <sys/types.h>

#include "tools/common/file/path.h"

/* Start it as zeros. */
typedef struct DriverSearch {
    Path found; /* the first such library, or empty */

    /* Private. */
    double last_look, cost, last_birth; /* in seconds */
    pid_t newest_pid;
    StringSet examined;
    struct {
        pid_t pid;
        long library_kib;
    } known[256];
} DriverSearch;

/* Looks, if it is time to. Returns the milliseconds until it is time again, or -1 for never. */
int driver_search_look(DriverSearch *search);

void driver_search_free(DriverSearch *search);

#endif
