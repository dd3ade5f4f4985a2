/* `spangl view` starts the program spangl-view, which alone needs SDL2. They share the options. */
#ifndef TOOLS_VIEWER_COMMAND_H
#define TOOLS_VIEWER_COMMAND_H

#include "tools/common/basics/command.h"

enum { VIEW_CAPTURE, VIEW_FRAME, VIEW_KEYS, VIEW_DRIVER };

extern const Command view_command;

#endif
