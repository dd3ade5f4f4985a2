/* <spangl_golden.h>. */
#include <spangl_golden.h>

#include <stdlib.h>
#include <string.h>

#include "tools/common/file/output.h"
#include "tools/common/file/path.h"
#include "tools/common/picture/compare.h"
#include "tools/common/picture/png_file.h"
#include "tools/golden/helper/read_back.h"

/* The files that a failure leaves. */
typedef struct FailureFiles {
    Path actual, difference;
} FailureFiles;

static bool name_files(const char *path, FailureFiles *files, Problem *problem) {
    const int stem = (int)(strlen(path) - (path_has_extension(path, ".png") ? strlen(".png") : 0));
    return path_format(&files->actual, problem, "%.*s.actual.png", stem, path) &&
           path_format(&files->difference, problem, "%.*s.diff.png", stem, path);
}

static bool remove_files(const FailureFiles *files, Problem *problem) {
    return output_remove(files->actual.text, &picture_file, problem) &&
           output_remove(files->difference.text, &picture_file, problem);
}

static bool update_is_requested(void) {
    const char *value = getenv("SPANGL_UPDATE_GOLDENS");
    return value && strcmp(value, "1") == 0;
}

/* Draws the map only when the sizes agree and the pixels do not. */
static bool equals_golden(const char *path, const Picture *actual, Picture *map, Problem *problem) {
    Picture golden = {0};
    if (!png_load(path, &golden, problem)) {
        return false;
    }
    bool equal = same_size(&golden, actual) ||
                 FAIL(problem, "%s: the golden is %dx%d and the picture is %dx%d", path,
                      golden.width, golden.height, actual->width, actual->height);
    const Difference difference =
        equal ? compare_pictures(&golden, actual, (Tolerance){0}) : (Difference){0};
    if (difference.pixels > 0) {
        draw_difference(&golden, actual, (Tolerance){0}, map, problem);
        equal =
            FAIL(problem, "%s: %s", path, describe_difference(&golden, actual, difference).text);
    }
    picture_free(&golden);
    return equal;
}

static bool save(const char *label, const char *path, const Picture *picture, PngEffort effort) {
    Problem problem;
    const bool saved = png_save(path, picture, effort, &problem);
    fprintf(stderr, "%s%s\n", saved ? label : "  not saved: ", saved ? path : problem.text);
    return saved;
}

static bool judge(const char *path, const Picture *actual, const FailureFiles *files) {
    Problem problem;
    Picture map = {0};
    bool passed = equals_golden(path, actual, &map, &problem);
    if (!passed && update_is_requested()) {
        passed = save("spangl: updated ", path, actual, PNG_SMALL);
    } else if (!passed) {
        fprintf(stderr, "spangl: %s\n", problem.text);
        save("  actual:     ", files->actual.text, actual, PNG_FAST);
        if (map.pixels) {
            save("  difference: ", files->difference.text, &map, PNG_FAST);
        }
        fprintf(stderr, "  If the picture is right, run again with SPANGL_UPDATE_GOLDENS=1.\n");
    }
    picture_free(&map);
    return passed;
}

bool spangl_golden_matches(const char *path, int width, int height) {
    Problem problem;
    FailureFiles files;
    Picture actual;
    if (!name_files(path, &files, &problem) || !remove_files(&files, &problem) ||
        !read_back(width, height, &actual, &problem)) {
        fprintf(stderr, "spangl: %s: %s\n", path, problem.text);
        return false;
    }
    const bool passed = judge(path, &actual, &files);
    picture_free(&actual);
    return passed;
}
