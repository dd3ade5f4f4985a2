/* Saves a program's frames: the other side of gl_subset/winsys/run_protocol.h. */
#ifndef TOOLS_GOLDEN_RUN_RECORDING_H
#define TOOLS_GOLDEN_RUN_RECORDING_H

#include "tools/golden/run/frame_list.h"

typedef struct Recording {
    FrameList frames;
    const char *folder;
    bool stop; /* end the program after the last chosen frame */

    /* Results. */
    int64_t frames_seen;
    bool has_failed; /* a frame could not be saved, which also stops the program */
    Problem problem;
} Recording;

/* Makes the folder, and removes from it the old frames that the list covers. */
bool recording_prepare(const Recording *recording, Problem *problem);

/* Serves the driver that is waiting at this listening socket. */
void recording_accept_frame(Recording *recording, int listener);

#endif
