#include "tools/conform/probe/profile_file.h"

#include <stdlib.h>
#include <string.h>

#include "tools/common/file/input.h"

enum { PROFILE_MAX_MIB = 1 };

bool profile_read(const char *path, Profile *profile, Problem *problem) {
    char *text = read_text_file(path, PROFILE_MAX_MIB, problem);
    if (!text) {
        return false;
    }
    ProfileMistake mistake;
    const bool parsed = profile_parse(text, profile, &mistake);
    const bool is_blank = text[strspn(text, " \t\n")] == '\0';
    free(text);
    if (is_blank) {
        return FAIL(problem, "%s: the file is empty; 'spangl probe -o' writes a profile", path);
    }
    return parsed || FAIL(problem, "%s:%d: %s", path, mistake.line, mistake.cause);
}

/* Comments alone would parse too, but may as well be an empty baseline or somebody's notes. */
static bool is_profile(const OldFile *old) {
    bool names_a_trait = false;
    for (const char *line = old->head; *line; line += strcspn(line, "\r\n")) {
        line += strspn(line, " \t\r\n");
        names_a_trait |= *line >= 'a' && *line <= 'z';
    }
    Profile profile;
    Problem problem;
    return names_a_trait && profile_read(old->path, &profile, &problem);
}

const FileKind profile_file = {"a profile", .recognises = is_profile};
