/* Plays a drawing onto a canvas. What the judge does not know leaves its pixels unjudged. */
#ifndef ORACLE_JUDGE_CANVAS_BACKEND_H
#define ORACLE_JUDGE_CANVAS_BACKEND_H

#include "oracle/judge.h"
#include "oracle/judge/canvas.h"

/* Makes a new canvas that keeps track of at least the wanted pixels, or all for NULL. False when
 * the drawing fails or memory runs out. Free the canvas either way. */
bool canvas_play(Canvas *canvas, const Drawing *drawing, Leeway leeway, const bool *wanted);

#endif
