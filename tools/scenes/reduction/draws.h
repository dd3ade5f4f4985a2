/* A scene's draws, and scenes with fewer of them. Each scene is new, or NULL with the problem. */
#ifndef TOOLS_SCENES_REDUCTION_DRAWS_H
#define TOOLS_SCENES_REDUCTION_DRAWS_H

#include "tools/scenes/scene/scene.h"

/* The calls from `first` up to `end`: one that may change pixels, or glBegin to glEnd. */
typedef struct DrawSpan {
    size_t first, end;
} DrawSpan;

/* Free `items`. */
typedef struct DrawSpans {
    DrawSpan *items;
    size_t count;
} DrawSpans;

/* In order. What a list holds is part of the call that runs it. */
bool scene_find_draws(const Scene *scene, DrawSpans *draws, Problem *problem);

/* The calls before `end`, which is that of a draw. */
Scene *scene_prefix(const Scene *scene, size_t end, Problem *problem);

/* It fails if no call is marked. */
Scene *scene_without_calls(const Scene *scene, const bool *is_dropped, Problem *problem);

/* Keeps the draws that are marked, and the current values that the others leave for them. */
Scene *scene_keeping_draws(const Scene *scene, DrawSpans draws, const bool *is_kept,
                           Problem *problem);

#endif
