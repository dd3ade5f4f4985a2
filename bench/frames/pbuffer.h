/* A current GL context on whichever EGL driver the environment names. Failure ends the program. */
#ifndef BENCH_FRAMES_PBUFFER_H
#define BENCH_FRAMES_PBUFFER_H

#include <stdbool.h>

void pbuffer_open(int width, int height, bool depth);

/* Replaces the context and the surface with new ones of the same kind. */
void pbuffer_renew(void);

#endif
