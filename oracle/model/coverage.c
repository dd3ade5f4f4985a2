#include "oracle/model/coverage.h"

#include "backend/scalar.h"

static int64_t snap(float coordinate) {
    return round_float(clamp_float(coordinate, -GUARD_BAND, GUARD_BAND) * SUBPIXELS);
}

/* Positive when p is to the left of the line from a to b. */
static int64_t edge_function(GridPoint a, GridPoint b, GridPoint p) {
    return (b.x - a.x) * (p.y - a.y) - (p.x - a.x) * (b.y - a.y);
}

Outline model_snap(const Vec4 *const vertices[3], Shape shape) {
    Outline outline = {.shape = shape};
    for (int i = 0; i < 3; i++) {
        const Vec4 position = vertices[i][SLOT_POSITION];
        outline.vertex[i] = (GridPoint){snap(position[0]), snap(position[1])};
    }
    outline.area = edge_function(outline.vertex[0], outline.vertex[1], outline.vertex[2]);
    return outline;
}

bool model_is_culled(const Outline *outline, Cull cull) {
    return outline->area == 0 ||
           cull == (outline->area > 0 ? CULL_COUNTERCLOCKWISE : CULL_CLOCKWISE);
}

/* The first pixel whose centre is at or past a coordinate. */
static int32_t first_pixel_from(int64_t coordinate) {
    return (int32_t)((coordinate + SUBPIXELS / 2 - 1) >> SUBPIXEL_BITS);
}

Box model_bounding_box(const Outline *outline) {
    Box box = {INT32_MAX, INT32_MAX, INT32_MIN, INT32_MIN};
    for (int i = 0; i < 3; i++) {
        const int32_t x = first_pixel_from(outline->vertex[i].x);
        const int32_t y = first_pixel_from(outline->vertex[i].y);
        box = (Box){min_int(box.x0, x), min_int(box.y0, y), max_int(box.x1, x), max_int(box.y1, y)};
    }
    return box;
}

/* The edge runs counterclockwise, so a left edge goes down and a bottom edge goes right. */
static bool is_inside_edge(GridPoint from, GridPoint to, GridPoint centre) {
    const int64_t side = edge_function(from, to, centre);
    const bool owns_ties = to.y < from.y || (to.y == from.y && to.x > from.x);
    return side > 0 || (side == 0 && owns_ties);
}

bool model_covers(const Outline *outline, int32_t x, int32_t y) {
    if (outline->shape == SHAPE_RECTANGLE) {
        return true;
    }
    const GridPoint centre = pixel_centre(x, y);
    const GridPoint a = outline->vertex[0];
    const GridPoint b = outline->vertex[outline->area > 0 ? 1 : 2];
    const GridPoint c = outline->vertex[outline->area > 0 ? 2 : 1];
    return is_inside_edge(a, b, centre) && is_inside_edge(b, c, centre) &&
           is_inside_edge(c, a, centre);
}
