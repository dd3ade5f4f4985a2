/* A failing scene as a C program that needs nothing of spangl's, for a bug report. */
#ifndef TOOLS_CONFORM_SHRINK_REPRODUCER_H
#define TOOLS_CONFORM_SHRINK_REPRODUCER_H

#include <stdio.h>

#include "tools/common/file/replacement.h"
#include "tools/conform/verdict/examine.h"
#include "tools/scenes/abilities/abilities.h"
#include "tools/scenes/driver/description.h"

extern const FileKind reproducer_file;

typedef struct Reproducer {
    const Scene *told; /* in the driver's calls */
    const DriverDescription *driver;
    const Abilities *abilities;
    bool has_adapter; /* otherwise it is reached through EGL */
    const char *failure;
    const Finding *finding; /* NULL for a crash or a hang, where drawing is enough */
} Reproducer;

/* The program opens the same kind of context, draws the scene, and exits with 1 if the finding's
 * pixel is still wrong. */
bool reproducer_write(const Reproducer *reproducer, FILE *stream, Problem *problem);

#endif
