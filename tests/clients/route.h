/* One way for a program to get a GL context. Each file in routes/ is one, and knows nothing of
 * the driver that it will run on. */
#ifndef TESTS_CLIENTS_ROUTE_H
#define TESTS_CLIENTS_ROUTE_H

#include <stdbool.h>

/* Makes a context current on an RGBA8 target with a depth buffer. */
bool route_open(int width, int height);

/* Ends a frame as a program on this route would: shows it, or brings it to memory. */
void route_present(void);

void route_close(void);

#endif
