/* The `spangl` command: finds the subcommand and runs it. */
#include <stdio.h>
#include <string.h>

#include "tools/cli/commands.h"
#include "tools/conform/commands/commands.h"
#include "tools/golden/commands/commands.h"
#include "tools/viewer/command.h"

/* clang-format off */
static const Command *const commands[] = {
    &render_command,
    &view_command,
    &diff_command,
    &run_command,
    &capture_command,
    &conform_command,
    &export_command,
    &check_command,
    &shrink_command,
    &probe_command,
    &explain_command,
    &info_command,
    NULL,
};
/* clang-format on */

static void print_overview(FILE *stream) {
    fprintf(stream, "Usage: spangl COMMAND [OPTION]... [OPERAND]...\n"
                    "Fixed-function OpenGL on the CPU, with the same bytes on every machine.\n\n"
                    "Commands:\n");
    for (const Command *const *command = commands; *command; command++) {
        fprintf(stream, "  %-9s%s\n", (*command)->name, (*command)->summary);
    }
    fprintf(stream, "\nEach has --help. The exit status is 0 when all is fine, 1 when pixels\n"
                    "differ or are wrong, and 2 when the command could not run.\n\n"
                    "Example:\n  spangl render --demos -o pictures\n");
}

static int run(int argc, char **argv) {
    if (argc < 2) {
        print_overview(stderr);
        return STATUS_COULD_NOT_RUN;
    }
    if (argc == 3 && strcmp(argv[1], "help") == 0) {
        argv[1] = argv[2];
        argv[2] = "--help";
    }
    const char *word = argv[1];
    if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0 || strcmp(word, "help") == 0) {
        print_overview(stdout);
        return STATUS_FINE;
    }
    if (strcmp(word, "--version") == 0) {
        printf("spangl %s\n", SPANGL_VERSION);
        return STATUS_FINE;
    }
    for (const Command *const *command = commands; *command; command++) {
        if (strcmp(word, (*command)->name) == 0) {
            return command_main(*command, argc - 1, argv + 1);
        }
    }
    fprintf(stderr, "spangl: there is no command '%s'. Try 'spangl --help'.\n", word);
    return STATUS_COULD_NOT_RUN;
}

int main(int argc, char **argv) {
    const int status = run(argc, argv);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        perror("standard output");
        return STATUS_COULD_NOT_RUN;
    }
    return status;
}
