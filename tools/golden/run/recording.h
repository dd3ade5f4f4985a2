/* Saves a program's frames: the other side of gl_subset/winsys/run_protocol.h. */
#ifndef TOOLS_GOLDEN_RUN_RECORDING_H
#define TOOLS_GOLDEN_RUN_RECORDING_H

#include "tools/golden/run/frame_list.h"

typedef struct Recording {
    FrameList frames;
    const char *folder;
    bool stop; /* end the program after the last chosen frame */
    bool wants_scenes;

    /* Who has sent frames. With several, none knows whether the next frame will be its own. */
    int32_t process, thread;
    bool has_many_senders;

    /* Results. */
    int64_t frames_seen;
    int64_t missing_scenes; /* each has been told of on stderr */
    bool has_copied_pixels; /* some scene does, which has been told once */
    bool has_failed;        /* a frame could not be saved, which also stops the program */
    Problem problem;
} Recording;

/* Serves the driver that is waiting at this listening socket. */
void recording_accept_frame(Recording *recording, int listener);

#endif
