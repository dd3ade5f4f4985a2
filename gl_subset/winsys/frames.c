#include "gl_subset/winsys/frames.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include "gl_subset/winsys/frame_protocol.h"

static struct sockaddr_un address = {.sun_family = AF_UNIX};

__attribute__((constructor)) static void read_address(void) {
    const char *path = secure_getenv(FRAME_SOCKET_VARIABLE);
    snprintf(address.sun_path, sizeof address.sun_path, "%s", path ? path : "");
}

bool frames_are_wanted(void) {
    return address.sun_path[0] != '\0';
}

static bool send_all(int channel, const void *data, size_t size) {
    for (size_t done = 0; done < size;) {
        const ssize_t sent =
            TEMP_FAILURE_RETRY(send(channel, (const char *)data + done, size - done, MSG_NOSIGNAL));
        if (sent < 0) {
            return false;
        }
        done += (size_t)sent;
    }
    return true;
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
