/* Tells how near a figure comes to a pixel. */
#ifndef ORACLE_NARRATOR_NEAR_MISS_H
#define ORACLE_NARRATOR_NEAR_MISS_H

#include <stdio.h>

#include "backend/figure.h"

/* Returns false, and says nothing, unless it is near. */
bool say_near_miss(FILE *stream, const Figure *figure, Box pixel, bool may_cover);

#endif
