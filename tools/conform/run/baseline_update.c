#include "tools/conform/run/baseline_update.h"

#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "tools/common/file/output.h"
#include "tools/common/file/path.h"

static bool add_name(Baseline *baseline, const char *name, Problem *problem) {
    if (!baseline_line_has_name(name) || strpbrk(name, "\r\n") || strchr(BASELINE_BLANKS, *name) ||
        strchr(BASELINE_BLANKS, name[strlen(name) - 1])) {
        return FAIL(problem, "'%s' would not read back from a baseline as a name", name);
    }
    return string_set_has(&baseline->names, name) || baseline_add_line(baseline, name, problem);
}

/* Whether the scene's name would excuse no more than its failing cases' names. */
static bool fails_throughout(const Result *result) {
    for (size_t i = 0; i < result->case_count; i++) {
        const CaseResult *one = &result->cases[i];
        if (one->is_counted && one->outcome != OUTCOME_UNSUPPORTED &&
            !outcome_is_failure(one->outcome)) {
            return false;
        }
    }
    return result_is_whole(result);
}

static bool add_failures(Baseline *baseline, const ReportEntry *entry, Problem *problem) {
    const Result *result = &entry->result;
    const bool goes_by_scene = fails_throughout(result);
    bool fine = true;
    for (size_t i = 0; fine && i < result_case_count(result); i++) {
        const CaseResult one = result_case(result, i);
        fine =
            !one.is_counted || !outcome_is_failure(one.outcome) ||
            baseline_excuses(baseline, entry->name, one.name) ||
            add_name(baseline, full_name(entry->name, goes_by_scene ? "" : one.name).text, problem);
    }
    return fine;
}

static bool keep_unless_fixed(StringList *kept, const char *line, const StringSet *fixed,
                              Problem *problem) {
    StringSet names = {0};
    const bool fine = baseline_line_names(&names, line, problem);
    bool is_fixed = false;
    for (size_t i = 0; i < names.list.count; i++) {
        is_fixed |= string_set_has(fixed, names.list.items[i]);
    }
    string_set_free(&names);
    return fine && (is_fixed || string_list_add(kept, line, problem));
}

static bool gather_fixed(const ReportEntry *entry, StringSet *fixed, Problem *problem) {
    const Result *result = &entry->result;
    bool fine = !result_is_fixed(result) || string_set_add(fixed, entry->name, problem);
    for (size_t i = 0; fine && i < result->case_count; i++) {
        const CaseResult *one = &result->cases[i];
        fine = !*one->name || !case_is_fixed(one) ||
               string_set_add(fixed, full_name(entry->name, one->name).text, problem);
    }
    return fine;
}

static bool drop_fixed(const StringList *lines, const Report *report, StringList *kept,
                       Problem *problem) {
    StringSet fixed = {0};
    bool fine = true;
    for (size_t i = 0; fine && i < report->count; i++) {
        fine = gather_fixed(&report->entries[i], &fixed, problem);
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
                (all.lines.count > 0 || baseline_add_line(&all, BASELINE_HEADER, problem));
    for (size_t i = 0; fine && used && i < used->lines.count; i++) {
        const char *line = used->lines.items[i];
        fine = !baseline_line_has_name(line) || add_name(&all, line, problem);
    }
    for (size_t i = 0; fine && i < report->count; i++) {
        fine = add_failures(&all, &report->entries[i], problem);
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
