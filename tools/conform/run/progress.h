/* Shows on standard error how far a run has come: a bar that is redrawn on a terminal, and a
 * new line every few seconds in a log. */
#ifndef TOOLS_CONFORM_RUN_PROGRESS_H
#define TOOLS_CONFORM_RUN_PROGRESS_H

#include <stddef.h>

typedef struct Progress {
    size_t total;
    double scene_start, last_line; /* in seconds */
} Progress;

Progress progress_start(size_t total);

/* The second returns the seconds between them. */
void progress_begin_scene(Progress *progress, size_t index, const char *name);
double progress_end_scene(const Progress *progress);

/* Takes the line off a terminal. Call it before printing anything between those two. */
void progress_erase(void);

#endif
