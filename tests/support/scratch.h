/* A temporary folder for a test program. It is made on first use and removed at exit. */
#ifndef TESTS_SUPPORT_SCRATCH_H
#define TESTS_SUPPORT_SCRATCH_H

#include "tools/common/file/path.h"

const char *scratch_folder(void);

/* The path of `name` in it. */
Path scratch_path(const char *name);

/* Creates the file, and any folders in its name. */
Path scratch_write(const char *name, const char *text);

bool scratch_exists(const char *name);

#endif
