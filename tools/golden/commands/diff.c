#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/parallel.h"
#include "tools/common/file/input.h"
#include "tools/common/file/output.h"
#include "tools/common/file/path.h"
#include "tools/common/picture/compare.h"
#include "tools/common/picture/png_file.h"
#include "tools/common/report/report.h"
#include "tools/golden/commands/commands.h"
#include "tools/scenes/player/own.h"

enum { TOLERANCE, MAX_PIXELS, IGNORE_ALPHA, OUTPUT, REPORT, JUNIT };

typedef struct Diff {
    const char *sides[2];
    bool has_folders;
    StringSet names; /* within the folders; or just the second file */
    Tolerance tolerance;
    int64_t max_pixels;
    const char *output;
    Result *results;
    Report report;
    Problem problem;
} Diff;

/* `base` is a folder to find the name in, or is itself the file. */
static bool locate(const Diff *diff, const char *base, const char *name, Path *path,
                   Problem *problem) {
    return diff->has_folders ? path_join(path, base, name, "", problem)
                             : path_format(path, problem, "%s", base);
}

static void load_side(const Diff *diff, int side, const char *name, Result *result) {
    Path path;
    Problem problem;
    const bool located = locate(diff, diff->sides[side], name, &path, &problem);
    if (located && diff->has_folders && access(path.text, F_OK) != 0) {
        if (result->outcome != OUTCOME_ERROR) {
            result_set(result, OUTCOME_FAILED, "missing from %s", diff->sides[side]);
        }
    } else if (!located || !png_load(path.text, &result->panels[side], &problem)) {
        result_set(result, OUTCOME_ERROR, "%s", problem.text);
    }
}

/* Its note names the first picture. */
static bool save_map(const Diff *diff, const char *name, Picture *map, Problem *problem) {
    Path path, first;
    return locate(diff, diff->output, name, &path, problem) &&
           locate(diff, diff->sides[0], name, &first, problem) &&
           picture_add_note(map, MAP_NOTE, first.text, problem) &&
           png_save(path.text, map, PNG_FAST, problem);
}

static bool draw_map(const Diff *diff, const char *name, Picture *panels, Problem *problem) {
    return draw_difference(&panels[PANEL_FIRST], &panels[PANEL_SECOND], diff->tolerance,
                           &panels[PANEL_MAP], problem) &&
           (!diff->output || save_map(diff, name, &panels[PANEL_MAP], problem));
}

static void pass(Result *result) {
    result_free(result);
    result->outcome = OUTCOME_PASSED;
}

static void compare_sides(const Diff *diff, const char *name, Result *result) {
    const Picture *a = &result->panels[PANEL_FIRST];
    const Picture *b = &result->panels[PANEL_SECOND];
    if (!same_size(a, b)) {
        result_set(result, OUTCOME_FAILED, "the sizes differ: %d by %d against %d by %d", a->width,
                   a->height, b->width, b->height);
        return;
    }
    const Difference difference = compare_pictures(a, b, diff->tolerance);
    if (difference.pixels == 0) {
        pass(result);
        return;
    }
    result_set(result, difference.pixels > diff->max_pixels ? OUTCOME_FAILED : OUTCOME_PASSED, "%s",
               describe_difference(a, b, difference).text);
    Problem problem;
    if ((diff->output || diff->report.folder) && !draw_map(diff, name, result->panels, &problem)) {
        result_set(result, OUTCOME_ERROR, "%s", problem.text);
    }
}

static bool has_same_bytes(const Diff *diff, const char *name) {
    Path paths[2];
    Problem problem;
    return locate(diff, diff->sides[0], name, &paths[0], &problem) &&
           locate(diff, diff->sides[1], name, &paths[1], &problem) &&
           files_are_identical(paths[0].text, paths[1].text);
}

/* Of two identical files one is still decoded, since both may be damaged. */
static void compare_pair(void *user, size_t pair) {
    const Diff *diff = user;
    const char *name = diff->names.list.items[pair];
    Result *result = &diff->results[pair];
    load_side(diff, PANEL_FIRST, name, result);
    if (result->panels[PANEL_FIRST].pixels && has_same_bytes(diff, name)) {
        pass(result);
        return;
    }
    load_side(diff, PANEL_SECOND, name, result);
    if (result->panels[PANEL_FIRST].pixels && result->panels[PANEL_SECOND].pixels) {
        compare_sides(diff, name, result);
    }
}

static bool report_pair(void *user, size_t pair) {
    Diff *diff = user;
    return report_add(&diff->report, diff->names.list.items[pair], &diff->results[pair],
                      &diff->problem);
}

static bool add_names_in(Diff *diff, const char *folder, Problem *problem) {
    StringList files = {0};
    bool fine = path_find_files(folder, ".png", &files, problem);
    for (size_t i = 0; fine && i < files.count; i++) {
        fine = string_set_add(&diff->names, files.items[i], problem);
    }
    string_list_free(&files);
    return fine;
}

static bool list_pairs(Diff *diff, Problem *problem) {
    const char *const *sides = diff->sides;
    diff->has_folders = path_is_folder(sides[0]) || path_is_folder(sides[1]);
    for (int side = 0; side < 2; side++) {
        if (path_is_folder(sides[!side]) && access(sides[side], F_OK) != 0) {
            return FAIL(problem, "%s: %s", sides[side], strerror(errno));
        }
    }
    const bool first_is_folder = path_is_folder(sides[0]);
    if (first_is_folder != path_is_folder(sides[1])) {
        return FAIL(problem, "%s is a folder and %s is not", sides[!first_is_folder],
                    sides[first_is_folder]);
    }
    if (!diff->has_folders) {
        return string_set_add(&diff->names, sides[1], problem);
    }
    if (!add_names_in(diff, sides[0], problem) || !add_names_in(diff, sides[1], problem)) {
        return false;
    }
    string_list_sort(&diff->names.list);
    return diff->names.list.count > 0 ||
           FAIL(problem, "neither %s nor %s holds a PNG file", sides[0], sides[1]);
}

