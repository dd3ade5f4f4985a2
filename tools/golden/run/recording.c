#include "tools/golden/run/recording.h"

#include <inttypes.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

#include "gl_subset/winsys/run_protocol.h"
#include "tools/common/picture/png_file.h"
#include "tools/golden/run/frame_files.h"
#include "tools/golden/run/frame_scene.h"
#include "tools/scenes/text/reader.h"

static bool receive_log(FILE *channel, CallLog *log, Problem *problem) {
    uint64_t size = 0;
    const bool has_size = fread(&size, sizeof size, 1, channel) == 1;
    if (size > LOG_MAX_SIZE) {
        return FAIL(problem,
                    "its calls pass 2 GiB, memory ran out, or its thread was not yet traced");
    }
    *log = (CallLog){malloc(size + 1), size};
    if (!log->bytes) {
        return fail_out_of_memory(problem);
    }
    return (has_size && fread(log->bytes, 1, size, channel) == size) ||
           FAIL(problem, "the program ended while it sent the calls");
}

/* A failure here does not stop the program, since other frames may fare better. */
static void save_scene(Recording *recording, FILE *channel, const Picture *picture) {
    const int64_t frame = recording->frames_seen;
    CallLog log = {0};
    Problem problem;
    Path path;
    bool copies_pixels = false;
    if (!receive_log(channel, &log, &problem) ||
        !frame_file_path(recording->folder, frame, SCENE_EXTENSION, &path, &problem) ||
        !frame_scene_save(log, picture, path.text, &copies_pixels, &problem)) {
        fprintf(stderr, "spangl: frame %" PRId64 " has no scene: %s\n", frame, problem.text);
        recording->missing_scenes++;
    } else if (copies_pixels && !recording->has_copied_pixels) {
        fprintf(stderr,
                "spangl: warning: frame %" PRId64 " shows pixels that its own calls did not draw, "
                "so its scene copies them in; later frames may too\n",
                frame);
        recording->has_copied_pixels = true;
    }
    free(log.bytes);
}

static bool save_frame(Recording *recording, FILE *channel, FrameHeader header, Problem *problem) {
    Picture picture;
    Path path;
    if (!frame_file_path(recording->folder, recording->frames_seen, ".png", &path, problem) ||
        !picture_create(&picture, header.width, header.height, problem)) {
        return false;
    }
    bool saved = fread(picture.pixels, picture_bytes(&picture), 1, channel) == 1 ||
                 FAIL(problem, "%s: the program ended while it sent the frame", path.text);
    picture_flip(&picture);
    saved = saved && png_save(path.text, &picture, PNG_FAST, problem);
    if (saved && recording->wants_scenes) {
        save_scene(recording, channel, &picture);
    }
    picture_free(&picture);
    return saved;
}

static void note_sender(Recording *recording, FrameHeader header) {
    const int32_t thread = header.width ? header.thread : recording->thread;
    recording->has_many_senders |= (recording->process && recording->process != header.process) ||
                                   (recording->thread && recording->thread != thread);
    recording->process = header.process;
    recording->thread = thread;
}

static uint8_t order_for_next(const Recording *recording) {
    const int64_t next = recording->frames_seen + 1;
    uint8_t order =
        recording->has_many_senders && next <= recording->frames.last ? FRAME_TRACE_NEXT : 0;
    for (int64_t frame = next; frame < next + FRAMES_AHEAD; frame++) {
        if (frame_list_has(&recording->frames, frame)) {
            order |= frame == next ? FRAME_TRACE_NEXT : FRAME_TRACE_SOON;
        }
    }
    return recording->wants_scenes ? order : 0;
}

static uint8_t order_for_frame(const Recording *recording) {
    const int64_t frame = recording->frames_seen;
    const bool wanted = !recording->has_failed && frame_list_has(&recording->frames, frame);
    const bool is_last =
        recording->has_failed || (recording->stop && frame >= recording->frames.last);
    return (uint8_t)((wanted ? FRAME_SEND : 0) | (is_last ? FRAME_EXIT : 0) |
                     (wanted && recording->wants_scenes ? FRAME_SEND_CALLS : 0));
}

static void serve_frame(Recording *recording, FILE *channel) {
    FrameHeader header;
    if (fread(&header, sizeof header, 1, channel) != 1) {
        return;
    }
    const bool is_frame = header.width != 0;
    note_sender(recording, header);
    recording->frames_seen += is_frame;
    const uint8_t order = order_for_next(recording) | (is_frame ? order_for_frame(recording) : 0);
    send(fileno(channel), &order, sizeof order, MSG_NOSIGNAL);
    if (order & FRAME_SEND && !save_frame(recording, channel, header, &recording->problem)) {
        recording->has_failed = true;
    }
}

void recording_accept_frame(Recording *recording, int listener) {
    const int descriptor = accept4(listener, NULL, NULL, SOCK_CLOEXEC);
    FILE *channel = descriptor < 0 ? NULL : fdopen(descriptor, "r");
    if (channel) {
        serve_frame(recording, channel);
        fclose(channel);
    } else if (descriptor >= 0) {
        close(descriptor);
    }
}
