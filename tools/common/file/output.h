/* Files that appear whole or not at all. A full disk, an error or a signal leaves what was at the
 * path before, and no temporary file where the file system has O_TMPFILE. */
#ifndef TOOLS_COMMON_FILE_OUTPUT_H
#define TOOLS_COMMON_FILE_OUTPUT_H

#include <stdio.h>

#include "tools/common/file/replacement.h"

typedef struct OutputFile {
    FILE *stream; /* write to it without checking: output_commit() finds any error */

    /* Private. */
    char path[PATH_MAX];
    char temporary[PATH_MAX + 32];
    enum { OUTPUT_UNNAMED, OUTPUT_TEMPORARY, OUTPUT_DIRECT } route;
} OutputFile;

/* Fails unless may_replace(). Creates missing folders, and follows a symbolic link. A device, a
 * pipe or the process's own standard output is written directly. Follow a success with one of the
 * next two. */
bool output_open(OutputFile *file, const char *path, const FileKind *kind, Problem *problem);
bool output_commit(OutputFile *file, Problem *problem);
void output_abandon(OutputFile *file);

/* Fails where output_open() would refuse the path, so that a long run can find out first. */
bool output_check(const char *path, const FileKind *kind, Problem *problem);

/* The same, and removes what an earlier run left there, so that it cannot pass for this run's. */
bool output_remove(const char *path, const FileKind *kind, Problem *problem);

/* Like `mkdir -p`. */
bool make_folders(const char *path, Problem *problem);

#endif
