/* Sends a whole message on a stream socket. */
#ifndef BASE_SEND_ALL_H
#define BASE_SEND_ALL_H

#include <errno.h>
#include <stdbool.h>
#include <sys/socket.h>

/* False, with errno set, on failure. If the other end has gone there is no SIGPIPE. */
static inline bool send_all(int socket, const void *bytes, size_t size) {
    for (size_t done = 0; done < size;) {
        const ssize_t sent = send(socket, (const char *)bytes + done, size - done, MSG_NOSIGNAL);
        if (sent < 0 && errno != EINTR) {
            return false;
        }
        done += sent < 0 ? 0 : (size_t)sent;
    }
    return true;
}

#endif
