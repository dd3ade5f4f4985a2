#include "tools/common/basics/command.h"

#include <getopt.h>
#include <stdio.h>
#include <string.h>

#include "tools/common/basics/integer.h"

enum { FIRST_LONG_CODE = 256, HELP_COLUMN = 26 };

static const Option help_option = {"help", NULL, "print this help", 'h'};

static int option_count(const Command *command) {
    int count = 0;
    while (count < COMMAND_MAX_OPTIONS && command->options[count].name) {
        count++;
    }
    return count;
}

/* The command's own options are followed by --help. */
static const Option *option_at(const Command *command, int index) {
    return index < option_count(command) ? &command->options[index] : &help_option;
}

static int option_code(const Command *command, int index) {
    const char letter = option_at(command, index)->letter;
    return letter ? letter : FIRST_LONG_CODE + index;
}

static void print_usage(const Command *command, FILE *stream) {
    fprintf(stream, "Usage: spangl %s%s%s%s\n", command->name,
            option_count(command) ? " [OPTION]..." : "", command->operands ? " " : "",
            command->operands ? command->operands : "");
}

static void print_option(const Option *option) {
    int width = option->letter ? printf("  -%c, ", option->letter) : printf("      ");
    width += printf("--%s %s", option->name, option->value ? option->value : "");
    printf("%*s%s\n", width < HELP_COLUMN ? HELP_COLUMN - width : 1, "", option->help);
}

static void print_help(const Command *command) {
    print_usage(command, stdout);
    printf("%s\n\n", command->summary);
    if (command->description) {
        printf("%s\n", command->description);
    }
    printf("Options:\n");
    for (int i = 0; i <= option_count(command); i++) {
        print_option(option_at(command, i));
    }
    printf("\nExample:\n  %s\n", command->example);
}

static int refuse_command_line(const Command *command) {
    print_usage(command, stderr);
    fprintf(stderr, "Try 'spangl %s --help'.\n", command->name);
    return STATUS_COULD_NOT_RUN;
}

typedef struct GetoptTables {
    struct option names[COMMAND_MAX_OPTIONS + 2];
    char letters[2 * COMMAND_MAX_OPTIONS + 3];
} GetoptTables;

static GetoptTables getopt_tables(const Command *command) {
    GetoptTables tables = {0};
    char *letters = tables.letters;
    if (command->runs_a_program) {
        *letters++ = '+';
    }
    for (int i = 0; i <= option_count(command); i++) {
        const Option *option = option_at(command, i);
        const int value = option->value ? required_argument : no_argument;
        tables.names[i] = (struct option){option->name, value, NULL, option_code(command, i)};
        if (option->letter) {
            letters += sprintf(letters, "%c%s", option->letter, option->value ? ":" : "");
        }
    }
    return tables;
}

static bool takes_a_path(const Option *option) {
    const char *value = option->value ? option->value : "";
    return strcmp(value, "DIR") == 0 || strcmp(value, "FILE") == 0 || strcmp(value, "PATH") == 0;
}

static int check_and_run(const Invocation *invocation) {
    const Command *command = invocation->command;
    /* An unset variable in a script must not send "$DIR/index.html" to the root folder. */
    for (int i = 0; i < option_count(command); i++) {
        if (takes_a_path(&command->options[i]) && invocation->values[i] &&
            !*invocation->values[i]) {
            fprintf(stderr, "%s: --%s is empty\n", command->name, command->options[i].name);
            return refuse_command_line(command);
        }
    }
    const bool too_few = invocation->operand_count < command->min_operands;
    if (too_few || invocation->operand_count > command->max_operands) {
        fprintf(stderr, "%s: too %s operands\n", command->name, too_few ? "few" : "many");
        return refuse_command_line(command);
    }
    return command->run(invocation);
}

/* The last value of an option wins, but a second list would silently drop the first one's items. */
static bool take_value(Invocation *invocation, int index, const char *value) {
    const Option *option = &invocation->command->options[index];
    if (invocation->values[index] && option->value && strcmp(option->value, "LIST") == 0) {
        fprintf(stderr, "%s: give --%s once, with commas between its items\n",
                invocation->command->name, option->name);
        return false;
    }
    invocation->values[index] = value ? value : "";
    return true;
}

int command_main(const Command *command, int argc, char **argv) {
    const GetoptTables tables = getopt_tables(command);
    Invocation invocation = {.command = command, .words = argv};
    optind = 0;
    for (int code; (code = getopt_long(argc, argv, tables.letters, tables.names, NULL)) != -1;) {
        if (code == '?') {
            return refuse_command_line(command);
        }
        if (code == help_option.letter) {
            print_help(command);
            return STATUS_FINE;
        }
        for (int i = 0; i < option_count(command); i++) {
            if (code == option_code(command, i) && !take_value(&invocation, i, optarg)) {
                return refuse_command_line(command);
            }
        }
    }
    invocation.operands = argv + optind;
    invocation.operand_count = argc - optind;
    return check_and_run(&invocation);
}

int command_could_not_run(const Problem *problem) {
    fflush(stdout); /* so that a log of both streams has the cause last */
    fprintf(stderr, "%s\n", problem->text);
    return STATUS_COULD_NOT_RUN;
}

bool option_integer(const Invocation *invocation, int option, int64_t low, int64_t high,
                    int64_t *value, Problem *problem) {
    char what[64];
    snprintf(what, sizeof what, "--%s", invocation->command->options[option].name);
    const char *text = invocation->values[option];
    return !text || parse_integer(text, what, low, high, value, problem);
}
