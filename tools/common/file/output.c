#include "tools/common/file/output.h"

#include <errno.h>
#include <fcntl.h>
#include <stdatomic.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "tools/common/file/path.h"

enum { MAX_LINKS = 40 }; /* in one path, as in Linux */

static bool cannot_write(const char *path, int error, Problem *problem) {
    return FAIL(problem, "%s: cannot write: %s", path, strerror(error));
}

bool make_folders(const char *path, Problem *problem) {
    Path partial;
    if (!path_format(&partial, problem, "%s/", path)) {
        return false;
    }
    if (path_is_folder(path)) {
        return true;
    }
    for (char *slash = strchr(partial.text + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        const int error = mkdir(partial.text, 0777) == 0 ? 0 : errno;
        if (error && !path_is_folder(partial.text)) {
            return FAIL(problem, "%s: cannot create the folder: %s", partial.text, strerror(error));
        }
        *slash = '/';
    }
    return true;
}

static int open_beside(OutputFile *file, const char *folder) {
    snprintf(file->temporary, sizeof file->temporary, "%s/.spangl-%d.tmp", folder, gettid());
    file->route = OUTPUT_UNNAMED;
    if (access("/proc/self/fd", F_OK) == 0) { /* through which it will get its name */
        const int unnamed = open(folder, O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666);
        if (unnamed >= 0) {
            return unnamed;
        }
    }
    static atomic_uint serial;
    snprintf(file->temporary, sizeof file->temporary, "%s/.spangl-%d-%u.tmp", folder, getpid(),
             serial++);
    file->route = OUTPUT_TEMPORARY;
    unlink(file->temporary);
    return open(file->temporary, O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, 0666);
}

/* Unlike realpath(), this also finds where a link leads when nothing is there yet. */
static bool follow_links(const char *path, Path *end, Problem *problem) {
    bool fine = path_format(end, problem, "%s", path);
    for (int links = 0; fine && links < MAX_LINKS; links++) {
        Path target = {0};
        if (readlink(end->text, target.text, sizeof target.text - 1) < 0) {
            return true;
        }
        fine = path_join(end, path_folder(end->text).text, target.text, "", problem);
    }
    return fine && cannot_write(path, ELOOP, problem);
}

/* The standard stream that goes to this file, as in `--junit /dev/stdout >log`, or NULL. */
static FILE *standard_stream_to(const char *path) {
    if (paths_are_one_file(path, "/dev/stdout")) {
        return stdout;
    }
    return paths_are_one_file(path, "/dev/stderr") ? stderr : NULL;
}

bool output_check(const char *path, const FileKind *kind, Problem *problem) {
    return standard_stream_to(path) || may_replace(path, kind, problem);
}

bool output_remove(const char *path, const FileKind *kind, Problem *problem) {
    if (!output_check(path, kind, problem)) {
        return false;
    }
    if (standard_stream_to(path) || !file_is_of_kind(path, kind)) {
        return true;
    }
    Path file;
    return follow_links(path, &file, problem) &&
           (unlink(file.text) == 0 || errno == ENOENT ||
            FAIL(problem, "%s: cannot remove the old file: %s", path, strerror(errno)));
}

static int open_directly(OutputFile *file, const char *path, FILE *standard) {
    snprintf(file->path, sizeof file->path, "%s", path);
    file->route = OUTPUT_DIRECT;
    if (!standard) {
        return open(path, O_WRONLY | O_CLOEXEC);
    }
    fflush(standard);
    return fcntl(fileno(standard), F_DUPFD_CLOEXEC, 0);
}

bool output_open(OutputFile *file, const char *path, const FileKind *kind, Problem *problem) {
    if (!output_check(path, kind, problem)) {
        return false;
    }
    struct stat old;
    const bool exists = stat(path, &old) == 0;
    FILE *standard = standard_stream_to(path);
    int descriptor;
    if (standard || (exists && !S_ISREG(old.st_mode))) {
        descriptor = open_directly(file, path, standard);
    } else {
        Path end;
        if (!follow_links(path, &end, problem) ||
            !make_folders(path_folder(end.text).text, problem)) {
            return false;
        }
        memcpy(file->path, end.text, sizeof file->path);
        descriptor = open_beside(file, path_folder(end.text).text);
    }
    if (descriptor < 0) {
        return cannot_write(path, errno, problem);
    }
    if (exists && file->route != OUTPUT_DIRECT) {
        fchmod(descriptor, old.st_mode & ACCESSPERMS);
    }
    file->stream = fdopen(descriptor, "wb");
    if (!file->stream) {
        close(descriptor);
        output_abandon(file);
        return fail_out_of_memory(problem);
    }
    return true;
}

/* link() replaces nothing, so the file gets a temporary name first. */
static bool name_temporarily(OutputFile *file) {
    char self[32];
    snprintf(self, sizeof self, "/proc/self/fd/%d", fileno(file->stream));
    file->route = OUTPUT_TEMPORARY;
    unlink(file->temporary);
    return linkat(AT_FDCWD, self, AT_FDCWD, file->temporary, AT_SYMLINK_FOLLOW) == 0;
}

static bool close_stream(OutputFile *file) {
    FILE *stream = file->stream;
    file->stream = NULL;
    return fclose(stream) == 0;
}

bool output_commit(OutputFile *file, Problem *problem) {
    const bool written = fflush(file->stream) == 0 && !ferror(file->stream) &&
                         (file->route != OUTPUT_UNNAMED || name_temporarily(file)) &&
                         close_stream(file) &&
                         (file->route == OUTPUT_DIRECT || rename(file->temporary, file->path) == 0);
    if (!written) {
        const int error = errno;
        output_abandon(file);
        return cannot_write(file->path, error, problem);
    }
    return true;
}

void output_abandon(OutputFile *file) {
    if (file->stream) {
        close_stream(file);
    }
    if (file->route == OUTPUT_TEMPORARY) {
        unlink(file->temporary);
    }
}
