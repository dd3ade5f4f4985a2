/* Reads scene files, whose language docs/reference/scenes.md describes. */
#ifndef TOOLS_SCENES_TEXT_READER_H
#define TOOLS_SCENES_TEXT_READER_H

#include "tools/scenes/scene/scene.h"

#define SCENE_EXTENSION ".scene"

/* Returns NULL with "file:line:column: cause" for a mistake. The files that it reads become
 * protected inputs. */
Scene *scene_read(const char *path, Problem *problem);

/* The same for text in memory, with a zero at text[size]. `path` names it in messages, and PNG
 * files are found beside it. */
Scene *scene_parse(const char *text, size_t size, const char *path, Problem *problem);

#endif
