/* The program that `spangl run` starts. This process then lives only to wait for it. */
#ifndef TOOLS_GOLDEN_RUN_CHILD_H
#define TOOLS_GOLDEN_RUN_CHILD_H

#include <sys/types.h>

#include "tools/common/basics/problem.h"

typedef struct Child {
    pid_t pid;
    int signals;     /* when it is readable, call child_has_ended() */
    int wait_status; /* once it has ended */
} Child;

/* The program is killed if this process is. Its orphans become this process's children. */
bool child_start(Child *child, char **arguments, Problem *problem);

/* Passes on a signal that was sent to this process. */
bool child_has_ended(Child *child);

/* As a shell gives it: 128 and the number, for a signal. */
int child_exit_status(const Child *child);

/* If a signal ended the program, ends this process with the same one. */
void child_share_fate(const Child *child);

#endif
