#include "tests/support/command.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>

#include "tests/support/check.h"
#include "tests/support/scratch.h"

CommandResult run_shell(const char *format, ...) {
    char line[8192];
    va_list arguments;
    va_start(arguments, format);
    assert_in_range(vsnprintf(line, sizeof line, format, arguments), 0, sizeof line - 1);
    va_end(arguments);
    setenv("TEST_LINE", line, 1);
    setenv("TEST_FOLDER", scratch_folder(), 1);
    FILE *pipe = popen("export TOP=\"$PWD\" SPANGL_BUILD=\"${SPANGL_BUILD:-$PWD/build}\"; "
                       "PATH=\"$SPANGL_BUILD:$PATH\"; exec 2>&1 </dev/null; "
                       "cd \"$TEST_FOLDER\" && eval \"$TEST_LINE\"",
                       "r");
    assert_non_null(pipe);
    CommandResult result = {0};
    result.output[fread(result.output, 1, sizeof result.output - 1, pipe)] = '\0';
    while (fgetc(pipe) != EOF) {
    }
    const int status = pclose(pipe);
    result.status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    return result;
}

void assert_status(const CommandResult *result, int status) {
    if (result->status != status) {
        fail_msg("the exit status is %d, not %d:\n%s", result->status, status, result->output);
    }
}

void expect_output(int status, const char *line, const char *const *texts) {
    const CommandResult result = run_shell("%s", line);
    assert_status(&result, status);
    for (; *texts; texts++) {
        assert_contains(result.output, *texts);
    }
}
