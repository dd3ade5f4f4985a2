/* Driver profiles as files. */
#ifndef TOOLS_CONFORM_PROBE_PROFILE_FILE_H
#define TOOLS_CONFORM_PROBE_PROFILE_FILE_H

#include "oracle/imitator/profile.h"
#include "tools/common/file/replacement.h"

extern const FileKind profile_file;

/* Fails with "file:line: cause" for a mistake. */
bool profile_read(const char *path, Profile *profile, Problem *problem);

#endif
