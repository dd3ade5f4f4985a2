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
#include "tools/conform/run/wire.h"
#include "tools/scenes/player/asking.h"

/* The child sends one when it has opened the driver, one with the DriverFacts if those are not yet
 * known, and one with the pixels for each script. A Problem follows any status but DRAWN. */
typedef struct Reply {
    DrawStatus status;
    int32_t width, height;
    uint32_t answer_bytes; /* that follow the pixels */
} Reply;

static bool send_reply(int socket, Reply reply, const void *body, size_t size,
                       const Problem *problem) {
    return send_all(socket, &reply, sizeof reply) &&
           (reply.status == DRAWN ? send_all(socket, body, size)
                                  : send_all(socket, problem, sizeof *problem));
}

static bool answer(const Worker *worker, Driver *driver) {
    Problem problem = {0};
    Picture picture = {0};
    Script script;
    bool fine = script_receive(worker->socket, &script);
    if (fine) {
        const DrawStatus status =
            driver_draw(driver, &worker->facts.abilities, &script, &picture, &problem);
        const char *answers = picture_note(&picture, ANSWERS_NOTE);
        const Reply reply = {status, picture.width, picture.height,
                             answers ? (uint32_t)strlen(answers) : 0};
        fine =
            send_reply(worker->socket, reply, picture.pixels, picture_bytes(&picture), &problem) &&
            send_all(worker->socket, answers, reply.answer_bytes);
    }
    picture_free(&picture);
    script_free(&script);
    return fine;
}

static bool report_step(int socket, bool fine, const void *body, size_t size,
                        const Problem *problem) {
    return send_reply(socket, (Reply){fine ? DRAWN : DRAW_REFUSED}, body, size, problem) && fine;
}

static void serve(Worker *worker) {
    Problem problem = {0};
    Driver driver;
    bool fine = driver_open(&driver, &worker->choice, &problem);
    fine = report_step(worker->socket, fine, NULL, 0, &problem);
    if (fine && !worker->has_facts) {
        fine = driver_learn(&driver, worker->questioning, worker->choice.without, &worker->facts,
                            &problem);
        fine = report_step(worker->socket, fine, &worker->facts, sizeof worker->facts, &problem);
    }
    while (fine) {
        fine = answer(worker, &driver);
    }
    driver_close(&driver); /* which lets it write its shader cache */
}

static _Noreturn void become_child(Worker *worker, int socket) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0}); /* a broken driver may crash on every scene */
    /* What a driver prints must not get among the results, nor be lost when it crashes. */
    dup2(STDERR_FILENO, STDOUT_FILENO);
    setvbuf(stdout, NULL, _IONBF, 0);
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
        (reply->status != DRAWN && !receive_all(worker->socket, problem, sizeof *problem))) {
        return lose_child(worker, problem);
    }
    return reply->status;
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
    setsockopt(sockets[PARENT_END], SOL_SOCKET, SO_SNDTIMEO, &timeout, sizeof timeout);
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

static bool open_driver(Worker *worker, Problem *problem) {
    Reply reply;
    if (!fork_child(worker, problem)) {
        return false;
    }
    const DrawStatus status = receive_reply(worker, &reply, problem);
    if (status == DRAW_CRASHED || status == DRAW_HUNG) {
        problem_locate(problem, "while starting");
    }
    if (status != DRAWN) {
        worker_stop(worker);
    }
    return status == DRAWN;
}

static DrawStatus receive_facts(Worker *worker, Problem *problem) {
    Reply reply;
    const DrawStatus status = receive_reply(worker, &reply, problem);
    return status != DRAWN || receive_all(worker->socket, &worker->facts, sizeof worker->facts)
               ? status
               : lose_child(worker, problem);
}

/* A small library may end the process at a query that it does not know. */
bool worker_start(Worker *worker, Problem *problem) {
    Questioning *questioning = &worker->questioning;
    while (open_driver(worker, problem)) {
        const DrawStatus status = receive_facts(worker, problem);
        if (status == DRAWN) {
            worker->has_facts = true;
            return true;
        }
        if (status == DRAW_REFUSED || (questioning->skips_numbers && questioning->skips_strings)) {
            break;
        }
        fprintf(stderr, "warning: %s; starting it again without calling %s\n", problem->text,
                questioning->skips_numbers ? "glGetString" : "glGetIntegerv");
        questioning->skips_strings |= questioning->skips_numbers;
        questioning->skips_numbers = true;
    }
    worker_stop(worker);
    return false;
}

bool worker_submit(Worker *worker, const Scene *told, Problem *problem) {
    Script script;
    if ((!worker->child && !open_driver(worker, problem)) ||
        !script_create(&script, told, worker->facts.abilities.has_call, problem)) {
        return false;
    }
    if (!script_send(worker->socket, &script)) {
        shutdown(worker->socket, SHUT_WR); /* collecting then finds what became of the child */
    }
    script_free(&script);
    worker->is_drawing = true;
    return true;
}

static DrawStatus receive_picture(Worker *worker, Reply reply, Picture *picture, Problem *problem) {
    char *answers = calloc((size_t)reply.answer_bytes + 1, 1);
    DrawStatus status = DRAWN;
    if (!(answers ? picture_create(picture, reply.width, reply.height, problem)
                  : fail_out_of_memory(problem))) {
        end_child(worker);
        status = DRAW_REFUSED;
    } else if (!receive_all(worker->socket, picture->pixels, picture_bytes(picture)) ||
               !receive_all(worker->socket, answers, reply.answer_bytes)) {
        status = lose_child(worker, problem);
    } else if (*answers && !picture_add_note(picture, ANSWERS_NOTE, answers, problem)) {
        status = DRAW_REFUSED;
    }
    free(answers);
    return status;
}

DrawStatus worker_collect(Worker *worker, Picture *picture, Problem *problem) {
    Reply reply;
    *picture = (Picture){0};
    worker->is_drawing = false;
    DrawStatus status = receive_reply(worker, &reply, problem);
    if (status == DRAWN) {
        status = receive_picture(worker, reply, picture, problem);
    }
    if (status != DRAWN) {
        picture_free(picture);
    }
    return status;
}

DrawStatus worker_draw(Worker *worker, const Scene *told, Picture *picture, Problem *problem) {
    *picture = (Picture){0};
    return worker_submit(worker, told, problem) ? worker_collect(worker, picture, problem)
                                                : DRAW_REFUSED;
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
