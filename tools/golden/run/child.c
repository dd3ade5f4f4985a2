#include "tools/golden/run/child.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <unistd.h>

/* They stay blocked, since this process has nothing left to do after the program. */
static int watch_signals(sigset_t *original) {
    static const int numbers[] = {SIGCHLD, SIGHUP,  SIGINT,  SIGQUIT, SIGTERM,
                                  SIGALRM, SIGUSR1, SIGUSR2, SIGWINCH};
    sigset_t watched;
    sigemptyset(&watched);
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        sigaddset(&watched, numbers[i]);
    }
    signal(SIGCHLD, SIG_DFL);
    sigprocmask(SIG_BLOCK, &watched, original);
    return signalfd(-1, &watched, SFD_CLOEXEC);
}

static _Noreturn void become_program(char **arguments, const sigset_t *mask, int failures) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    sigprocmask(SIG_SETMASK, mask, NULL);
    execvp(arguments[0], arguments);
    const int error = errno;
    _exit(write(failures, &error, sizeof error) < 0);
}

/* Returns 0 or an errno. A pipe that closes with nothing in it means that exec has succeeded. */
static int spawn(Child *child, char **arguments) {
    sigset_t original;
    int failures[2];
    child->signals = watch_signals(&original);
    if (child->signals < 0 || pipe2(failures, O_CLOEXEC) != 0) {
        return errno;
    }
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    child->pid = fork();
    if (child->pid == 0) {
        become_program(arguments, &original, failures[1]);
    }
    int error = child->pid < 0 ? errno : 0;
    close(failures[1]);
    if (read(failures[0], &error, sizeof error) > 0) {
        waitpid(child->pid, NULL, 0);
    }
    close(failures[0]);
    return error;
}

bool child_start(Child *child, char **arguments, Problem *problem) {
    const int error = spawn(child, arguments);
    return error == 0 || FAIL(problem, "spangl cannot run %s: %s", arguments[0], strerror(error));
}

/* A terminal sends its signals to the program too, but a hangup to the session's leader alone. */
static bool is_for_us_alone(const struct signalfd_siginfo *received) {
    return received->ssi_code != SI_KERNEL || received->ssi_signo == SIGALRM ||
           (received->ssi_signo == SIGHUP && getsid(0) == getpid());
}

bool child_has_ended(Child *child) {
    struct signalfd_siginfo received;
    if (read(child->signals, &received, sizeof received) == sizeof received &&
        received.ssi_signo != SIGCHLD && is_for_us_alone(&received)) {
        kill(child->pid, (int)received.ssi_signo);
    }
    for (pid_t ended; (ended = waitpid(-1, &child->wait_status, WNOHANG)) > 0;) {
        if (ended == child->pid) {
            return true;
        }
    }
    return false;
}

int child_exit_status(const Child *child) {
    const int status = child->wait_status;
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

void child_share_fate(const Child *child) {
    if (WIFSIGNALED(child->wait_status)) {
        const int number = WTERMSIG(child->wait_status);
        sigset_t one;
        sigemptyset(&one);
        sigaddset(&one, number);
        prctl(PR_SET_DUMPABLE, 0); /* the program's core is the one that matters */
        signal(number, SIG_DFL);
        sigprocmask(SIG_UNBLOCK, &one, NULL);
        raise(number);
    }
}
