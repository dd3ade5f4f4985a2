#include "gl_subset/pipeline/primitives/rectangle.h"

#include "gl_subset/pipeline/primitives/output.h"

/* The components of the position that an edge's ends share, when z and w are among them. */
enum { VERTICAL = 0xd, HORIZONTAL = 0xe };

typedef struct Half {
    uint32_t corner, next, previous;
} Half;

static inline bool meet_square(uint32_t edge, uint32_t other) {
    return (edge == VERTICAL && other == HORIZONTAL) || (edge == HORIZONTAL && other == VERTICAL);
}

/* False unless the triangle has a horizontal and a vertical edge, and one z and w. */
static inline bool find_corner(const Vec4 *vertices, ptrdiff_t slots, const uint16_t v[3],
                               Half *half) {
    const Vec4 a = vertices[v[0] * slots];
    const Vec4 b = vertices[v[1] * slots];
    const Vec4 c = vertices[v[2] * slots];
    const uint32_t ab = lane_bits(a == b);
    const uint32_t bc = lane_bits(b == c);
    const uint32_t ca = lane_bits(c == a);
    if (meet_square(ca, ab)) {
        *half = (Half){v[0], v[1], v[2]};
        return true;
    }
    if (meet_square(ab, bc)) {
        *half = (Half){v[1], v[2], v[0]};
        return true;
    }
    *half = (Half){v[2], v[0], v[1]};
    return meet_square(bc, ca);
}

static inline bool same_vertex(const Vec4 *a, const Vec4 *b, ptrdiff_t slots) {
    Lanes4 same = {-1, -1, -1, -1};
    for (ptrdiff_t i = 0; a != b && i < slots; i++) {
        same &= a[i] == b[i];
    }
    return all_lanes(same);
}

bool rectangle_merge_level(const Vec4 *vertices, ptrdiff_t slots, Primitive pair[2]) {
    Half first;
    Half second;
    if (!find_corner(vertices, slots, pair[0].vertex, &first) ||
        !find_corner(vertices, slots, pair[1].vertex, &second)) {
        return false;
    }
    /* The corners in order. No value may change along both axes. */
    const Vec4 *a = vertices + first.corner * slots;
    const Vec4 *b = vertices + first.next * slots;
    const Vec4 *c = vertices + second.corner * slots;
    const Vec4 *d = vertices + first.previous * slots;
    Lanes4 planar = {-1, -1, -1, -1};
    for (ptrdiff_t i = 0; i < slots; i++) {
        planar &= ((a[i] == b[i]) & (d[i] == c[i])) | ((a[i] == d[i]) & (b[i] == c[i]));
    }
    if (!all_lanes(planar) || !same_vertex(b, vertices + second.previous * slots, slots) ||
        !same_vertex(d, vertices + second.next * slots, slots)) {
        return false;
    }
    pair[0] = make_primitive(first.corner, first.next, first.previous, SHAPE_RECTANGLE);
    return true;
}
