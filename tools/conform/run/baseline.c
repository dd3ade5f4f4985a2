#include "tools/conform/run/baseline.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "tools/common/file/input.h"
#include "tools/common/file/output.h"
#include "tools/common/file/path.h"
#include "tools/scenes/demos/demo.h"
#include "tools/scenes/text/reader.h"

#define HEADER "# Known failures, for spangl conform --baseline."
#define BLANKS " \t"

enum { MAX_BASELINE_MIB = 16 };

static bool is_name(const char *line) {
    return *line && *line != '#';
}

static char *trim(char *text) {
    text += strspn(text, BLANKS);
    size_t length = strlen(text);
    while (length > 0 && strchr(BLANKS, text[length - 1])) {
        text[--length] = '\0';
    }
    return text;
}

/* A file's name may hold a blank and a #, too. So "a #1 # b" names itself, "a #1" and "a". */
static bool add_names(StringSet *names, const char *line, Problem *problem) {
    if (!is_name(line)) {
        return true;
    }
    char *name = strdup(line);
    bool fine = name ? string_set_add(names, name, problem) : fail_out_of_memory(problem);
    for (size_t at = strnlen(line, PATH_MAX); fine && at > 0; at--) {
        if (line[at] == '#' && strchr(BLANKS, line[at - 1])) {
            name[at] = '\0';
            fine = string_set_add(names, trim(name), problem);
        }
    }
    free(name);
    return fine;
}

static bool add_line(Baseline *baseline, const char *line, Problem *problem) {
    return string_list_add(&baseline->lines, line, problem) &&
           add_names(&baseline->names, line, problem);
}

static bool read_lines(const char *path, Baseline *baseline, Problem *problem) {
    char *text = read_text_file(path, MAX_BASELINE_MIB, problem);
    bool fine = text != NULL;
    for (char *rest = text; fine && rest && *rest;) {
        fine = add_line(baseline, trim(strsep(&rest, "\n")), problem);
    }
    free(text);
    return fine;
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

bool baseline_read(const char *path, Baseline *baseline, Problem *problem) {
    return read_lines(path, baseline, problem) &&
           (are_a_baseline(path, &baseline->lines) ||
            FAIL(problem, "%s: not a baseline, which has a scene's name on each line", path));
}

void baseline_free(Baseline *baseline) {
    string_list_free(&baseline->lines);
    string_set_free(&baseline->names);
}

static bool is_baseline(const OldFile *old) {
    Baseline baseline = {0};
    Problem problem;
    const bool is_read = baseline_read(old->path, &baseline, &problem);
    baseline_free(&baseline);
    return is_read;
}

const FileKind baseline_file = {"a baseline", .recognises = is_baseline};

void baseline_apply(const Baseline *baseline, const char *name, Result *result) {
    if (!string_set_has(&baseline->names, name)) {
        return;
    }
    if (outcome_is_failure(result->outcome)) {
        result->outcome = OUTCOME_KNOWN;
    } else if (result->outcome == OUTCOME_PASSED) {
        result_remark(result, "fixed, so it can leave the baseline");
    }
}

static bool add_name(Baseline *baseline, const char *name, Problem *problem) {
    if (!is_name(name) || strpbrk(name, "\r\n") || strchr(BLANKS, *name) ||
        strchr(BLANKS, name[strlen(name) - 1])) {
        return FAIL(problem, "'%s' would not read back from a baseline as a name", name);
    }
    return string_set_has(&baseline->names, name) || add_line(baseline, name, problem);
}

static bool keep_unless_fixed(StringList *kept, const char *line, const StringSet *fixed,
                              Problem *problem) {
    StringSet names = {0};
    const bool fine = add_names(&names, line, problem);
    bool is_fixed = false;
    for (size_t i = 0; i < names.list.count; i++) {
        is_fixed |= string_set_has(fixed, names.list.items[i]);
    }
    string_set_free(&names);
    return fine && (is_fixed || string_list_add(kept, line, problem));
}

/* Only a pass fixes a scene: an error shows nothing, and a deviation fails under --strict. */
static bool drop_fixed(const StringList *lines, const Report *report, StringList *kept,
                       Problem *problem) {
    StringSet fixed = {0};
    bool fine = true;
    for (size_t i = 0; fine && i < report->count; i++) {
        const ReportEntry *entry = &report->entries[i];
        fine =
            entry->result.outcome != OUTCOME_PASSED || string_set_add(&fixed, entry->name, problem);
    }
    for (size_t i = 0; fine && i < lines->count; i++) {
        fine = keep_unless_fixed(kept, lines->items[i], &fixed, problem);
    }
    string_set_free(&fixed);
    return fine;
}

static bool write_lines(const char *path, const StringList *lines, Problem *problem) {
    OutputFile file;
    if (!output_open(&file, path, &baseline_file, problem)) {
        return false;
    }
    for (size_t i = 0; i < lines->count; i++) {
        fprintf(file.stream, "%s\n", lines->items[i]);
    }
    return output_commit(&file, problem);
}

static bool update(const char *path, const Baseline *used, const Report *report, Problem *problem) {
    Baseline all = {0};
    StringList kept = {0};
    bool fine = (!file_is_of_kind(path, &baseline_file) || baseline_read(path, &all, problem)) &&
                (all.lines.count > 0 || add_line(&all, HEADER, problem));
    for (size_t i = 0; fine && used && i < used->lines.count; i++) {
        const char *line = used->lines.items[i];
        fine = !is_name(line) || add_name(&all, line, problem);
    }
    for (size_t i = 0; fine && i < report->count; i++) {
        const ReportEntry *entry = &report->entries[i];
        fine = !outcome_is_failure(entry->result.outcome) || add_name(&all, entry->name, problem);
    }
    fine =
        fine && drop_fixed(&all.lines, report, &kept, problem) && write_lines(path, &kept, problem);
    string_list_free(&kept);
    baseline_free(&all);
    return fine;
}

/* Shards may update one file at once. The lock is on its folder, since the file gets replaced.
 * Where the file system has no locks, a lone run must still be able to write. */
bool baseline_save(const char *path, const Baseline *used, const Report *report, Problem *problem) {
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
