#include "tools/conform/run/worker.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/send_all.h"

enum { DEFAULT_TIMEOUT = 60, MAX_TIMEOUT = 24 * 60 * 60 };

bool worker_read_timeout(const Invocation *invocation, int option, int32_t *seconds,
                         Problem *problem) {
    int64_t value = DEFAULT_TIMEOUT;
    const bool fine = option_integer(invocation, option, 1, MAX_TIMEOUT, &value, problem);
    *seconds = (int32_t)value;
    return fine;
}

/* The child sends one when it has opened the driver, and one for each request. A DriverDescription
 * or the pixels follow a success, and a Problem follows a failure. */
typedef struct Reply {
    int32_t succeeded, width, height;
} Reply;

/* On failure errno is EAGAIN if the time ran out, and something else if the other end has gone. */
static bool receive_all(int socket, void *bytes, size_t size) {
    for (size_t done = 0; done < size;) {
        errno = 0;
        const ssize_t count = recv(socket, (char *)bytes + done, size - done, 0);
        if (count <= 0 && errno != EINTR) {
            return false;
        }
        done += count < 0 ? 0 : (size_t)count;
    }
    return true;
}

static bool send_reply(int socket, Reply reply, const void *body, size_t size) {
    return send_all(socket, &reply, sizeof reply) && send_all(socket, body, size);
}

static bool answer(const Worker *worker, SystemDriver *driver, const void *request) {
    Problem problem = {0};
    Picture picture = {0};
    Scene *scene = worker->load(worker->user, request, &problem);
    const bool sent = scene && system_driver_draw(driver, scene, &picture, &problem)
                          ? send_reply(worker->socket, (Reply){true, picture.width, picture.height},
                                       picture.pixels, picture_bytes(&picture))
                          : send_reply(worker->socket, (Reply){0}, &problem, sizeof problem);
    picture_free(&picture);
    scene_destroy(scene);
    return sent;
}

static void serve(const Worker *worker) {
    Problem problem = {"out of memory"};
    void *request = malloc(worker->request_size);
    SystemDriver *driver = request ? system_driver_open(&problem) : NULL;
    bool fine = driver && send_reply(worker->socket, (Reply){.succeeded = true},
                                     system_driver_description(driver), sizeof worker->driver);
    if (!driver) {
        send_reply(worker->socket, (Reply){0}, &problem, sizeof problem);
    }
    while (fine && receive_all(worker->socket, request, worker->request_size)) {
        fine = answer(worker, driver, request);
    }
    system_driver_close(driver); /* which lets it write its shader cache */
    free(request);
}

static _Noreturn void become_child(Worker *worker, int socket) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0}); /* a broken driver may crash on every scene */
    worker->socket = socket;
    serve(worker);
    _exit(0);
}

/* Returns the child's wait status. One that has already died keeps its own. */
static int end_child(Worker *worker) {
    int status = 0;
    kill(worker->child, SIGKILL);
    waitpid(worker->child, &status, 0);
    close(worker->socket);
    worker->child = 0;
    worker->is_drawing = false;
    return status;
}

/* After a receive has failed. */
static DrawStatus lose_child(Worker *worker, Problem *problem) {
    const bool hung = errno == EAGAIN;
    const int status = end_child(worker);
    if (hung) {
        problem_set(problem, "the driver hung: no answer in %d s", worker->timeout);
    } else if (WIFSIGNALED(status)) {
        problem_set(problem, "the driver crashed: %s", strsignal(WTERMSIG(status)));
    } else {
        problem_set(problem, "the driver ended the process with status %d", WEXITSTATUS(status));
    }
    return hung ? DRAW_HUNG : DRAW_CRASHED;
}

static DrawStatus receive_reply(Worker *worker, Reply *reply, Problem *problem) {
    if (!receive_all(worker->socket, reply, sizeof *reply) ||
        (!reply->succeeded && !receive_all(worker->socket, problem, sizeof *problem))) {
        return lose_child(worker, problem);
    }
    return reply->succeeded ? DRAWN : DRAW_REFUSED;
}

static bool cannot_start(int error, Problem *problem) {
    return FAIL(problem, "cannot start a process for the driver: %s", strerror(error));
}

static bool fork_child(Worker *worker, Problem *problem) {
    enum { PARENT_END, CHILD_END };
    int sockets[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, sockets) != 0) {
        return cannot_start(errno, problem);
    }
    const struct timeval timeout = {.tv_sec = worker->timeout};
    setsockopt(sockets[PARENT_END], SOL_SOCKET, SO_RCVTIMEO, &timeout, sizeof timeout);
    signal(SIGCHLD, SIG_DFL); /* an inherited SIG_IGN would discard the wait status */
    fflush(NULL);
    const pid_t child = fork();
    const int error = errno;
    if (child == 0) {
        close(sockets[PARENT_END]);
        become_child(worker, sockets[CHILD_END]);
    }
    close(sockets[CHILD_END]);
    if (child < 0) {
        close(sockets[PARENT_END]);
        return cannot_start(error, problem);
    }
    worker->child = child;
    worker->socket = sockets[PARENT_END];
    return true;
}

bool worker_start(Worker *worker, Problem *problem) {
    Reply reply;
    if (!fork_child(worker, problem) || receive_reply(worker, &reply, problem) != DRAWN) {
        worker_stop(worker);
        return false;
    }
    if (!receive_all(worker->socket, &worker->driver, sizeof worker->driver)) {
        lose_child(worker, problem);
        return false;
    }
    return true;
}

bool worker_submit(Worker *worker, const void *request, Problem *problem) {
    if (!worker->child && !worker_start(worker, problem)) {
        return false;
    }
    send_all(worker->socket, request, worker->request_size); /* collecting finds any failure */
    worker->is_drawing = true;
    return true;
}

DrawStatus worker_collect(Worker *worker, Picture *picture, Problem *problem) {
    Reply reply;
    *picture = (Picture){0};
    worker->is_drawing = false;
    DrawStatus status = receive_reply(worker, &reply, problem);
    if (status != DRAWN) {
        return status;
    }
    if (!picture_create(picture, reply.width, reply.height, problem)) {
        end_child(worker);
        return DRAW_REFUSED;
    }
    if (!receive_all(worker->socket, picture->pixels, picture_bytes(picture))) {
        status = lose_child(worker, problem);
        picture_free(picture);
    }
    return status;
}

void worker_stop(Worker *worker) {
    if (!worker->child) {
        return;
    }
    if (!worker->is_drawing) {
        char nothing;
        shutdown(worker->socket, SHUT_WR);
        receive_all(worker->socket, &nothing, 1); /* returns when the child has closed the driver */
    }
    end_child(worker);
}
