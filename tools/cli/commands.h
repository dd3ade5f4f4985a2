/* The commands that serve every use. Each is defined in the file of its name. */
#ifndef TOOLS_CLI_COMMANDS_H
#define TOOLS_CLI_COMMANDS_H

#include "tools/common/basics/command.h"

extern const Command info_command;
extern const Command render_command;

#endif
