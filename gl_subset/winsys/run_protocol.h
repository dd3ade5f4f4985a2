/* How a driver talks to `spangl run`, through the Unix sockets that two variables name.
 *
 * Frames go this way to keep libpng out of the drivers. At the end of each, the driver connects to
 * the stream socket, sends a FrameHeader and reads one byte of orders. FRAME_SEND asks for the
 * pixels: RGBA bytes in unpadded rows from the bottom. FRAME_SEND_CALLS asks for a 64-bit size
 * after them, or LOG_NO_DATA, and the frame's CallLog. FRAME_EXIT then ends the process.
 *
 * If SCENES_VARIABLE is 1, a process sends a header with no size before its first frame, to hear
 * whether it is to trace that.
 *
 * A Notice is one datagram, and gets no answer. */
#ifndef GL_SUBSET_WINSYS_RUN_PROTOCOL_H
#define GL_SUBSET_WINSYS_RUN_PROTOCOL_H

#include <errno.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#define FRAME_SOCKET_VARIABLE "SPANGL_FRAME_SOCKET"
#define SCENES_VARIABLE "SPANGL_FRAME_SCENES"
#define NOTICE_SOCKET_VARIABLE "SPANGL_NOTICE_SOCKET"

typedef struct FrameHeader {
    int32_t width, height;
    int32_t process, thread;
} FrameHeader;

enum {
    FRAME_SEND = 1 << 0,
    FRAME_EXIT = 1 << 1,
    FRAME_SEND_CALLS = 1 << 2,
    FRAME_TRACE_NEXT = 1 << 3,
    FRAME_TRACE_SOON = 1 << 4, /* one of the next FRAMES_AHEAD is wanted */
};

enum { FRAMES_AHEAD = 8 };

typedef enum {
    NOTICE_LOADED,       /* a process has loaded one of spangl's libraries */
    NOTICE_DROPPED_CALL, /* the text is the name of a call that spangl does not have */
    NOTICE_GL_ERROR,     /* the text says which, in what call and why */
} NoticeKind;

typedef struct Notice {
    int32_t kind;
    char text[380];
} Notice;

/* Its path is empty when the variable is not set. */
static inline struct sockaddr_un run_socket_address(const char *variable) {
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    const char *path = secure_getenv(variable);
    snprintf(address.sun_path, sizeof address.sun_path, "%s", path ? path : "");
    return address;
}

static inline void notice_send(const struct sockaddr_un *address, NoticeKind kind,
                               const char *text) {
    const int channel = address->sun_path[0] ? socket(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC, 0) : -1;
    if (channel >= 0) {
        Notice notice = {.kind = (int32_t)kind};
        snprintf(notice.text, sizeof notice.text, "%s", text);
        TEMP_FAILURE_RETRY(sendto(channel, &notice, sizeof notice, MSG_NOSIGNAL,
                                  (const struct sockaddr *)address, sizeof *address));
        close(channel);
    }
}

#endif
