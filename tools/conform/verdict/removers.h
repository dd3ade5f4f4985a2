/* Finds the draws that would have covered a pixel, and what kept each from it. */
#ifndef TOOLS_CONFORM_VERDICT_REMOVERS_H
#define TOOLS_CONFORM_VERDICT_REMOVERS_H

#include <stdio.h>

#include "tools/scenes/scene/scene.h"

/* A bit for each of the clip planes, culling and the like. */
typedef uint32_t RemoverSet;

/* One for each call, which is 0 unless it is such a draw or its glBegin. Those in display lists are
 * not found. The caller frees them. NULL with the problem. */
RemoverSet *removers_find(const Scene *scene, int32_t x, int32_t y, Problem *problem);

/* "GL_CLIP_PLANE0 and the scissor test" */
void removers_print(RemoverSet removers, FILE *stream);

#endif
