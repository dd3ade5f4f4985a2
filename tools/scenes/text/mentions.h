/* The files that a scene file's text names, found without parsing it. A scene that is read late, or
 * that has a mistake, must not lose its pictures to another's output. */
#ifndef TOOLS_SCENES_TEXT_MENTIONS_H
#define TOOLS_SCENES_TEXT_MENTIONS_H

#include "tools/common/basics/problem.h"

/* Makes the file, and each file that it names in quotes, a protected input. A built-in scene, a
 * pipe and a file that cannot be read name none. */
bool scene_protect_files(const char *name, Problem *problem);

#endif
