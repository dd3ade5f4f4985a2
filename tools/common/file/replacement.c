#include "tools/common/file/replacement.h"

#include <errno.h>
#include <pthread.h>
#include <search.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "tools/common/file/path.h"

typedef struct Identity {
    unsigned long long device, inode;
} Identity;

static void *inputs; /* a tsearch() tree of Identity */
static pthread_mutex_t inputs_lock = PTHREAD_MUTEX_INITIALIZER;

static int compare_identities(const void *a, const void *b) {
    return memcmp(a, b, sizeof(Identity));
}

bool protect_input(const char *path, Problem *problem) {
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode)) {
        return true;
    }
    Identity *identity = malloc(sizeof *identity);
    if (!identity) {
        return fail_out_of_memory(problem);
    }
    *identity = (Identity){status.st_dev, status.st_ino};
    pthread_mutex_lock(&inputs_lock);
    Identity **kept = tsearch(identity, &inputs, compare_identities);
    if (!kept || *kept != identity) {
        free(identity);
    }
    pthread_mutex_unlock(&inputs_lock);
    return kept || fail_out_of_memory(problem);
}

static bool is_input(const struct stat *status) {
    pthread_mutex_lock(&inputs_lock);
    const bool found =
        tfind(&(Identity){status->st_dev, status->st_ino}, &inputs, compare_identities);
    pthread_mutex_unlock(&inputs_lock);
    return found;
}

bool old_file_has(const OldFile *old, const char *text) {
    return memmem(old->head, old->size, text, strlen(text));
}

bool file_is_of_kind(const char *path, const FileKind *kind) {
    FILE *stream = path_is_regular(path) ? fopen(path, "rbe") : NULL;
    if (!stream) {
        return false;
    }
    OldFile old = {.path = path};
    old.size = fread(old.head, 1, sizeof old.head - 1, stream);
    fclose(stream);
    return kind->mark ? old_file_has(&old, kind->mark) : kind->recognises && kind->recognises(&old);
}

bool may_replace(const char *path, const FileKind *kind, Problem *problem) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return true;
    }
    if (is_input(&status)) {
        return FAIL(problem, "%s: this would replace an input; choose another output", path);
    }
    if (S_ISDIR(status.st_mode) || access(path, W_OK) != 0) { /* rename() would not ask */
        return FAIL(problem, "%s: cannot write: %s", path,
                    strerror(S_ISDIR(status.st_mode) ? EISDIR : errno));
    }
    return !S_ISREG(status.st_mode) || status.st_size == 0 || file_is_of_kind(path, kind) ||
           FAIL(problem,
                "%s: this would replace a file that is not %s; remove it, or choose another output",
                path, kind->name);
}
