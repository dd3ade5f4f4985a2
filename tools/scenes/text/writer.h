/* Prints scenes as text that reads back to the same calls and values. */
#ifndef TOOLS_SCENES_TEXT_WRITER_H
#define TOOLS_SCENES_TEXT_WRITER_H

#include <stdio.h>

#include "tools/common/file/replacement.h"
#include "tools/scenes/scene/scene.h"

extern const FileKind scene_file;

/* A whole scene file. */
void scene_write(const Scene *scene, FILE *stream);

/* The same to a file, atomically. If the arrays are large, the long ones go to a data file beside
 * it; see data_file.h. */
bool scene_save(const Scene *scene, const char *path, Problem *problem);

/* The same, and the long arrays go there whatever their size. */
bool scene_save_with_data(const Scene *scene, const char *path, Problem *problem);

/* A scene file without the target: the arrays, then the calls, each line after `indent`. It is the
 * body of a C function, given <math.h> and GL's headers. */
void scene_write_statements(const Scene *scene, const char *indent, FILE *stream);

/* The first half of that: the arrays. */
void scene_write_arrays(const Scene *scene, const char *indent, FILE *stream);

/* One call, on one line with no newline. A large array appears as its name. */
void scene_write_call(const Scene *scene, size_t call, FILE *stream);

#endif
