/* The elements that a draw names, and how they are cut into portions. */
#ifndef GL_SUBSET_PIPELINE_VERTICES_ELEMENTS_H
#define GL_SUBSET_PIPELINE_VERTICES_ELEMENTS_H

#include "gl_subset/vertex/mesh.h"
#include "gl_subset/vertex/stream.h"

typedef struct Elements {
    const uint8_t *indices; /* at any alignment; NULL for consecutive elements from `first` */
    size_t index_size;      /* 1, 2 or 4; 0 with no indices */
    uint32_t first;
    int32_t count;
} Elements;

/* The least and the greatest. */
typedef struct ElementRange {
    uint32_t first, last;
} ElementRange;

/* Writes out all the elements, of which there is at least one. */
ElementRange elements_list(const Elements *elements, uint32_t *out);

/* A vertex of a regular mesh is in six triangles. */
enum { MAX_PORTION_ELEMENTS = 6 * PORTION_VERTICES };

/* As much of a draw as the vertex cache holds. */
typedef struct Portion {
    GLenum mode;           /* a loop that is cut becomes strips */
    Selection vertices;    /* each once */
    uint32_t last_element; /* the greatest of them */
    const uint32_t *order; /* for each element, its vertex in the cache */
    int32_t count;
    bool begins, ends; /* the draw */
} Portion;

/* Whether every primitive uses the first element. */
static inline bool mode_has_hub(GLenum mode) {
    return mode == GL_TRIANGLE_FAN || mode == GL_POLYGON;
}

/* How many elements at the end of a portion the next one needs again. */
static inline int32_t mode_overlap(GLenum mode) {
    if (mode == GL_TRIANGLE_STRIP || mode == GL_QUAD_STRIP) {
        return 2;
    }
    return mode_has_hub(mode) || mode == GL_LINE_STRIP || mode == GL_LINE_LOOP;
}

enum { RECENT_ELEMENTS = 4096 };

typedef struct Cutter {
    uint32_t order[MAX_PORTION_ELEMENTS + 1];
    uint32_t distinct[PORTION_VERTICES + 2];
    /* By an element's low bits: where it may be in `distinct`. Cleared once, always checked. */
    uint16_t recent[RECENT_ELEMENTS];
} Cutter;

/* Cuts the portion that starts at `*position`, which is 0 at first, and moves that on. The portion
 * lasts until the next call. `counting` is VertexCache.counting. */
Portion elements_cut(Cutter *cutter, const uint32_t *counting, GLenum mode,
                     const Elements *elements, int32_t *position);

#endif
