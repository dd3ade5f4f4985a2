/* Checks contenders against the exact result. */
#ifndef TOOLS_BLEND_ACCURACY_H
#define TOOLS_BLEND_ACCURACY_H

#include "tools/blend/contender.h"

typedef struct BlendedPixel {
    uint32_t source, destination, result, exact;
} BlendedPixel;

typedef struct Accuracy {
    double wrong_share;   /* of the components */
    int32_t worst;        /* in 255ths */
    BlendedPixel example; /* the first with that error */
} Accuracy;

/* Whether a component has at most three inputs, so that measure_accuracy() tries them all. */
bool is_exhaustive(Task task);

/* The contenders share a task. */
void measure_accuracy(Contender *contenders, int count, Accuracy *accuracies);

/* Returns the length of the first span for which a loop wrote outside it, or 0. */
size_t find_stray_write(const Contender *contender);

#endif
