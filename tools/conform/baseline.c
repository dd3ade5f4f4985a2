#include "tools/conform/baseline.h"

#include <stdlib.h>
#include <string.h>

#include "tools/file/input.h"
#include "tools/file/output.h"

enum { MAX_BASELINE_MIB = 16 };

static const char byte_order_mark[] = "\xef\xbb\xbf";

static bool add_line(PathList *names, char *line, Problem *problem) {
    line += strspn(line, " \t");
    size_t length = strlen(line);
    while (length > 0 && strchr(" \t", line[length - 1])) {
        line[--length] = '\0';
    }
    return length == 0 || line[0] == '#' || path_list_add(names, line, problem);
}

bool baseline_read(const char *path, PathList *names, Problem *problem) {
    size_t size;
    char *text = read_whole_file(path, MAX_BASELINE_MIB, &size, problem);
    if (!text) {
        return false;
    }
    bool fine = strlen(text) == size || FAIL(problem, "%s: not UTF-8 text; is it UTF-16?", path);
    const size_t mark = strlen(byte_order_mark);
    char *rest = strncmp(text, byte_order_mark, mark) == 0 ? text + mark : text;
    while (fine && rest) {
        fine = add_line(names, strsep(&rest, "\r\n"), problem);
    }
    free(text);
    return fine;
}

static bool is_failure(Outcome outcome) {
    return outcome == OUTCOME_FAILED || outcome == OUTCOME_UNJUDGED || outcome == OUTCOME_KNOWN;
}

void baseline_apply(const PathList *names, const char *name, Result *result) {
    for (size_t i = 0; i < names->count; i++) {
        if (strcmp(names->paths[i], name) != 0) {
            continue;
        }
        if (is_failure(result->outcome)) {
            result->outcome = OUTCOME_KNOWN;
        } else if (result->outcome == OUTCOME_PASSED) {
            result_set(result, OUTCOME_PASSED, "fixed, so it can leave the baseline");
        }
        return;
    }
}

bool baseline_save(const char *path, const Report *report, Problem *problem) {
    OutputFile file;
    if (!output_open(&file, path, problem)) {
        return false;
    }
    fputs("# Known failures, for spangl conform --baseline.\n", file.stream);
    for (size_t i = 0; i < report->count; i++) {
        if (is_failure(report->entries[i].result.outcome)) {
            fprintf(file.stream, "%s\n", report->entries[i].name);
        }
    }
    return output_commit(&file, problem);
}
