#include "tools/oracle/profile_file.h"

#include <stdlib.h>
#include <string.h>

#include "tools/file/input.h"

enum { PROFILE_MAX_MIB = 1 };

bool profile_read(const char *path, Profile *profile, Problem *problem) {
    size_t size;
    char *text = read_whole_file(path, PROFILE_MAX_MIB, &size, problem);
    if (!text) {
        return false;
    }
    const bool is_text = strlen(text) == size;
    ProfileMistake mistake;
    const bool parsed = is_text && profile_parse(text, profile, &mistake);
    free(text);
    if (!is_text) {
        return FAIL(problem, "%s: not a UTF-8 text file", path);
    }
    return parsed || FAIL(problem, "%s:%d: %s", path, mistake.line, mistake.cause);
}
