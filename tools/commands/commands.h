/* Every command. Each is defined in the file of its name, and listed in tools/main.c. */
#ifndef TOOLS_COMMANDS_COMMANDS_H
#define TOOLS_COMMANDS_COMMANDS_H

#include "tools/command.h"

extern const Command diff_command;
extern const Command capture_command;
extern const Command conform_command;
extern const Command check_command;
extern const Command shrink_command;
extern const Command explain_command;
extern const Command info_command;
extern const Command probe_command;
extern const Command run_command;
extern const Command render_command;
extern const Command view_command;

#endif
