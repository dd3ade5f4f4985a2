#include "gl_subset/winsys/frames.h"

#include <stdatomic.h>

#include "base/send_all.h"
#include "gl_subset/context/context.h"
#include "gl_subset/trace/tracer.h"
#include "gl_subset/winsys/run_protocol.h"

enum { MAX_TOLD_CALLS = 256 };

static struct sockaddr_un address, notice_address;
static bool wants_scenes;

/* A program may draw in each of its windows, and only then swap them. */
static atomic_bool has_many_surfaces;

/* Programs repeat their mistakes in every frame. Calls past the table's end are still told. */
static bool is_first_error_of(const char *call) {
    static _Atomic(const char *) told[MAX_TOLD_CALLS];
    for (int i = 0; i < MAX_TOLD_CALLS; i++) {
        const char *old = atomic_load(&told[i]);
        if (!old && atomic_compare_exchange_strong(&told[i], &old, call)) {
            return true;
        }
        if (old == call) {
            return false;
        }
    }
    return true;
}

static void tell_of_error(const char *call, bool is_absent, const char *text) {
    if (is_first_error_of(call)) {
        notice_send(&notice_address, is_absent ? NOTICE_DROPPED_CALL : NOTICE_GL_ERROR,
                    is_absent ? call : text);
    }
}

__attribute__((constructor)) static void greet(void) {
    address = run_socket_address(FRAME_SOCKET_VARIABLE);
    notice_address = run_socket_address(NOTICE_SOCKET_VARIABLE);
    const char *scenes = secure_getenv(SCENES_VARIABLE);
    wants_scenes = frames_are_wanted() && scenes && *scenes == '1';
    notice_send(&notice_address, NOTICE_LOADED, "");
    context_error_listener = notice_address.sun_path[0] ? tell_of_error : NULL;
}

bool frames_are_wanted(void) {
    return address.sun_path[0] != '\0';
}

/* Returns the orders, which are none if nobody listens. */
static uint8_t announce(int channel, int32_t width, int32_t height) {
    const FrameHeader header = {width, height, getpid(), gettid()};
    uint8_t order = 0;
    const bool is_heard =
        TEMP_FAILURE_RETRY(connect(channel, (struct sockaddr *)&address, sizeof address)) == 0 &&
        send_all(channel, &header, sizeof header) &&
        TEMP_FAILURE_RETRY(recv(channel, &order, 1, 0)) == 1;
    return is_heard ? order : 0;
}

static void start_tracer(void) {
    const int channel = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
    tracer_start(channel >= 0 && announce(channel, 0, 0) & (FRAME_TRACE_NEXT | FRAME_TRACE_SOON));
    if (channel >= 0) {
        close(channel);
    }
}

static void note_surface(const Surface *surface) {
    static _Atomic(const Surface *) last;
    const Surface *before = surface ? atomic_exchange(&last, surface) : NULL;
    if (before && before != surface) {
        has_many_surfaces = true;
    }
}

void frames_adopt_context(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    if (wants_scenes) {
        pthread_once(&once, start_tracer);
        note_surface(current_context ? current_context->draw_surface : NULL);
        tracer_adopt_context();
    }
}

static void send_pixels(int channel, const Image *image) {
    bool sending = true;
    for (int32_t y = 0; sending && y < image->shape.height; y++) {
        sending = send_all(channel, image_row(image, y, 0), (size_t)image->shape.width * 4);
    }
}

static void send_calls(int channel, Surface *surface) {
    const CallLog log = tracer_take_log(surface);
    const uint64_t size = log.bytes ? log.size : LOG_NO_DATA;
    if (send_all(channel, &size, sizeof size)) {
        send_all(channel, log.bytes, log.size);
    }
    free(log.bytes);
}

void frames_end(Surface *surface) {
    const int channel = frames_are_wanted() ? socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0) : -1;
    if (channel < 0) {
        return;
    }
    const uint8_t order = announce(channel, surface->width, surface->height);
    if (order & FRAME_SEND) {
        send_pixels(channel, surface->front);
    }
    if (order & FRAME_SEND_CALLS) {
        send_calls(channel, surface);
    }
    close(channel);
    if (wants_scenes) {
        tracer_next_frame(surface, order & FRAME_TRACE_NEXT ||
                                       (order & FRAME_TRACE_SOON && has_many_surfaces));
    }
    /* A program's exit handlers do not expect to run in the middle of a frame. */
    if (order & FRAME_EXIT) {
        fflush(stdout);
        _exit(EXIT_SUCCESS);
    }
}
