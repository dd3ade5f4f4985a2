#include "tools/conform/run/baseline.h"

#include <stdlib.h>
#include <string.h>

#include "tools/common/file/input.h"
#include "tools/common/file/path.h"
#include "tools/scenes/demos/demo.h"
#include "tools/scenes/text/reader.h"

enum { MAX_BASELINE_MIB = 16, TOLD_CASES = 3 };

bool baseline_line_has_name(const char *line) {
    return *line && *line != '#';
}

static char *trim(char *text) {
    text += strspn(text, BASELINE_BLANKS);
    size_t length = strlen(text);
    while (length > 0 && strchr(BASELINE_BLANKS, text[length - 1])) {
        text[--length] = '\0';
    }
    return text;
}

/* A file's name may hold a blank and a #, too. So "a #1 # b" names itself, "a #1" and "a". */
bool baseline_line_names(StringSet *names, const char *line, Problem *problem) {
    if (!baseline_line_has_name(line)) {
        return true;
    }
    char *name = strdup(line);
    bool fine = name ? string_set_add(names, name, problem) : fail_out_of_memory(problem);
    for (size_t at = strnlen(line, PATH_MAX); fine && at > 0; at--) {
        if (line[at] == '#' && strchr(BASELINE_BLANKS, line[at - 1])) {
            name[at] = '\0';
            fine = string_set_add(names, trim(name), problem);
        }
    }
    free(name);
    return fine;
}

bool baseline_add_line(Baseline *baseline, const char *line, Problem *problem) {
    return string_list_add(&baseline->lines, line, problem) &&
           baseline_line_names(&baseline->names, line, problem);
}

static bool read_lines(const char *path, Baseline *baseline, Problem *problem) {
    char *text = read_text_file(path, MAX_BASELINE_MIB, problem);
    bool fine = text != NULL;
    for (char *rest = text; fine && rest && *rest;) {
        fine = baseline_add_line(baseline, trim(strsep(&rest, "\n")), problem);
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
        has_header |= strcmp(lines->items[i], BASELINE_HEADER) == 0;
        names += baseline_line_has_name(lines->items[i]);
        scenes += baseline_line_has_name(lines->items[i]) && looks_like_a_scene(lines->items[i]);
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

bool baseline_excuses(const Baseline *baseline, const char *scene, const char *case_name) {
    return baseline->lines.count > 0 &&
           (string_set_has(&baseline->names, scene) ||
            string_set_has(&baseline->names, full_name(scene, case_name).text));
}

/* An error shows nothing, and a deviation fails under --strict. An imprecise case never fails: its
 * stage does. */
static bool needs_no_excuse(Outcome outcome) {
    return outcome == OUTCOME_PASSED || outcome == OUTCOME_IMPRECISE;
}

bool case_is_fixed(const CaseResult *result) {
    return result->is_run && needs_no_excuse(result->outcome);
}

bool result_is_whole(const Result *result) {
    size_t i = 0;
    while (i < result->case_count && result->cases[i].is_run) {
        i++;
    }
    return i == result->case_count;
}

bool result_is_fixed(const Result *result) {
    return result->is_about_run ? result->outcome == OUTCOME_PASSED
                                : needs_no_excuse(result->outcome) && result_is_whole(result);
}

static void remark_on_fixed_cases(const Baseline *baseline, const char *name, Result *result) {
    char names[TOLD_CASES * (CASE_NAME_SIZE + 2)] = "";
    size_t count = 0;
    for (size_t i = 0; i < result->case_count; i++) {
        const CaseResult *one = &result->cases[i];
        if (*one->name && case_is_fixed(one) &&
            string_set_has(&baseline->names, full_name(name, one->name).text) &&
            ++count <= TOLD_CASES) {
            const size_t used = strlen(names);
            snprintf(names + used, sizeof names - used, "%s%s", used ? ", " : "", one->name);
        }
    }
    if (count > 0) {
        result_remark(result, "%zu case%s fixed, and can leave the baseline: %s%s", count,
                      count == 1 ? " is" : "s are", names, count > TOLD_CASES ? " and more" : "");
    }
}

void baseline_apply(const Baseline *baseline, const char *name, Result *result) {
    const bool is_named = string_set_has(&baseline->names, name);
    if (is_named && outcome_is_failure(result->outcome)) {
        result->outcome = OUTCOME_KNOWN;
    } else if (is_named && result_is_fixed(result)) {
        result_remark(result, "fixed, so it can leave the baseline");
    }
    remark_on_fixed_cases(baseline, name, result);
}

/* The names of the scenes whose cases are known, and the full names of those cases. */
static bool gather_names(const Report *report, StringSet *scenes, StringSet *cases,
                         Problem *problem) {
    bool fine = true;
    for (const ReportEntry *entry = report->entries;
         fine && entry < report->entries + report->count; entry++) {
        const Result *result = &entry->result;
        fine = result->case_count == 0 || string_set_add(scenes, entry->name, problem);
        for (size_t i = 0; fine && i < result->case_count; i++) {
            fine =
                string_set_add(cases, full_name(entry->name, result->cases[i].name).text, problem);
        }
    }
    return fine;
}

/* A case's name has no blank, so what follows one is a comment. */
bool baseline_tell_of_strays(const Baseline *baseline, const char *path, const Report *report,
                             Problem *problem) {
    const StringList *names = &baseline->names.list;
    StringSet scenes = {0};
    StringSet cases = {0};
    const bool fine = names->count == 0 || gather_names(report, &scenes, &cases, problem);
    for (size_t i = 0; fine && i < names->count; i++) {
        const char *name = names->items[i];
        const char *slash = strrchr(name, '/');
        if (slash && !strpbrk(slash, BASELINE_BLANKS) && !string_set_has(&cases, name) &&
            string_set_has(&scenes, path_folder(name).text)) {
            printf("%s: warning: %s excuses nothing, since the scene has no such case\n", path,
                   name);
        }
    }
    string_set_free(&cases);
    string_set_free(&scenes);
    return fine;
}
