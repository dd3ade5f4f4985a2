#include "tools/conform/baseline.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "tools/file/input.h"
#include "tools/file/output.h"
#include "tools/scene/reader.h"

#define HEADER "# Known failures, for spangl conform --baseline."
#define BLANKS " \t"

enum { MAX_BASELINE_MIB = 16 };

static bool add_line(PathList *lines, char *line, Problem *problem) {
    line += strspn(line, BLANKS);
    size_t length = strlen(line);
    while (length > 0 && strchr(BLANKS, line[length - 1])) {
        line[--length] = '\0';
    }
    return path_list_add(lines, line, problem);
}

bool baseline_read(const char *path, PathList *lines, Problem *problem) {
    char *text = read_text_file(path, MAX_BASELINE_MIB, problem);
    bool fine = text != NULL;
    for (char *rest = text; fine && rest && *rest;) {
        fine = add_line(lines, strsep(&rest, "\n"), problem);
    }
    free(text);
    return fine;
}

static bool is_name(const char *line) {
    return *line && *line != '#';
}

/* One that a person wrote has no header, but has nothing of a program, a profile or prose either.
 */
static bool is_baseline(const OldFile *old) {
    PathList lines = {0};
    Problem problem;
    bool is_list = baseline_read(old->path, &lines, &problem);
    for (size_t i = 0; is_list && i < lines.count; i++) {
        const char *line = lines.paths[i];
        is_list = !is_name(line) || path_has_extension(line, SCENE_EXTENSION) ||
                  !strpbrk(line, BLANKS "()<>{}=;,");
    }
    path_list_free(&lines);
    return is_list || old_file_has(old, HEADER);
}

const FileKind baseline_file = {"a baseline", .recognises = is_baseline};

static bool is_failure(Outcome outcome) {
    return outcome == OUTCOME_FAILED || outcome == OUTCOME_UNJUDGED || outcome == OUTCOME_KNOWN;
}

void baseline_apply(const PathList *lines, const char *name, Result *result) {
    if (!is_name(name) || !path_list_has(lines, name)) {
        return;
    }
    if (is_failure(result->outcome)) {
        result->outcome = OUTCOME_KNOWN;
    } else if (result->outcome == OUTCOME_PASSED) {
        result_remark(result, "fixed, so it can leave the baseline");
    }
}

/* A scene that ended in an error has not been shown to be fixed. */
static bool is_fixed(const Report *report, const char *line) {
    for (size_t i = 0; is_name(line) && i < report->count; i++) {
        const Entry *entry = &report->entries[i];
        if (strcmp(entry->name, line) == 0) {
            return !is_failure(entry->result.outcome) && entry->result.outcome != OUTCOME_ERROR;
        }
    }
    return false;
}

static bool add_name(PathList *lines, const char *name, Problem *problem) {
    if (!is_name(name) || strpbrk(name, "\r\n") || strchr(BLANKS, *name) ||
        strchr(BLANKS, name[strlen(name) - 1])) {
        return FAIL(problem, "'%s' would not read back from a baseline as a name", name);
    }
    return path_list_has(lines, name) || path_list_add(lines, name, problem);
}

static bool write_lines(const char *path, const PathList *lines, const Report *report,
                        Problem *problem) {
    OutputFile file;
    if (!output_open(&file, path, &baseline_file, problem)) {
        return false;
    }
    for (size_t i = 0; i < lines->count; i++) {
        if (!is_fixed(report, lines->paths[i])) {
            fprintf(file.stream, "%s\n", lines->paths[i]);
        }
    }
    return output_commit(&file, problem);
}

static bool update(const char *path, const PathList *used, const Report *report, Problem *problem) {
    PathList lines = {0};
    bool fine = (!file_is_of_kind(path, &baseline_file) || baseline_read(path, &lines, problem)) &&
                (lines.count > 0 || path_list_add(&lines, HEADER, problem));
    for (size_t i = 0; fine && used && i < used->count; i++) {
        fine = !is_name(used->paths[i]) || add_name(&lines, used->paths[i], problem);
    }
    for (size_t i = 0; fine && i < report->count; i++) {
        const Entry *entry = &report->entries[i];
        fine = !is_failure(entry->result.outcome) || add_name(&lines, entry->name, problem);
    }
    fine = fine && write_lines(path, &lines, report, problem);
    path_list_free(&lines);
    return fine;
}

/* Shards may update one file at once. The lock is on its folder, since the file gets replaced. */
bool baseline_save(const char *path, const PathList *used, const Report *report, Problem *problem) {
    const Path folder = path_folder(path);
    if (!make_folders(folder.text, problem)) {
        return false;
    }
    const int lock = open(folder.text, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    flock(lock, LOCK_EX);
    const bool fine = update(path, used, report, problem);
    close(lock);
    return fine;
}
