/* Files that appear whole or not at all. A full disk, an error or a signal leaves what was at the
 * path before, and no temporary file where the file system has O_TMPFILE. */
#ifndef TOOLS_FILE_OUTPUT_H
#define TOOLS_FILE_OUTPUT_H

#include <stdio.h>

#include "tools/problem.h"

typedef struct OutputFile {
    FILE *stream; /* write to it without checking: output_commit() finds any error */

    /* Private. */
    char path[PATH_MAX];
    char temporary[PATH_MAX + 32];
    enum { OUTPUT_UNNAMED, OUTPUT_TEMPORARY, OUTPUT_DEVICE } kind;
} OutputFile;

/* Creates missing folders, follows a symbolic link, and refuses a write-protected file. A path that
 * names a device or a pipe, such as /dev/stdout, is written directly. Follow a success with one of
 * the next two. */
bool output_open(OutputFile *file, const char *path, Problem *problem);
bool output_commit(OutputFile *file, Problem *problem);
void output_abandon(OutputFile *file);

/* Fails when the two paths lead to one file, so that writing `output` would destroy `input`. */
bool output_spares(const char *output, const char *input, Problem *problem);

/* Like `mkdir -p`. */
bool make_folders(const char *path, Problem *problem);

#endif
