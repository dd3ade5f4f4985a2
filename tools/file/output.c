#include "tools/file/output.h"

#include <errno.h>
#include <fcntl.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "tools/file/path.h"

static bool cannot_write(const char *path, int error, Problem *problem) {
    return FAIL(problem, "%s: cannot write: %s", path, strerror(error));
}

bool output_spares(const char *output, const char *input, Problem *problem) {
    struct stat written, read;
    return stat(output, &written) != 0 || stat(input, &read) != 0 ||
           written.st_dev != read.st_dev || written.st_ino != read.st_ino ||
           FAIL(problem, "%s: this would replace an input; choose another output with -o", output);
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
    file->kind = OUTPUT_UNNAMED;
    if (access("/proc/self/fd", F_OK) == 0) { /* through which it will get its name */
        const int unnamed = open(folder, O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666);
        if (unnamed >= 0) {
            return unnamed;
        }
    }
    static atomic_uint serial;
    snprintf(file->temporary, sizeof file->temporary, "%s/.spangl-%d-%u.tmp", folder, getpid(),
             serial++);
    file->kind = OUTPUT_TEMPORARY;
    unlink(file->temporary);
    return open(file->temporary, O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, 0666);
}

bool output_open(OutputFile *file, const char *path, Problem *problem) {
    Path folder;
    struct stat old;
    const bool exists = stat(path, &old) == 0;
    if (!path_format(&folder, problem, "%s", path)) {
        return false;
    }
    if (exists && access(path, W_OK) != 0) { /* rename() would not ask */
        return cannot_write(path, errno, problem);
    }
    if (!exists || !S_ISREG(old.st_mode) || !realpath(path, file->path)) {
        memcpy(file->path, folder.text, sizeof file->path);
    }
    int descriptor;
    if (exists && !S_ISREG(old.st_mode)) {
        file->kind = OUTPUT_DEVICE;
        descriptor = open(path, O_WRONLY | O_CLOEXEC);
    } else {
        folder = path_folder(file->path);
        if (!make_folders(folder.text, problem)) {
            return false;
        }
        descriptor = open_beside(file, folder.text);
    }
    if (descriptor < 0) {
        return cannot_write(path, errno, problem);
    }
    if (exists && file->kind != OUTPUT_DEVICE) {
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
    file->kind = OUTPUT_TEMPORARY;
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
                         (file->kind != OUTPUT_UNNAMED || name_temporarily(file)) &&
                         close_stream(file) &&
                         (file->kind == OUTPUT_DEVICE || rename(file->temporary, file->path) == 0);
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
    if (file->kind == OUTPUT_TEMPORARY) {
        unlink(file->temporary);
    }
}
