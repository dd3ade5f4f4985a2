#include "tools/common/file/input.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "base/growable.h"

static bool too_large(size_t limit_mib, Problem *problem) {
    return FAIL(problem, "the file is larger than the limit of %zu MiB", limit_mib);
}

static bool starts_with(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

bool check_not_a_pointer(const char *start, Problem *problem) {
    return !starts_with(start, "version https://git-lfs") ||
           FAIL(problem, "this is a Git LFS pointer, not the file itself; run 'git lfs pull'");
}

static bool read_stream(FILE *stream, size_t limit_mib, char **bytes, size_t *size,
                        Problem *problem) {
    const size_t limit = limit_mib << 20;
    struct stat status;
    const size_t expected = fstat(fileno(stream), &status) == 0 ? (size_t)status.st_size : 0;
    if (expected > limit) {
        return too_large(limit_mib, problem);
    }
    size_t capacity = 0;
    for (*size = 0; *size <= limit;) {
        char *larger = grow(*bytes, &capacity, (*size > expected ? *size : expected) + 2, 1);
        if (!larger) {
            return fail_out_of_memory(problem);
        }
        *bytes = larger;
        const size_t end = capacity - 1 < limit + 1 ? capacity - 1 : limit + 1;
        *size += fread(larger + *size, 1, end - *size, stream);
        larger[*size] = '\0';
        if (*size < end) {
            return !ferror(stream) || FAIL(problem, "%s", strerror(errno));
        }
    }
    return too_large(limit_mib, problem);
}

char *read_whole_file(const char *path, size_t limit_mib, size_t *size, Problem *problem) {
    FILE *stream = fopen(path, "rbe");
    if (!stream) {
        problem_set(problem, "%s: %s", path, strerror(errno));
        return NULL;
    }
    char *bytes = NULL;
    if (!read_stream(stream, limit_mib, &bytes, size, problem) ||
        !check_not_a_pointer(bytes, problem)) {
        problem_locate(problem, "%s", path);
        free(bytes);
        bytes = NULL;
    }
    fclose(stream);
    return bytes;
}

char *read_text_file(const char *path, size_t limit_mib, Problem *problem) {
    static const char byte_order_mark[] = "\xef\xbb\xbf";
    size_t size;
    char *text = read_whole_file(path, limit_mib, &size, problem);
    if (!text) {
        return NULL;
    }
    if (strlen(text) != size) {
        problem_set(problem, "%s: not UTF-8 text; is it UTF-16?", path);
        free(text);
        return NULL;
    }
    const char *from = starts_with(text, byte_order_mark) ? text + strlen(byte_order_mark) : text;
    char *to = text;
    for (; *from; from++) {
        if (!starts_with(from, "\r\n")) {
            *to++ = (char)(*from == '\r' ? '\n' : *from);
        }
    }
    *to = '\0';
    return text;
}

static bool streams_are_identical(FILE *a, FILE *b) {
    char blocks[2][1 << 16];
    for (size_t count; (count = fread(blocks[0], 1, sizeof *blocks, a)) > 0;) {
        if (fread(blocks[1], 1, count, b) != count || memcmp(blocks[0], blocks[1], count) != 0) {
            return false;
        }
    }
    return !ferror(a);
}

bool files_are_identical(const char *a, const char *b) {
    struct stat first, second;
    if (stat(a, &first) != 0 || stat(b, &second) != 0 || !S_ISREG(first.st_mode) ||
        !S_ISREG(second.st_mode) || first.st_size != second.st_size) {
        return false;
    }
    FILE *streams[2] = {fopen(a, "rbe"), fopen(b, "rbe")};
    const bool same = streams[0] && streams[1] && streams_are_identical(streams[0], streams[1]);
    for (int i = 0; i < 2; i++) {
        if (streams[i]) {
            fclose(streams[i]);
        }
    }
    return same;
}
