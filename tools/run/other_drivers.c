#include "tools/run/other_drivers.h"

#include <fnmatch.h>
#include <glob.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum {
    MILLISECOND = 1000 * 1000,
    LEAST_PAUSE = 4 * MILLISECOND, /* Mesa takes several times this to load */
    PAUSE_PER_COST = 100,          /* so that looking takes a hundredth of one core, at most */
};

/* The first row that matches a library's name decides. It is another driver unless the file
 * `ours_beside` is in its folder. */
static const struct {
    const char *pattern, *ours_beside;
} LIBRARIES[] = {
    {"lib[EG][GL][LX]_spangl.so*", "."},
    {"libGLX_*.so*", NULL},
    {"libEGL_*.so*", NULL},
    {"libOSMesa*.so*", "libEGL_spangl.so.0"},
    {"libGL.so*", "libGLdispatch.so.0"},
    {"libEGL.so*", "libGLdispatch.so.0"},
    {"libGLES*.so*", "libGLdispatch.so.0"},
};

static bool is_another_driver(const char *library) {
    for (size_t i = 0; i < sizeof LIBRARIES / sizeof *LIBRARIES; i++) {
        if (fnmatch(LIBRARIES[i].pattern, basename(library), 0) == 0) {
            Path beside;
            Problem problem;
            return !LIBRARIES[i].ours_beside ||
                   (path_join(&beside, path_folder(library).text, LIBRARIES[i].ours_beside, "",
                              &problem) &&
                    access(beside.text, F_OK) != 0);
        }
    }
    return false;
}

static FILE *open_process_file(pid_t pid, const char *name) {
    char path[64];
    snprintf(path, sizeof path, "/proc/%d/%s", pid, name);
    return fopen(path, "re");
}

/* Reading the maps costs far more than asking whether they hold any new code. */
static bool has_new_libraries(DriverSearch *search, pid_t pid) {
    FILE *status = open_process_file(pid, "status");
    long kib = -1;
    for (char line[256]; status && kib < 0 && fgets(line, sizeof line, status);) {
        sscanf(line, "VmLib: %ld", &kib);
    }
    if (status) {
        fclose(status);
    }
    const size_t slot = (size_t)pid % (sizeof search->known / sizeof *search->known);
    const bool is_known = search->known[slot].pid == pid && search->known[slot].library_kib == kib;
    search->known[slot].pid = pid;
    search->known[slot].library_kib = kib;
    return !is_known || kib < 0;
}

static void look_at_libraries(DriverSearch *search, pid_t pid) {
    FILE *maps = has_new_libraries(search, pid) ? open_process_file(pid, "maps") : NULL;
    if (!maps) {
        return;
    }
    for (char line[PATH_MAX + 128]; !search->found.text[0] && fgets(line, sizeof line, maps);) {
        line[strcspn(line, "\n")] = '\0';
        const char *library = strstr(line, " r-xp ") ? strchr(line, '/') : NULL;
        if (library && is_another_driver(library)) {
            snprintf(search->found.text, sizeof search->found.text, "%s", library);
        }
    }
    fclose(maps);
}

static void look_at_family(DriverSearch *search, pid_t pid) {
    look_at_libraries(search, pid);
    char pattern[64];
    snprintf(pattern, sizeof pattern, "/proc/%d/task/*/children", pid);
    glob_t lists;
    if (glob(pattern, GLOB_NOSORT, NULL, &lists) != 0) {
        return;
    }
    for (size_t i = 0; i < lists.gl_pathc; i++) {
        FILE *children = fopen(lists.gl_pathv[i], "re");
        for (pid_t child; children && fscanf(children, "%d", &child) == 1;) {
            look_at_family(search, child);
        }
        if (children) {
            fclose(children);
        }
    }
    globfree(&lists);
}

static int64_t nanoseconds(clockid_t clock) {
    struct timespec time;
    clock_gettime(clock, &time);
    return (int64_t)time.tv_sec * 1000 * MILLISECOND + time.tv_nsec;
}

int driver_search_look(DriverSearch *search, pid_t program) {
    const int64_t now = nanoseconds(CLOCK_MONOTONIC);
    if (!search->found.text[0] && now >= search->next_look) {
        const int64_t start = nanoseconds(CLOCK_THREAD_CPUTIME_ID);
        look_at_family(search, program);
        const int64_t pause = (nanoseconds(CLOCK_THREAD_CPUTIME_ID) - start) * PAUSE_PER_COST;
        search->next_look = now + (pause > LEAST_PAUSE ? pause : LEAST_PAUSE);
    }
    return search->found.text[0] ? -1 : (int)((search->next_look - now) / MILLISECOND) + 1;
}
