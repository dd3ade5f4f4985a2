#include "raster/bin.h"

#include <string.h>

#include "backend/scalar.h"

/* From 2^23 up a float has no fraction, so adding that much rounds. */
static Int4 snap(Vec4 position) {
    const Vec4 scaled = position * (float)SUBPIXELS;
    const Vec4 shift = (Vec4)(((Int4)scaled & INT32_MIN) | (Int4)(0x1p23f - (Vec4){0}));
    return __builtin_convertvector(scaled + shift - shift, Int4);
}

/* As x, y, x, y. Few positions need the clamp. */
static Vec4 limit_position(Vec4 position) {
    if (!(__builtin_fabsf(position[0]) + __builtin_fabsf(position[1]) <= GUARD_BAND)) {
        position[0] = clamp_float(position[0], -GUARD_BAND, GUARD_BAND);
        position[1] = clamp_float(position[1], -GUARD_BAND, GUARD_BAND);
    }
    return (Vec4){position[0], position[1], position[0], position[1]};
}

/* Returns the first copy's offset. */
static uint32_t copy_vertices(Queue *queue, const DrawState *state, const Geometry *geometry,
                              SnappedVertex *points) {
    const size_t size = bin_size(state, geometry);
    const ptrdiff_t slots = state->slot_count;
    const int32_t count = geometry->vertex_count;
    const Vec4 *vertices = geometry->vertices;
    Vec4 *copies = memcpy(queue_allocate(queue, size), vertices, size);
    for (int32_t i = 0; i < count; i++) {
        const Int4 snapped = snap(limit_position(vertices[i * slots]));
        const Int4 biased = snapped + SNAPPED_BIAS;
        const Int4 pixel = (snapped + (SUBPIXELS / 2 - 1)) >> SUBPIXEL_BITS;
        memcpy(&copies[i * slots], &biased, 2 * sizeof(int32_t));
        memcpy(&points[i], &snapped, 2 * sizeof(int32_t));
        points[i].box = __builtin_convertvector(pixel, PackedBox) * (PackedBox){1, 1, -1, -1};
    }
    return queue_offset(queue, copies);
}

static PackedBox lesser(PackedBox a, PackedBox b) {
    return b ^ ((a ^ b) & (a < b));
}

static PackedBox greater(PackedBox a, PackedBox b) {
    return b ^ ((a ^ b) & (a > b));
}

static int64_t signed_area(const SnappedVertex *a, const SnappedVertex *b, const SnappedVertex *c) {
    return (int64_t)(b->x - a->x) * (c->y - a->y) - (int64_t)(c->x - a->x) * (b->y - a->y);
}

int32_t bin_primitives(Queue *queue, const Program *program, const DrawState *state,
                       const Geometry *geometry, int32_t first) {
    SnappedVertex *restrict points = queue->points;
    const uint32_t vertices = copy_vertices(queue, state, geometry, points);
    const uint32_t size = (uint32_t)state->slot_count * (uint32_t)sizeof(Vec4);
    const uint32_t command = queue_offset(queue, program);
    const PackedBox bounds = pack_box(state->bounds);
    const size_t full = queue_limit(queue, state->bounds);
    /* The areas from one to the other are culled. */
    const int64_t least = state->cull == CULL_CLOCKWISE ? INT64_MIN : 0;
    const int64_t most = state->cull == CULL_COUNTERCLOCKWISE ? INT64_MAX : 0;
    const Primitive *end = geometry->primitives + geometry->primitive_count;
    const Primitive *next = geometry->primitives + first;
    for (; next < end && queue->used <= full; next++) {
        const uint32_t a = next->vertex[0];
        const uint32_t b = next->vertex[1];
        const uint32_t c = next->vertex[2];
        const int64_t area = signed_area(&points[a], &points[b], &points[c]);
        if (area >= least && area <= most) {
            continue;
        }
        const PackedBox packed =
            greater(lesser(lesser(points[a].box, points[b].box), points[c].box), bounds);
        const Box box = unpack_box(packed);
        if (box_is_empty(box)) {
            continue;
        }
        const bool rectangle = next->shape == SHAPE_RECTANGLE;
        const bool swap = rectangle && points[b].y != points[a].y;
        queue_add(queue, command + (rectangle ? ENTRY_RECTANGLE : ENTRY_TRIANGLE),
                  vertices + size * a, vertices + size * (swap ? c : b),
                  vertices + size * (swap ? b : c), packed);
        if (rectangle && program->takes[PATH_COVER]) {
            queue_cover(queue, &program->command, state->target.color[0].image, box);
        }
    }
    return (int32_t)(next - geometry->primitives);
}
