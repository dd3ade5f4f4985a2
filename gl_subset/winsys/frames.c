#include "gl_subset/winsys/frames.h"

#include <stdatomic.h>

#include "base/send_all.h"
#include "gl_subset/context/context.h"
#include "gl_subset/winsys/run_protocol.h"

enum { MAX_TOLD_CALLS = 256 };

static struct sockaddr_un address, notice_address;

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
    notice_send(&notice_address, NOTICE_LOADED, "");
    context_error_listener = notice_address.sun_path[0] ? tell_of_error : NULL;
}

bool frames_are_wanted(void) {
    return address.sun_path[0] != '\0';
}

static uint8_t offer(int channel, const Image *image) {
    const FrameHeader header = {image->shape.width, image->shape.height};
    uint8_t order = 0;
    bool sending =
        TEMP_FAILURE_RETRY(connect(channel, (struct sockaddr *)&address, sizeof address)) == 0 &&
        send_all(channel, &header, sizeof header) &&
        TEMP_FAILURE_RETRY(recv(channel, &order, 1, 0)) == 1 && order & FRAME_SEND;
    for (int32_t y = 0; sending && y < header.height; y++) {
        sending = send_all(channel, image_row(image, y, 0), (size_t)header.width * 4);
    }
    return order;
}

void frames_end(const Image *image) {
    const int channel = frames_are_wanted() ? socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0) : -1;
    if (channel < 0) {
        return;
    }
    const uint8_t order = offer(channel, image);
    close(channel);
    /* A program's exit handlers do not expect to run in the middle of a frame. */
    if (order & FRAME_EXIT) {
        fflush(stdout);
        _exit(EXIT_SUCCESS);
    }
}
