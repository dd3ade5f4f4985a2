#include "gl_subset/list/weld.h"

#include <stdlib.h>
#include <string.h>

enum {
    FEWEST_VERTICES = 48, /* below this, a batch's fixed cost is all there is */
    RECENT_BITS = 12,     /* the pipeline shares only vertices that fall in one batch */
};

typedef struct Bits {
    uint64_t low, high;
} Bits;

static Bits bits_of(const Mesh *mesh, AttributeSet first, uint32_t vertex) {
    Bits bits;
    memcpy(&bits, &mesh->columns[first_attribute(first)][vertex], sizeof bits);
    return bits;
}

static uint32_t slot_of(const Mesh *mesh, uint32_t vertex) {
    const uint64_t odd = 0x9e3779b97f4a7c15U;
    uint64_t hash = 0;
    for (AttributeSet rest = mesh->attributes; rest; rest &= rest - 1) {
        const Bits bits = bits_of(mesh, rest, vertex);
        hash = ((hash >> 32 ^ hash ^ bits.low) * odd + bits.high) * odd;
    }
    return (uint32_t)(hash >> (64 - RECENT_BITS));
}

static bool are_same(const Mesh *mesh, uint32_t a, uint32_t b) {
    for (AttributeSet rest = mesh->attributes; rest; rest &= rest - 1) {
        const Bits first = bits_of(mesh, rest, a);
        const Bits second = bits_of(mesh, rest, b);
        if (first.low != second.low || first.high != second.high) {
            return false;
        }
    }
    return true;
}

/* Numbers the vertices in order of first use, and returns how many numbers that took. */
static int32_t number_vertices(const Mesh *mesh, uint32_t *numbers) {
    uint32_t recent[1 << RECENT_BITS] = {0};
    uint32_t count = 0;
    for (uint32_t vertex = 0; vertex < (uint32_t)mesh->vertex_count; vertex++) {
        uint32_t *earlier = &recent[slot_of(mesh, vertex)];
        const bool is_known = vertex > 0 && are_same(mesh, *earlier, vertex);
        numbers[vertex] = is_known ? numbers[*earlier] : count++;
        *earlier = vertex;
    }
    return (int32_t)count;
}

static Mesh *indexed_copy(const Mesh *mesh, const uint32_t *numbers, int32_t distinct) {
    Mesh *copy = mesh_create(mesh->mode, mesh->attributes, distinct, mesh->vertex_count);
    if (!copy) {
        return NULL;
    }
    memcpy(copy->indices, numbers, (size_t)mesh->vertex_count * sizeof *numbers);
    for (AttributeSet rest = mesh->attributes; rest; rest &= rest - 1) {
        const Attribute attribute = first_attribute(rest);
        for (int32_t vertex = 0; vertex < mesh->vertex_count; vertex++) {
            copy->columns[attribute][numbers[vertex]] = mesh->columns[attribute][vertex];
        }
    }
    return copy;
}

Mesh *mesh_weld(Mesh *mesh) {
    if (!mesh || mesh->indices || mesh->vertex_count < FEWEST_VERTICES) {
        return mesh;
    }
    uint32_t *numbers = calloc((size_t)mesh->vertex_count, sizeof *numbers);
    const int32_t distinct = numbers ? number_vertices(mesh, numbers) : INT32_MAX;
    Mesh *welded =
        distinct <= mesh->vertex_count / 2 ? indexed_copy(mesh, numbers, distinct) : NULL;
    free(numbers);
    if (!welded) {
        return mesh;
    }
    free(mesh);
    return welded;
}
