#include "tools/conform/run/baseline.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "tools/common/file/input.h"
#include "tools/common/file/output.h"
#include "tools/scenes/demos/demo.h"
#include "tools/scenes/text/reader.h"

#define HEADER "# Known failures, for spangl conform --baseline."
#define BLANKS " \t"

enum { MAX_BASELINE_MIB = 16 };

static bool add_line(StringList *lines, char *line, Problem *problem) {
    line += strspn(line, BLANKS);
    size_t length = strlen(line);
    while (length > 0 && strchr(BLANKS, line[length - 1])) {
        line[--length] = '\0';
    }
    return string_list_add(lines, line, problem);
}

static bool read_lines(const char *path, StringList *lines, Problem *problem) {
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

/* A comment may follow the name, after a blank. */
static bool line_names(const char *line, const char *name) {
    const size_t length = strlen(name);
    if (!is_name(line) || strncmp(line, name, length) != 0) {
        return false;
    }
    const size_t blanks = strspn(line + length, BLANKS);
    return line[length] == '\0' || (blanks > 0 && line[length + blanks] == '#');
}

static bool lists(const StringList *lines, const char *name) {
    for (size_t i = 0; i < lines->count; i++) {
        if (line_names(lines->items[i], name)) {
            return true;
        }
    }
    return false;
}

static bool looks_like_a_scene(const char *line) {
    const size_t family = strspn(line, "abcdefghijklmnopqrstuvwxyz");
    return (family > 0 && line[family] == '/') || strstr(line, SCENE_EXTENSION) || demo_find(line);
}

/* One that a person wrote has no header. Other text would excuse nothing, but may be an operand
 * that a forgotten name has turned into the baseline. */
static bool are_a_baseline(const char *path, const StringList *lines) {
    size_t names = 0;
    size_t scenes = 0;
    bool has_header = false;
    for (size_t i = 0; i < lines->count; i++) {
        has_header |= strcmp(lines->items[i], HEADER) == 0;
        names += is_name(lines->items[i]);
        scenes += is_name(lines->items[i]) && looks_like_a_scene(lines->items[i]);
    }
    return has_header || (2 * scenes >= names && !path_has_extension(path, SCENE_EXTENSION));
}

bool baseline_read(const char *path, StringList *lines, Problem *problem) {
    return read_lines(path, lines, problem) &&
           (are_a_baseline(path, lines) ||
            FAIL(problem, "%s: not a baseline, which has a scene's name on each line", path));
}

static bool is_baseline(const OldFile *old) {
    StringList lines = {0};
    Problem problem;
    const bool is_read = baseline_read(old->path, &lines, &problem);
    string_list_free(&lines);
    return is_read;
}

const FileKind baseline_file = {"a baseline", .recognises = is_baseline};

static bool is_failure(Outcome outcome) {
    return outcome == OUTCOME_FAILED || outcome == OUTCOME_UNJUDGED || outcome == OUTCOME_KNOWN;
}

void baseline_apply(const StringList *lines, const char *name, Result *result) {
    if (!lists(lines, name)) {
        return;
    }
    if (is_failure(result->outcome)) {
        result->outcome = OUTCOME_KNOWN;
    } else if (result->outcome == OUTCOME_PASSED) {
        result_remark(result, "fixed, so it can leave the baseline");
    }
}

/* An error shows nothing, and a deviation is a failure under --strict. */
static bool is_fixed(const Report *report, const char *line) {
    for (size_t i = 0; i < report->count; i++) {
        if (line_names(line, report->entries[i].name)) {
            return report->entries[i].result.outcome == OUTCOME_PASSED;
        }
    }
    return false;
}

static bool add_name(StringList *lines, const char *name, Problem *problem) {
    if (!is_name(name) || strpbrk(name, "\r\n") || strchr(BLANKS, *name) ||
        strchr(BLANKS, name[strlen(name) - 1])) {
        return FAIL(problem, "'%s' would not read back from a baseline as a name", name);
    }
    return lists(lines, name) || string_list_add(lines, name, problem);
}

static bool write_lines(const char *path, const StringList *lines, const Report *report,
                        Problem *problem) {
    OutputFile file;
    if (!output_open(&file, path, &baseline_file, problem)) {
        return false;
    }
    for (size_t i = 0; i < lines->count; i++) {
        if (!is_fixed(report, lines->items[i])) {
            fprintf(file.stream, "%s\n", lines->items[i]);
        }
    }
    return output_commit(&file, problem);
}

static bool update(const char *path, const StringList *used, const Report *report,
                   Problem *problem) {
    StringList lines = {0};
    bool fine = (!file_is_of_kind(path, &baseline_file) || baseline_read(path, &lines, problem)) &&
                (lines.count > 0 || string_list_add(&lines, HEADER, problem));
    for (size_t i = 0; fine && used && i < used->count; i++) {
        fine = !is_name(used->items[i]) || add_name(&lines, used->items[i], problem);
    }
    for (size_t i = 0; fine && i < report->count; i++) {
        const Entry *entry = &report->entries[i];
        fine = !is_failure(entry->result.outcome) || add_name(&lines, entry->name, problem);
    }
    fine = fine && write_lines(path, &lines, report, problem);
    string_list_free(&lines);
    return fine;
}

/* Shards may update one file at once. The lock is on its folder, since the file gets replaced. */
bool baseline_save(const char *path, const StringList *used, const Report *report,
                   Problem *problem) {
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
