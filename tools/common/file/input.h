/* Reads whole files. */
#ifndef TOOLS_COMMON_FILE_INPUT_H
#define TOOLS_COMMON_FILE_INPUT_H

#include <stddef.h>

#include "tools/common/basics/problem.h"

/* Returns the bytes and a zero after them, for the caller to free. Returns NULL when the file
 * cannot be read or has more than `limit_mib` MiB. A pipe will do. */
char *read_whole_file(const char *path, size_t limit_mib, size_t *size, Problem *problem);

/* The same for a text file. It drops a byte order mark, and ends every line with LF alone. */
char *read_text_file(const char *path, size_t limit_mib, Problem *problem);

/* Fails when a file that starts with this text only stands in for the real one. */
bool check_not_a_pointer(const char *start, Problem *problem);

/* True only for two regular files with the same bytes. */
bool files_are_identical(const char *a, const char *b);

#endif
