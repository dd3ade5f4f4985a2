#include "tools/golden/run/other_drivers.h"

#include <fnmatch.h>
#include <glob.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/clock.h"
#include "tools/common/file/input.h"

enum {
    TICK_MILLISECONDS = 4, /* Mesa takes several times this to load */
    /* A driver is loaded soon after a process starts, or starts threads itself. For this long after
     * either, looking may take half of a core, and otherwise a hundredth. */
    ALERT_MILLISECONDS = 200,
    ALERT_PAUSE_PER_COST = 2,
    PAUSE_PER_COST = 100,
    MAX_LIBRARY_MIB = 64,
};

/* A library with such a name is another driver, unless it holds the text: then it is spangl's own,
 * or glvnd's, which only passes calls on. */
static const struct {
    const char *pattern, *text;
} LIBRARIES[] = {
    {"libGLX_*.so*", "SPANGL_THREADS"},   {"libEGL_*.so*", "SPANGL_THREADS"},
    {"libOSMesa*.so*", "SPANGL_THREADS"}, {"libGL.so*", "libGLdispatch"},
    {"libEGL.so*", "libGLdispatch"},      {"libGLES*.so*", "libGLdispatch"},
};

static bool file_lacks(const char *path, const char *text) {
    size_t size;
    Problem problem;
    char *bytes = read_whole_file(path, MAX_LIBRARY_MIB, &size, &problem);
    const bool lacks = bytes ? !memmem(bytes, size, text, strlen(text)) : path_is_regular(path);
    free(bytes);
    return lacks;
}

static bool is_another_driver(DriverSearch *search, const char *library) {
    for (size_t i = 0; i < sizeof LIBRARIES / sizeof *LIBRARIES; i++) {
        if (fnmatch(LIBRARIES[i].pattern, basename(library), 0) == 0 &&
            !string_set_has(&search->examined, library)) {
            Problem problem; /* costs only a second look */
            string_set_add(&search->examined, library, &problem);
            return file_lacks(library, LIBRARIES[i].text);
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
        if (library && is_another_driver(search, library)) {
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

/* Of a process or a thread, anywhere on the machine. */
static pid_t newest_pid(void) {
    pid_t pid = 0;
    FILE *load = fopen("/proc/loadavg", "re");
    if (load) {
        pid = fscanf(load, "%*s %*s %*s %*s %d", &pid) == 1 ? pid : 0;
        fclose(load);
    }
    return pid;
}

int driver_search_look(DriverSearch *search) {
    if (search->found.text[0]) {
        return -1;
    }
    const double now = seconds_now();
    const pid_t newest = newest_pid();
    search->last_birth = newest == search->newest_pid ? search->last_birth : now;
    search->newest_pid = newest;
    const bool is_alert = (now - search->last_birth) * 1000 < ALERT_MILLISECONDS;
    if (now >=
        search->last_look + search->cost * (is_alert ? ALERT_PAUSE_PER_COST : PAUSE_PER_COST)) {
        const double start = clock_seconds(CLOCK_THREAD_CPUTIME_ID);
        look_at_family(search, getpid());
        search->cost = clock_seconds(CLOCK_THREAD_CPUTIME_ID) - start;
        search->last_look = now;
    }
    return TICK_MILLISECONDS;
}

void driver_search_free(DriverSearch *search) {
    string_set_free(&search->examined);
}
