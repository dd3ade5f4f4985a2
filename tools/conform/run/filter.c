#include "tools/conform/run/filter.h"

#include <fnmatch.h>
#include <string.h>

#include "tools/common/report/results.h"
#include "tools/conform/run/case_name.h"

bool filter_read(NameFilter *filter, char *list, Problem *problem) {
    for (const char *text; (text = strsep(&list, ","));) {
        if (*text && filter->count == MAX_PATTERNS) {
            return FAIL(problem, "--filter takes at most %d patterns", MAX_PATTERNS);
        }
        if (*text) {
            filter->patterns[filter->count++].text = text;
        }
    }
    return true;
}

static bool excludes(const FilterPattern *pattern) {
    return *pattern->text == '!';
}

static const char *glob_of(const FilterPattern *pattern) {
    return pattern->text + excludes(pattern);
}

static bool matches(const FilterPattern *pattern, const char *name) {
    return fnmatch(glob_of(pattern), name, FNM_LEADING_DIR) == 0;
}

void filter_survey(NameFilter *filter, const char *scene) {
    for (FilterPattern *pattern = filter->patterns; pattern < filter->patterns + filter->count;
         pattern++) {
        pattern->matches_scene = pattern->matches_scene || matches(pattern, scene);
    }
}

/* Judged by the pattern's plain start alone. */
static bool may_match_within(const FilterPattern *pattern, const char *scene) {
    const char *glob = glob_of(pattern);
    const size_t plain = strcspn(glob, "*?[\\");
    const size_t length = strlen(scene);
    if (plain > length) {
        return strncmp(glob, scene, length) == 0 && glob[length] == '/';
    }
    return glob[plain] && strncmp(glob, scene, plain) == 0;
}

bool filter_needs_cases(const NameFilter *filter, const char *scene) {
    for (int i = 0; i < filter->count; i++) {
        if (!filter->patterns[i].matches_scene && may_match_within(&filter->patterns[i], scene)) {
            return true;
        }
    }
    return false;
}

bool filter_passes(NameFilter *filter, const char *scene, const char *case_name) {
    bool has_wanted = false;
    bool is_wanted = false;
    bool is_excluded = false;
    for (int i = 0; i < filter->count; i++) {
        FilterPattern *pattern = &filter->patterns[i];
        const bool is_match =
            pattern->matches_scene
                ? matches(pattern, scene)
                : *case_name &&
                      case_name_matches(glob_of(pattern), full_name(scene, case_name).text);
        pattern->matches_case |= is_match;
        has_wanted |= !excludes(pattern);
        is_wanted |= is_match && !excludes(pattern);
        is_excluded |= is_match && excludes(pattern);
    }
    return !is_excluded && (is_wanted || !has_wanted);
}

bool filter_check_use(const NameFilter *filter, Problem *problem) {
    for (int i = 0; i < filter->count; i++) {
        const FilterPattern *pattern = &filter->patterns[i];
        if (!pattern->matches_scene && !pattern->matches_case) {
            return FAIL(problem, "no scene matches '%s' in --filter, and no case", pattern->text);
        }
    }
    return true;
}
