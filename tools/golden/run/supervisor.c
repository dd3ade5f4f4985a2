#include "tools/golden/run/supervisor.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

typedef struct Inbox {
    struct sockaddr_un address;
    int socket; /* -1 when it is not in use */
} Inbox;

typedef struct Inboxes {
    /* Only this user can enter it. */
    char folder[sizeof((struct sockaddr_un){0}).sun_path - sizeof "/notices"];
    Inbox frames, notices;
    struct sockaddr_un outer_run;
} Inboxes;

static bool make_private_folder(Inboxes *inboxes, const char *parent) {
    const size_t room = sizeof inboxes->folder;
    return parent && *parent == '/' &&
           (size_t)snprintf(inboxes->folder, room, "%s/spangl-XXXXXX", parent) < room &&
           mkdtemp(inboxes->folder);
}

static bool open_inbox(Inbox *inbox, const char *folder, const char *name, int type,
                       const char *variable, Problem *problem) {
    struct sockaddr_un *address = &inbox->address;
    address->sun_family = AF_UNIX;
    snprintf(address->sun_path, sizeof address->sun_path, "%s/%s", folder, name);
    inbox->socket = socket(AF_UNIX, type | SOCK_CLOEXEC, 0);
    return (inbox->socket >= 0 &&
            bind(inbox->socket, (struct sockaddr *)address, sizeof *address) == 0 &&
            (type != SOCK_STREAM || listen(inbox->socket, SOMAXCONN) == 0) &&
            setenv(variable, address->sun_path, 1) == 0) ||
           FAIL(problem, "%s: %s", address->sun_path, strerror(errno));
}

static void close_inbox(const Inbox *inbox) {
    if (inbox->socket >= 0) {
        close(inbox->socket);
        unlink(inbox->address.sun_path);
    }
}

/* A run around this one judges the same processes, so it hears of them too. */
static void take_notices(const Inboxes *inboxes, Testimony *testimony) {
    Notice notice;
    while (recv(inboxes->notices.socket, &notice, sizeof notice, MSG_DONTWAIT) == sizeof notice) {
        notice.text[sizeof notice.text - 1] = '\0';
        testimony_add(testimony, &notice);
        notice_send(&inboxes->outer_run, (NoticeKind)notice.kind, notice.text);
    }
}

static void serve_until_exit(Supervision *run, const Inboxes *inboxes) {
    enum { FRAMES, NOTICES, SIGNALS, SOURCE_COUNT };
    struct pollfd sources[SOURCE_COUNT] = {
        [FRAMES] = {inboxes->frames.socket, POLLIN, 0},
        [NOTICES] = {inboxes->notices.socket, POLLIN, 0},
        [SIGNALS] = {run->child.signals, POLLIN, 0},
    };
    for (bool ended = false; !ended;) {
        const int pause =
            run->seeks_other_drivers ? driver_search_look(&run->testimony.other_driver) : -1;
        if (poll(sources, SOURCE_COUNT, pause) <= 0) {
            continue;
        }
        if (sources[FRAMES].revents) {
            recording_accept_frame(run->recording, inboxes->frames.socket);
        }
        ended = sources[SIGNALS].revents && child_has_ended(&run->child);
        if (ended || sources[NOTICES].revents) {
            take_notices(inboxes, &run->testimony);
        }
    }
}

bool supervise(char **arguments, Supervision *supervision, Problem *problem) {
    Inboxes inboxes = {.frames.socket = -1,
                       .notices.socket = -1,
                       .outer_run = run_socket_address(NOTICE_SOCKET_VARIABLE)};
    if (!make_private_folder(&inboxes, getenv("TMPDIR")) &&
        !make_private_folder(&inboxes, P_tmpdir)) {
        return FAIL(problem, "%s: cannot create a folder there: %s", P_tmpdir, strerror(errno));
    }
    const bool started =
        open_inbox(&inboxes.notices, inboxes.folder, "notices", SOCK_DGRAM, NOTICE_SOCKET_VARIABLE,
                   problem) &&
        (!supervision->recording || open_inbox(&inboxes.frames, inboxes.folder, "frames",
                                               SOCK_STREAM, FRAME_SOCKET_VARIABLE, problem)) &&
        child_start(&supervision->child, arguments, problem);
    if (started) {
        serve_until_exit(supervision, &inboxes);
    }
    close_inbox(&inboxes.frames);
    close_inbox(&inboxes.notices);
    rmdir(inboxes.folder);
    return started;
}
