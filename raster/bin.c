#include "raster/bin.h"

#include <string.h>

#include "raster/scalar.h"

enum { SUBPIXELS = 1 << SUBPIXEL_BITS };

typedef struct Point {
    int32_t x, y; /* in subpixels */
} Point;

static int32_t snap(float coordinate) {
    return round_float(clamp_float(coordinate, -GUARD_BAND, GUARD_BAND) * SUBPIXELS);
}

/* Returns the first copy's offset. */
static uint32_t copy_vertices(Queue *queue, const DrawState *state, const Geometry *geometry,
                              Point *points) {
    const size_t size = bin_size(state, geometry);
    const ptrdiff_t slots = state->slot_count;
    Vec4 *copies = memcpy(queue_allocate(queue, size), geometry->vertices, size);
    for (int32_t i = 0; i < geometry->vertex_count; i++) {
        const Vec4 position = geometry->vertices[i * slots];
        const Point point = {snap(position[0]), snap(position[1])};
        const float snapped[] = {(float)point.x / SUBPIXELS, (float)point.y / SUBPIXELS};
        points[i] = point;
        memcpy(&copies[i * slots], snapped, sizeof snapped);
    }
    return queue_offset(queue, copies);
}

/* The first pixel whose centre is at or past a coordinate. */
static int32_t first_pixel(int32_t subpixels) {
    return (subpixels + SUBPIXELS / 2 - 1) >> SUBPIXEL_BITS;
}

static Box pixel_box(Point a, Point b, Point c) {
    return (Box){
        first_pixel(min_int(min_int(a.x, b.x), c.x)),
        first_pixel(min_int(min_int(a.y, b.y), c.y)),
        first_pixel(max_int(max_int(a.x, b.x), c.x)),
        first_pixel(max_int(max_int(a.y, b.y), c.y)),
    };
}

static bool is_culled(Cull cull, Point a, Point b, Point c) {
    const int64_t area = (int64_t)(b.x - a.x) * (c.y - a.y) - (int64_t)(c.x - a.x) * (b.y - a.y);
    return !((area > 0 && cull != CULL_COUNTERCLOCKWISE) || (area < 0 && cull != CULL_CLOCKWISE));
}

int32_t bin_primitives(Queue *queue, const Program *program, const DrawState *state,
                       const Geometry *geometry, int32_t first) {
    Point points[MAX_BATCH_VERTICES];
    const uint32_t vertices = copy_vertices(queue, state, geometry, points);
    const uint32_t vertex_size = (uint32_t)state->slot_count * (uint32_t)sizeof(Vec4);
    const uint32_t command = queue_offset(queue, program);
    const Box bounds = state->bounds;
    const size_t full = ARENA_SIZE - (size_t)(bin_bands(bounds) + 1) * sizeof(Chunk);
    int32_t next = first;
    for (; next < geometry->primitive_count && queue->used <= full; next++) {
        const Primitive primitive = geometry->primitives[next];
        const Point a = points[primitive.vertex[0]];
        const Point b = points[primitive.vertex[1]];
        const Point c = points[primitive.vertex[2]];
        if (is_culled(state->cull, a, b, c)) {
            continue;
        }
        const Box whole = pixel_box(a, b, c);
        const Box box = box_intersect(whole, bounds);
        if (box_is_empty(box)) {
            continue;
        }
        const bool rectangle = primitive.shape == SHAPE_RECTANGLE;
        const bool small = max_int(whole.x1 - whole.x0, whole.y1 - whole.y0) <= SMALL_TRIANGLE;
        const bool swap = rectangle && b.y != a.y;
        const Entry entry = {
            .command = command,
            .vertex = {vertices + vertex_size * primitive.vertex[0],
                       vertices + vertex_size * (swap ? primitive.vertex[2] : primitive.vertex[1]),
                       vertices + vertex_size * (swap ? primitive.vertex[1] : primitive.vertex[2])},
            .kind = rectangle ? ENTRY_RECTANGLE
                    : small   ? ENTRY_SMALL_TRIANGLE
                              : ENTRY_TRIANGLE,
        };
        queue_add(queue, entry, box);
        if (rectangle && program->opaque) {
            queue_cover(queue, state->target.color[0], box);
        }
    }
    return next;
}
