/* Catches what a driver prints under SPANGL_DEBUG. */
#ifndef TESTS_WINSYS_REFUSALS_H
#define TESTS_WINSYS_REFUSALS_H

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "tests/support/check.h"

typedef struct Listening {
    FILE *file;
    int standard_error;
} Listening;

static inline Listening start_listening(void) {
    const Listening listening = {tmpfile(), dup(STDERR_FILENO)};
    assert_non_null(listening.file);
    dup2(fileno(listening.file), STDERR_FILENO);
    setenv("SPANGL_DEBUG", "1", 1);
    return listening;
}

static inline void assert_heard(Listening listening, const char *call, const char *cause) {
    char text[1024] = "";
    unsetenv("SPANGL_DEBUG");
    dup2(listening.standard_error, STDERR_FILENO);
    close(listening.standard_error);
    const ssize_t length = pread(fileno(listening.file), text, sizeof text - 1, 0);
    fclose(listening.file);
    assert_true(length > 0);
    assert_contains(text, call);
    assert_contains(text, cause);
}

/* Calls the function, which must name itself and the cause. */
#define assert_tells(cause, function, ...)                                                         \
    do {                                                                                           \
        const Listening listening = start_listening();                                             \
        function(__VA_ARGS__);                                                                     \
        assert_heard(listening, #function, cause);                                                 \
    } while (0)

#endif
