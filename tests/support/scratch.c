#include "tests/support/scratch.h"

#include <ftw.h>
#include <stdlib.h>
#include <unistd.h>

#include "tests/support/check.h"
#include "tools/common/file/output.h"

static Path folder;
static pid_t owner;

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

static void remove_folder(void) {
    if (getpid() == owner) {
        nftw(folder.text, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    }
}

const char *scratch_folder(void) {
    if (!owner) {
        const char *parent = getenv("TMPDIR");
        snprintf(folder.text, sizeof folder.text, "%s/spangl-test-XXXXXX",
                 parent ? parent : "/tmp");
        assert_non_null(mkdtemp(folder.text));
        owner = getpid();
        atexit(remove_folder);
    }
    return folder.text;
}

Path scratch_path(const char *name) {
    Path path;
    Problem problem;
    assert_true(path_format(&path, &problem, "%s/%s", scratch_folder(), name));
    return path;
}

Path scratch_write(const char *name, const char *text) {
    const Path path = scratch_path(name);
    Problem problem;
    assert_true(make_folders(path_folder(path.text).text, &problem));
    FILE *stream = fopen(path.text, "we");
    assert_non_null(stream);
    fputs(text, stream);
    assert_int_equal(fclose(stream), 0);
    return path;
}

bool scratch_exists(const char *name) {
    return access(scratch_path(name).text, F_OK) == 0;
}
