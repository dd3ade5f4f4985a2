#include "gl_subset/pipeline/rectangle.h"

/* Turns a triangle so that it starts at a right angle between a horizontal and a vertical edge. */
static inline bool start_at_corner(const Vec4 *vertices, ptrdiff_t slots, Primitive *triangle) {
    for (int turn = 0; turn < 3; turn++) {
        const uint16_t *v = triangle->vertex;
        const Vec4 corner = vertices[v[0] * slots];
        const Vec4 next = vertices[v[1] * slots];
        const Vec4 previous = vertices[v[2] * slots];
        if (all_lanes(corner == (Vec4){previous[0], next[1], next[2], next[3]}) ||
            all_lanes(corner == (Vec4){next[0], previous[1], next[2], next[3]})) {
            return previous[2] == corner[2] && previous[3] == corner[3];
        }
        *triangle = (Primitive){{v[1], v[2], v[0]}, SHAPE_RECTANGLE};
    }
    return false;
}

bool rectangle_merge_level(const Vec4 *vertices, ptrdiff_t slots, Primitive pair[2]) {
    Primitive first = pair[0];
    Primitive second = pair[1];
    if (!start_at_corner(vertices, slots, &first) || !start_at_corner(vertices, slots, &second)) {
        return false;
    }
    /* The corners in order, and the second triangle's copies of those on the diagonal. */
    const Vec4 *a = vertices + first.vertex[0] * slots;
    const Vec4 *b = vertices + first.vertex[1] * slots;
    const Vec4 *c = vertices + second.vertex[0] * slots;
    const Vec4 *d = vertices + first.vertex[2] * slots;
    const Vec4 *other_b = vertices + second.vertex[2] * slots;
    const Vec4 *other_d = vertices + second.vertex[1] * slots;
    Lanes4 planar = {-1, -1, -1, -1};
    for (ptrdiff_t i = 0; i < slots; i++) {
        planar &= (b[i] == other_b[i]) & (d[i] == other_d[i]);
        planar &= ((a[i] == b[i]) & (d[i] == c[i])) | ((a[i] == d[i]) & (b[i] == c[i]));
    }
    if (!all_lanes(planar)) {
        return false;
    }
    first.shape = SHAPE_RECTANGLE;
    pair[0] = first;
    return true;
}
