/* Finds the vertices that a program has repeated, so that each is lit and queued once. The picture
 * does not change. */
#ifndef GL_SUBSET_VERTEX_WELD_H
#define GL_SUBSET_VERTEX_WELD_H

#include "gl_subset/algebra/vec4.h"
#include "gl_subset/vertex/mesh.h"

enum { WELD_BITS = 13 };

/* For each hash of a position, a row that may have it. It starts as zeros and is never cleared: a
 * stale row is harmless, and a repeat that it has forgotten only costs time. */
typedef struct WeldTable {
    uint32_t rows[1 << WELD_BITS];
} WeldTable;

/* The modes in which neighbours repeat each other's vertices. */
static inline bool weld_suits(GLenum mode) {
    return mode == GL_TRIANGLES || mode == GL_QUADS;
}

static inline bool row_has(const Mesh *mesh, uint32_t row, Vec4 position, const Vec4 *values) {
    Lanes4 same = (Lanes4)mesh->columns[ATTRIB_POSITION][row] == (Lanes4)position;
    for (AttributeSet rest = mesh->attributes & ~(1U << ATTRIB_POSITION); rest; rest &= rest - 1) {
        const Attribute attribute = first_attribute(rest);
        same &= (Lanes4)mesh->columns[attribute][row] == (Lanes4)values[attribute];
    }
    /* Whether a stale row is past the end is a coin toss, so it must not be a branch. */
    return lane_bits(same) * (row < (uint32_t)mesh->vertex_count) == 0xf;
}

/* Adds an index to a mesh, and a vertex unless it has one with the same bits. */
static inline void weld_vertex(Mesh *mesh, WeldTable *table, Vec4 position, const Vec4 *values) {
    typedef uint64_t Halves __attribute__((vector_size(16)));
    const Halves bits = (Halves)position;
    const uint64_t hash = bits[0] * 0x9e3779b97f4a7c15U + bits[1] * 0xbf58476d1ce4e5b9U;
    uint32_t *known = &table->rows[hash >> (64 - WELD_BITS)];
    uint32_t row = *known;
    if (!row_has(mesh, row, position, values)) {
        *known = row = (uint32_t)mesh->vertex_count;
        mesh_append(mesh, position, values);
    }
    mesh->indices[mesh->index_count++] = row;
}

/* For a mesh from mesh_create(), or NULL. Returns a smaller one in its place, if it can. */
Mesh *mesh_weld(Mesh *mesh);

#endif
