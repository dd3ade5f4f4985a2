/* A 5 by 7 font for printable ASCII. */
#ifndef TOOLS_SCENES_DEMOS_FONT_H
#define TOOLS_SCENES_DEMOS_FONT_H

#include <stdbool.h>

enum { FONT_WIDTH = 5, FONT_HEIGHT = 7, FONT_ADVANCE = 6 };

/* y counts from the bottom. False outside the glyph and for other characters. */
bool font_has_ink(int character, int x, int y);

#endif
