#include "tools/conform/run/progress.h"

#include <stdio.h>
#include <unistd.h>

#include "base/clock.h"

enum { LOG_INTERVAL_SECONDS = 10 };

Progress progress_start(size_t total) {
    return (Progress){total, .last_line = seconds_now()};
}

void progress_begin_scene(Progress *progress, size_t index, const char *name) {
    fflush(stdout);
    progress->scene_start = seconds_now();
    if (isatty(STDERR_FILENO)) {
        fprintf(stderr, "[%zu/%zu] %.60s", index + 1, progress->total, name);
    } else if (progress->scene_start - progress->last_line >= LOG_INTERVAL_SECONDS) {
        fprintf(stderr, "[%zu/%zu] %s\n", index + 1, progress->total, name);
        progress->last_line = progress->scene_start;
    }
}

void progress_erase(void) {
    if (isatty(STDERR_FILENO)) {
        fputs("\r\033[K", stderr);
    }
}

double progress_end_scene(const Progress *progress) {
    progress_erase();
    return seconds_now() - progress->scene_start;
}