static bool protect_sides(const Diff *diff, Problem *problem) {
    bool fine = true;
    for (int side = 0; fine && side < 2; side++) {
        fine = protect_input(diff->sides[side], problem);
        for (size_t i = 0; fine && diff->has_folders && i < diff->names.list.count; i++) {
            Path path;
            fine = locate(diff, diff->sides[side], diff->names.list.items[i], &path, problem) &&
                   protect_input(path.text, problem);
        }
    }
    return fine;
}

/* Whether a map has the name of a pair, or had when this comparison was last made. */
static bool is_own_map(const Diff *diff, const char *name, const char *path) {
    Problem problem;
    Path first;
    Picture map = {0};
    const bool is_own =
        file_is_of_kind(path, &map_file) &&
        (string_set_has(&diff->names, name) ||
         (locate(diff, diff->sides[0], name, &first, &problem) && png_load(path, &map, &problem) &&
          picture_note(&map, MAP_NOTE) && strcmp(picture_note(&map, MAP_NOTE), first.text) == 0));
    picture_free(&map);
    return is_own;
}

static bool remove_old_maps(const Diff *diff, Problem *problem) {
    if (!diff->has_folders || !path_is_folder(diff->output)) {
        return output_remove(diff->output, &map_file, problem);
    }
    StringList pictures = {0};
    bool fine = path_find_files(diff->output, ".png", &pictures, problem);
    for (size_t i = 0; fine && i < pictures.count; i++) {
        Path path;
        fine = path_join(&path, diff->output, pictures.items[i], "", problem) &&
               (!is_own_map(diff, pictures.items[i], path.text) ||
                output_remove(path.text, &map_file, problem));
    }
    string_list_free(&pictures);
    return fine;
}

/* What an earlier run wrote goes even when this one has nothing to compare. */
static bool prepare(Diff *diff, Problem *problem) {
    const bool has_pairs = list_pairs(diff, problem);
    if (!protect_sides(diff, problem)) {
        return false;
    }
    const bool maps_are_gone = !diff->output || remove_old_maps(diff, problem);
    return report_begin(&diff->report, problem) && maps_are_gone && has_pairs;
}

static bool compare_all(Diff *diff) {
    RasterOptions options;
    if (!own_driver_options(&options, &diff->problem)) {
        return false;
    }
    diff->results = calloc(diff->names.list.count, sizeof *diff->results);
    if (!diff->results) {
        return fail_out_of_memory(&diff->problem);
    }
    const ParallelJob job = {diff->names.list.count, compare_pair, report_pair, diff};
    const bool fine = parallel_run(&job, options.threads);
    for (size_t i = 0; i < job.count; i++) {
        result_free(&diff->results[i]);
    }
    free(diff->results);
    return fine;
}

static int run_diff(const Invocation *invocation) {
    char *const *sides = invocation->operands;
    char subject[2 * PATH_MAX];
    snprintf(subject, sizeof subject, "%s against %s", sides[0], sides[1]);
    Diff diff = {
        .sides = {sides[0], sides[1]},
        .output = invocation->values[OUTPUT],
        .report = {"spangl diff",
                   subject,
                   {sides[0], sides[1], "difference"},
                   "Differing pixels run from yellow, for 1 level, to red, for 32 or more.",
                   .folder = invocation->values[REPORT],
                   .junit_path = invocation->values[JUNIT]},
    };
    int64_t levels = 0;
    const bool fine =
        prepare(&diff, &diff.problem) &&
        option_integer(invocation, TOLERANCE, 0, 255, &levels, &diff.problem) &&
        option_integer(invocation, MAX_PIXELS, 0, INT32_MAX, &diff.max_pixels, &diff.problem);
    diff.tolerance = (Tolerance){(int32_t)levels, invocation->values[IGNORE_ALPHA] != NULL};
    const bool ran = fine && compare_all(&diff);
    string_set_free(&diff.names);
    return report_finish(&diff.report, ran ? NULL : &diff.problem);
}

const Command diff_command = {
    .name = "diff",
    .operands = "A B",
    .summary = "Compare two PNG files, or two folders of them.",
    .description = "The comparison is exact, and takes the values that the files store. Folders\n"
                   "are searched at any depth, and a file on one side alone is a failure.\n",
    .example = "spangl diff golden actual --report report",
    .options =
        {
            [TOLERANCE] = {"tolerance", "N", "let each channel differ by N of 255", 't'},
            [MAX_PIXELS] = {"max-pixels", "N", "let N pixels of a pair exceed the tolerance", 0},
            [IGNORE_ALPHA] = {"ignore-alpha", NULL, "compare red, green and blue alone", 0},
            [OUTPUT] = {"output", "PATH", "write the difference image, or a folder of them", 'o'},
            [REPORT] = {"report", "DIR", "write an HTML report", 0},
            [JUNIT] = {"junit", "FILE", "write JUnit XML, with a testcase for each pair", 0},
        },
    .min_operands = 2,
    .max_operands = 2,
    .run = run_diff,
};
