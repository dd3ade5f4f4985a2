/* The commands for testing a driver. Each is defined in the file of its name. */
#ifndef TOOLS_CONFORM_COMMANDS_COMMANDS_H
#define TOOLS_CONFORM_COMMANDS_COMMANDS_H

#include "tools/common/basics/command.h"

extern const Command capture_command;
extern const Command check_command;
extern const Command conform_command;
extern const Command explain_command;
extern const Command export_command;
extern const Command probe_command;
extern const Command shrink_command;

#endif
