/* Labels for the demos. */
#ifndef TOOLS_SCENES_DEMOS_CAPTION_H
#define TOOLS_SCENES_DEMOS_CAPTION_H

void caption_set_up(void);

/* In the current colour, with `scale` units to a dot of the font. Leaves its own texture bound,
 * GL_MODULATE, and the usual blending on. */
void caption_draw(int x, int y, int scale, const char *text);

#endif
