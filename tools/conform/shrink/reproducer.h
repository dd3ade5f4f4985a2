/* A failing scene as a C program that needs only EGL and GL, for a bug report. */
#ifndef TOOLS_CONFORM_SHRINK_REPRODUCER_H
#define TOOLS_CONFORM_SHRINK_REPRODUCER_H

#include <stdio.h>

#include "tools/common/file/replacement.h"
#include "tools/conform/verdict/examine.h"

extern const FileKind reproducer_file;

/* The program draws the scene, and exits with 1 if the finding's pixel is still wrong. With no
 * finding it only draws, which is enough for a crash or a hang. */
void reproducer_write(const Scene *scene, const char *driver, const char *failure,
                      const Finding *finding, FILE *stream);

#endif
