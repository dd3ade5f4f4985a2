#include "tools/scenes/translation/grouping.h"

#include <stdbool.h>

enum { FIRST = -1 };

/* The primitives that vertex i completes, for i from `start` in steps. Each corner is so many
 * vertices back, or the first. Each primitive ends with its provoking vertex (table 2.12). */
static const struct Pattern {
    size_t start, step;
    int count;
    int back[6];
    unsigned seams; /* a bit for each corner */
    EdgeKind others;
} patterns[GL_POLYGON + 1] = {
    [GL_LINE_LOOP] = {1, 1, 2, {1, 0}},
    [GL_LINE_STRIP] = {1, 1, 2, {1, 0}},
    [GL_TRIANGLE_STRIP] = {2, 1, 3, {2, 1, 0}, 0, EDGE_BOUNDARY},
    [GL_TRIANGLE_FAN] = {2, 1, 3, {FIRST, 1, 0}, 0, EDGE_BOUNDARY},
    [GL_QUADS] = {3, 4, 6, {3, 2, 0, 2, 1, 0}, 1U << 1 | 1U << 5, EDGE_AS_FLAGGED},
    [GL_QUAD_STRIP] = {3, 2, 6, {3, 2, 0, 1, 3, 0}, 1U << 2 | 1U << 4, EDGE_BOUNDARY},
    [GL_POLYGON] = {2, 1, 3, {1, 0, FIRST}, 1U << 1 | 1U << 2, EDGE_AS_FLAGGED},
};

GLenum grouping_simplest(GLenum mode) {
    if (mode > GL_POLYGON || patterns[mode].count == 0) {
        return mode;
    }
    return mode < GL_TRIANGLES ? GL_LINES : GL_TRIANGLES;
}

/* Every second triangle of a strip turns the other way, and a polygon's ends have no seam. */
static struct Pattern pattern_at(GLenum mode, size_t i, size_t count) {
    struct Pattern pattern = patterns[mode];
    if (mode == GL_TRIANGLE_STRIP && i % 2) {
        pattern.back[0] = 1;
        pattern.back[1] = 2;
    }
    if (mode == GL_POLYGON) {
        pattern.seams &= (i + 1 < count ? 1U << 1 : 0) | (i > 2 ? 1U << 2 : 0);
    }
    return pattern;
}

size_t grouping_simplify(GLenum mode, const GroupedVertex *given, size_t count,
                         GroupedVertex *simple) {
    size_t written = 0;
    for (size_t i = patterns[mode].start; i < count; i += patterns[mode].step) {
        const struct Pattern pattern = pattern_at(mode, i, count);
        for (int k = 0; k < pattern.count; k++) {
            const size_t from = pattern.back[k] == FIRST ? 0 : i - (size_t)pattern.back[k];
            const bool is_seam = pattern.seams >> k & 1;
            simple[written++] =
                (GroupedVertex){given[from].element, is_seam ? EDGE_SEAM : pattern.others};
        }
    }
    if (mode == GL_LINE_LOOP && count > 1) {
        simple[written++] = given[count - 1];
        simple[written++] = given[0];
    }
    return written;
}
