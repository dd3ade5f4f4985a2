#include "tools/conform/run/progress.h"

#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/clock.h"

enum { LOG_INTERVAL_SECONDS = 10, BAR_LENGTH = 24, USUAL_COLUMNS = 80 };

Progress progress_start(size_t total) {
    return (Progress){total, .last_line = seconds_now()};
}

/* A line that wrapped could not be erased. */
static void draw_bar(size_t index, size_t total, const char *name) {
    struct winsize window = {0};
    ioctl(STDERR_FILENO, TIOCGWINSZ, &window);
    char bar[BAR_LENGTH + 1] = {0}, line[256];
    memset(bar, '.', BAR_LENGTH);
    memset(bar, '#', index * BAR_LENGTH / total);
    snprintf(line, sizeof line, "%s [%zu/%zu] %s", bar, index + 1, total, name);
    fprintf(stderr, "%.*s", (window.ws_col > 0 ? window.ws_col : USUAL_COLUMNS) - 1, line);
}

void progress_begin_scene(Progress *progress, size_t index, const char *name) {
    fflush(stdout);
    progress->scene_start = seconds_now();
    if (isatty(STDERR_FILENO)) {
        draw_bar(index, progress->total, name);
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
