/* Which pixels each draw changes when spangl draws a scene. */
#ifndef TOOLS_CONFORM_CULPRIT_FOOTPRINT_H
#define TOOLS_CONFORM_CULPRIT_FOOTPRINT_H

#include "oracle/judge/verdict.h"
#include "tools/scenes/reduction/draws.h"

/* Marks the draws that change the pixel's colour, depth or stencil value. */
bool footprints_at(const Scene *scene, DrawSpans draws, int32_t x, int32_t y, bool *is_reached,
                   Problem *problem);

/* Of the marked draws, the one whose pixels are most nearly the verdict's wrong ones. It is
 * draws.count if none changes a wrong pixel. */
bool footprints_match(const Scene *scene, DrawSpans draws, const bool *is_marked,
                      const Verdict *verdict, size_t *best, Problem *problem);

#endif
