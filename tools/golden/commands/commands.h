/* The commands for golden-image tests. Each is defined in the file of its name. */
#ifndef TOOLS_GOLDEN_COMMANDS_COMMANDS_H
#define TOOLS_GOLDEN_COMMANDS_COMMANDS_H

#include "tools/common/basics/command.h"

extern const Command diff_command;
extern const Command run_command;

#endif
