/* The one rule for what a command may replace or remove: a file of the kind that it is about to
 * write, or an empty one, unless that file is one of its inputs or is write-protected. */
#ifndef TOOLS_COMMON_FILE_REPLACEMENT_H
#define TOOLS_COMMON_FILE_REPLACEMENT_H

#include <stddef.h>

#include "tools/common/basics/problem.h"

/* A file that is in an output's way. */
typedef struct OldFile {
    const char *path;
    char head[4096]; /* its first bytes, and then zeros */
    size_t size;     /* of those bytes */
} OldFile;

bool old_file_has(const OldFile *old, const char *text);

typedef struct FileKind {
    const char *name; /* "a JUnit report" */
    const char *mark; /* text that is in the head of every such file, or NULL to ask `recognises` */
    bool (*recognises)(const OldFile *old);
} FileKind;

/* No output of this process will replace the file, by any of its names. Call it before the first
 * output for an input that is read after it. A path that leads to no regular file is ignored. */
bool protect_input(const char *path, Problem *problem);

/* True too when nothing is at the path, or a device or a pipe. */
bool may_replace(const char *path, const FileKind *kind, Problem *problem);

/* Whether the path leads to a regular file with something of this kind in it. */
bool file_is_of_kind(const char *path, const FileKind *kind);

#endif
