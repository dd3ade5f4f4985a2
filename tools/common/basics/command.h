/* A subcommand of `spangl`: its help, its options and the function that runs it. */
#ifndef TOOLS_COMMON_BASICS_COMMAND_H
#define TOOLS_COMMON_BASICS_COMMAND_H

#include <stdint.h>

#include "tools/common/basics/problem.h"

typedef enum {
    STATUS_FINE = 0,
    STATUS_DIFFERENT = 1, /* pixels differ or are wrong */
    STATUS_COULD_NOT_RUN = 2,
} Status;

enum { COMMAND_MAX_OPTIONS = 32, ANY_NUMBER = INT_MAX };

typedef struct Option {
    const char *name;  /* without the dashes */
    const char *value; /* what the help calls its value, or NULL when it takes none */
    const char *help;
    char letter; /* its short form, or 0 */
} Option;

typedef struct Command Command;

typedef struct Invocation {
    const Command *command;
    /* In the order of Command.options: NULL when not given, and "" for one without a value. */
    const char *values[COMMAND_MAX_OPTIONS];
    char **operands; /* ends with NULL */
    int operand_count;
    char **words; /* all of the command line, from the command's name */
} Invocation;

struct Command {
    const char *name;
    const char *operands;    /* for the usage line: "SCENE X Y" */
    const char *summary;     /* one line */
    const char *description; /* lines that end in \n, or NULL */
    const char *example;     /* a command line */
    Option options[COMMAND_MAX_OPTIONS];
    int min_operands, max_operands;
    bool runs_a_program; /* options end at the first operand */
    int (*run)(const Invocation *invocation);
};

/* Parses what follows `spangl`, so argv[0] is the command's name. Answers --help, refuses a wrong
 * command line, and otherwise runs the command. Returns the exit status. */
int command_main(const Command *command, int argc, char **argv);

/* Prints the problem on stderr and returns STATUS_COULD_NOT_RUN. */
int command_could_not_run(const Problem *problem);

/* parse_integer() for an option. When it was not given, `value` keeps its default. */
bool option_integer(const Invocation *invocation, int option, int64_t low, int64_t high,
                    int64_t *value, Problem *problem);

#endif
