/* Times contenders on images of each size. */
#ifndef TOOLS_BLEND_TIMING_H
#define TOOLS_BLEND_TIMING_H

#include "tools/blend/contender.h"

enum { MAX_CONTENDERS = 12 };

typedef enum { SIZE_L1, SIZE_L2, SIZE_FRAME, SIZE_MEMORY, SIZE_SHORT, SIZE_COUNT } Size;

const char *size_name(Size size);

/* Gives each contender's median of several turns, in millions of pixels a second. */
void time_contenders(Contender *contenders, int count, Size size, double *speeds);

#endif
