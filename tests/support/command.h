/* Runs programs as a user would. */
#ifndef TESTS_SUPPORT_COMMAND_H
#define TESTS_SUPPORT_COMMAND_H

typedef struct CommandResult {
    int status;         /* 128 and more for a signal */
    char output[32768]; /* the start of stdout and stderr together */
} CommandResult;

/* Runs a line of sh in the scratch folder. `spangl` is the command that was built, $SPANGL_BUILD
 * is its folder, and $TOP is the top of the source tree. */
__attribute__((format(printf, 1, 2))) CommandResult run_shell(const char *format, ...);

/* Fails the test, showing the output, when the status is another. */
void assert_status(const CommandResult *result, int status);

/* Runs a line of sh, which must have this status and print each of the texts. */
#define EXPECT(status, line, ...)                                                                  \
    expect_output(status, line, (const char *const[]){__VA_ARGS__, NULL})
void expect_output(int status, const char *line, const char *const *texts);

#endif
