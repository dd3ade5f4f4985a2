/* Paints the viewer's window: the picture, a panel at its right and a status bar below. */
#ifndef TOOLS_VIEWER_PAINT_H
#define TOOLS_VIEWER_PAINT_H

#include "tools/viewer/view.h"

/* Fills all of `canvas`, which has the window's size. Alpha is not shown. */
void view_paint(const View *view, Picture *canvas);

/* What is showing, in a line. */
void view_title(const View *view, char *title, size_t size);

#endif
