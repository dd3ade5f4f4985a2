/* Runs a program and saves its frames: the other side of gl_subset/winsys/frame_protocol.h. */
#ifndef TOOLS_RUN_RECORDER_H
#define TOOLS_RUN_RECORDER_H

#include "tools/run/frame_list.h"

typedef struct Recording {
    FrameList frames;
    const char *folder;
    bool stop; /* end the program after the last chosen frame */

    /* Results. */
    int64_t frames_seen;
    int status; /* the program's, or 128 plus the signal that ended it */
} Recording;

/* Fails when the program cannot start, or when a frame cannot be saved, which also stops it. */
bool record_program(char **arguments, Recording *recording, Problem *problem);

#endif
