/* A part of a scene. */
#ifndef TOOLS_CONFORM_SHRINK_CUT_H
#define TOOLS_CONFORM_SHRINK_CUT_H

#include "tools/scenes/scene/scene.h"

/* What a call or an array loses. A draw call loses vertices at its ends, and an array has zeros in
 * place of the elements at its ends. Together they are at most cut_length(). */
typedef struct Trim {
    bool is_dropped; /* for a call */
    uint32_t front, back;
} Trim;

typedef struct Cut {
    int32_t width, height; /* of the target */
    Trim trims[];          /* for each call, then for each array */
} Cut;

/* In bytes. */
size_t cut_size(const Scene *whole);

/* All of the scene, for the caller to free. NULL when memory runs out. */
Cut *cut_create(const Scene *whole);

/* The vertices or elements that trims[index] may take from; 0 for a call that draws no arrays. */
uint32_t cut_length(const Scene *whole, size_t index);

/* A new scene, which is checked as any other is. NULL with the problem. */
Scene *cut_apply(const Scene *whole, const Cut *cut, Problem *problem);

#endif
