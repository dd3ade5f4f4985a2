#include "gl_subset/vertex/weld.h"

#include <stdlib.h>

#include "gl_subset/vertex/vec4.h"

static inline size_t hash_position(const Vec4 *position) {
    uint64_t halves[2];
    memcpy(halves, position, sizeof halves);
    const uint64_t mixed = halves[0] * 0x9e3779b97f4a7c15U + halves[1] * 0xbf58476d1ce4e5b9U;
    return (size_t)(mixed >> 52) % WELD_TABLE_SIZE;
}

static inline bool same_bits(Vec4 *const *columns, int32_t count, size_t a, size_t b) {
    Lanes4 same = {-1, -1, -1, -1};
    for (int32_t i = 0; i < count; i++) {
        same &= (Lanes4)columns[i][a] == (Lanes4)columns[i][b];
    }
    return all_lanes(same);
}

/* The table remembers one vertex for each hash, so a repeat may be missed, at no harm. */
static inline uint32_t weld(Vec4 *const *columns, int32_t count, uint32_t vertex_count,
                            uint32_t *restrict indices, uint32_t *restrict table) {
    uint32_t distinct = 0;
    for (uint32_t vertex = 0; vertex < vertex_count; vertex++) {
        uint32_t *seen = &table[hash_position(&columns[0][vertex])];
        if (*seen >= distinct || !same_bits(columns, count, *seen, vertex)) {
            for (int32_t i = 0; i < count; i++) {
                columns[i][distinct] = columns[i][vertex];
            }
            *seen = distinct++;
        }
        indices[vertex] = *seen;
    }
    return distinct;
}

void weld_in_place(Mesh *mesh, uint32_t *indices, uint32_t table[WELD_TABLE_SIZE]) {
    Vec4 *columns[ATTRIB_COUNT];
    int32_t count = 1;
    columns[0] = mesh->columns[ATTRIB_POSITION];
    for (AttributeSet rest = mesh->attributes & ~(1U << ATTRIB_POSITION); rest; rest &= rest - 1) {
        columns[count++] = mesh->columns[first_attribute(rest)];
    }
    const uint32_t all = (uint32_t)mesh->vertex_count;
    /* The usual counts get loops of their own. */
    const uint32_t distinct = count == 2   ? weld(columns, 2, all, indices, table)
                              : count == 3 ? weld(columns, 3, all, indices, table)
                                           : weld(columns, count, all, indices, table);
    mesh->indices = indices;
    mesh->index_count = mesh->vertex_count;
    mesh->vertex_count = (int32_t)distinct;
}

/* With room for `index_count` indices, which are not filled. */
static Mesh *copy_vertices(const Mesh *mesh, int32_t index_count) {
    Mesh *copy = mesh_create(mesh->mode, mesh->attributes, mesh->vertex_count, index_count);
    for (AttributeSet rest = copy ? mesh->attributes : 0; rest; rest &= rest - 1) {
        memcpy(copy->columns[first_attribute(rest)], mesh->columns[first_attribute(rest)],
               (size_t)mesh->vertex_count * sizeof(Vec4));
    }
    return copy;
}

Mesh *mesh_weld(Mesh *mesh) {
    Mesh *trial = mesh && weld_may_pay(mesh) ? copy_vertices(mesh, mesh->vertex_count) : NULL;
    if (!trial) {
        return mesh;
    }
    weld_in_place(trial, trial->indices, (uint32_t[WELD_TABLE_SIZE]){0});
    const int32_t count = trial->index_count;
    Mesh *welded = trial->vertex_count <= count / 2 ? copy_vertices(trial, count) : NULL;
    if (welded) {
        memcpy(welded->indices, trial->indices, (size_t)count * sizeof *trial->indices);
        free(mesh);
    }
    free(trial);
    return welded ? welded : mesh;
}
