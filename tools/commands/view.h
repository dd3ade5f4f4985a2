/* `spangl view` starts the program spangl-view, which alone needs SDL2. They share the options. */
#ifndef TOOLS_COMMANDS_VIEW_H
#define TOOLS_COMMANDS_VIEW_H

enum { VIEW_CAPTURE, VIEW_FRAME, VIEW_KEYS };

#endif
