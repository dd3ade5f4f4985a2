#include "tools/common/file/path.h"

#include <errno.h>
#include <fts.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

bool path_format(Path *path, Problem *problem, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(path->text, sizeof path->text, format, arguments);
    va_end(arguments);
    return length < PATH_MAX || FAIL(problem, "%.60s...: the path is too long", path->text);
}

bool path_join(Path *path, const char *folder, const char *name, const char *extension,
               Problem *problem) {
    const size_t length = *name == '/' || strcmp(folder, ".") == 0 ? 0 : strlen(folder);
    const bool needs_slash = length > 0 && folder[length - 1] != '/';
    return path_format(path, problem, "%s%s%s%s", length ? folder : "", needs_slash ? "/" : "",
                       name, extension);
}

Path path_folder(const char *path) {
    Path folder = {"."};
    const char *slash = strrchr(path, '/');
    if (slash) {
        snprintf(folder.text, PATH_MAX, "%.*s", slash == path ? 1 : (int)(slash - path), path);
    }
    return folder;
}

Path path_stem(const char *path) {
    const char *name = basename(path);
    const char *dot = strrchr(name, '.');
    Path stem;
    snprintf(stem.text, PATH_MAX, "%.*s", dot && dot > name ? (int)(dot - name) : PATH_MAX - 1,
             name);
    return stem;
}

bool path_of_own_folder(Path *folder, Problem *problem) {
    Path program;
    if (!realpath("/proc/self/exe", program.text)) {
        return FAIL(problem, "cannot find the command's own folder: /proc/self/exe: %s",
                    strerror(errno));
    }
    *folder = path_folder(program.text);
    return true;
}

bool path_is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool path_is_regular(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

bool paths_are_one_file(const char *a, const char *b) {
    struct stat first, second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

bool path_has_extension(const char *path, const char *extension) {
    const char *dot = strrchr(path, '.');
    return dot && strcasecmp(dot, extension) == 0;
}

static bool visit(FTS *walk, FTSENT *entry, StringList *list, const char *folder,
                  const char *extension, Problem *problem) {
    if (entry->fts_level > FTS_ROOTLEVEL && entry->fts_name[0] == '.') {
        fts_set(walk, entry, FTS_SKIP);
        return true;
    }
    if (entry->fts_info == FTS_DNR || entry->fts_info == FTS_ERR || entry->fts_info == FTS_NS) {
        return FAIL(problem, "%s: %s", entry->fts_path, strerror(entry->fts_errno));
    }
    const bool is_file = entry->fts_info == FTS_F || entry->fts_info == FTS_SLNONE;
    if (!is_file || !path_has_extension(entry->fts_name, extension)) {
        return true;
    }
    const char *below = entry->fts_path + strlen(folder);
    return string_list_add(list, below + strspn(below, "/"), problem);
}

bool path_find_files(const char *folder, const char *extension, StringList *list,
                     Problem *problem) {
    FTS *walk = fts_open((char *[]){(char *)folder, NULL}, FTS_LOGICAL | FTS_NOCHDIR, NULL);
    if (!walk) {
        return FAIL(problem, "%s: %s", folder, strerror(errno));
    }
    bool fine = true;
    for (FTSENT *entry; fine && (entry = fts_read(walk));) {
        fine = visit(walk, entry, list, folder, extension, problem);
    }
    fts_close(walk);
    string_list_sort(list);
    return fine;
}
