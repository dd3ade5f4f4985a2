#include "tools/run/recorder.h"

#include <errno.h>
#include <inttypes.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <unistd.h>

#include "gl_subset/winsys/frame_protocol.h"
#include "tools/file/path.h"
#include "tools/file/png_file.h"

typedef struct Recorder {
    Recording *recording;
    Problem *problem;
    bool failed;
    struct sockaddr_un address; /* in a folder that only this user can enter */
    int listener, signals;
    pid_t program;
} Recorder;

static bool fail_system(Problem *problem, const char *what) {
    return FAIL(problem, "%s: %s", what, strerror(errno));
}

static bool listen_for_frames(Recorder *self) {
    static const char leaf[] = "/spangl-XXXXXX/frames";
    char *path = self->address.sun_path;
    const char *parent = getenv("TMPDIR");
    if (!parent || *parent != '/' || strlen(parent) + sizeof leaf > sizeof self->address.sun_path) {
        parent = P_tmpdir;
    }
    snprintf(path, sizeof self->address.sun_path, "%s%s", parent, leaf);
    char *slash = strrchr(path, '/');
    *slash = '\0';
    const bool has_folder = mkdtemp(path);
    *slash = '/';
    self->listener = has_folder ? socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0) : -1;
    if (self->listener < 0 ||
        bind(self->listener, (struct sockaddr *)&self->address, sizeof self->address) != 0 ||
        listen(self->listener, SOMAXCONN) != 0 || setenv(FRAME_SOCKET_VARIABLE, path, 1) != 0) {
        return fail_system(self->problem, path);
    }
    return true;
}

/* The signals stay blocked, since this process has nothing left to do after the program. */
static bool start_program(Recorder *self, char **arguments) {
    sigset_t watched, original;
    sigemptyset(&watched);
    static const int numbers[] = {SIGCHLD, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2};
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        sigaddset(&watched, numbers[i]);
    }
    signal(SIGCHLD, SIG_DFL);
    sigprocmask(SIG_BLOCK, &watched, &original);
    self->signals = signalfd(-1, &watched, SFD_CLOEXEC);
    if (self->signals < 0) {
        return fail_system(self->problem, "signalfd");
    }
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &original);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK);
    errno = posix_spawnp(&self->program, arguments[0], NULL, &attributes, arguments, environ);
    posix_spawnattr_destroy(&attributes);
    return errno == 0 ||
           FAIL(self->problem, "spangl cannot run %s: %s", arguments[0], strerror(errno));
}

static bool save_frame(Recorder *self, FILE *channel, FrameHeader header) {
    const Recording *recording = self->recording;
    Picture picture;
    Path path;
    if (!path_format(&path, self->problem, "%s/frame-%06" PRId64 ".png", recording->folder,
                     recording->frames_seen) ||
        !picture_create(&picture, header.width, header.height, self->problem)) {
        return false;
    }
    bool saved = fread(picture.pixels, picture_bytes(&picture), 1, channel) == 1 ||
                 FAIL(self->problem, "%s: the program ended while it sent the frame", path.text);
    picture_flip(&picture);
    saved = saved && png_save(path.text, &picture, PNG_FAST, self->problem);
    picture_free(&picture);
    return saved;
}

static void serve_frame(Recorder *self, FILE *channel) {
    Recording *recording = self->recording;
    FrameHeader header;
    if (fread(&header, sizeof header, 1, channel) != 1) {
        return;
    }
    const int64_t frame = ++recording->frames_seen;
    const bool wanted = !self->failed && frame_list_has(&recording->frames, frame);
    const bool is_last = self->failed || (recording->stop && frame >= recording->frames.last);
    const uint8_t order = (uint8_t)((wanted ? FRAME_SEND : 0) | (is_last ? FRAME_EXIT : 0));
    send(fileno(channel), &order, sizeof order, MSG_NOSIGNAL);
    if (wanted && !save_frame(self, channel, header)) {
        self->failed = true;
    }
}

static void accept_frame(Recorder *self) {
    const int descriptor = accept4(self->listener, NULL, NULL, SOCK_CLOEXEC);
    FILE *channel = descriptor < 0 ? NULL : fdopen(descriptor, "r");
    if (channel) {
        serve_frame(self, channel);
        fclose(channel);
    } else if (descriptor >= 0) {
        close(descriptor);
    }
}

/* Returns whether the program has ended. A terminal's signals reach it without our help. */
static bool accept_signal(const Recorder *self) {
    struct signalfd_siginfo received;
    if (read(self->signals, &received, sizeof received) == sizeof received &&
        received.ssi_signo != SIGCHLD && received.ssi_code != SI_KERNEL) {
        kill(self->program, (int)received.ssi_signo);
    }
    int status;
    if (waitpid(self->program, &status, WNOHANG) != self->program) {
        return false;
    }
    self->recording->status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    return true;
}

static void serve_until_exit(Recorder *self) {
    for (bool ended = false; !ended;) {
        struct pollfd sources[] = {{self->listener, POLLIN, 0}, {self->signals, POLLIN, 0}};
        poll(sources, 2, -1);
        if (sources[0].revents) {
            accept_frame(self);
        }
        ended = sources[1].revents && accept_signal(self);
    }
}

bool record_program(char **arguments, Recording *recording, Problem *problem) {
    Recorder self = {recording, problem, .address.sun_family = AF_UNIX, .signals = -1};
    const bool started = listen_for_frames(&self) && start_program(&self, arguments);
    if (started) {
        serve_until_exit(&self);
    }
    close(self.signals);
    close(self.listener);
    unlink(self.address.sun_path);
    rmdir(path_folder(self.address.sun_path).text);
    return started && !self.failed;
}
