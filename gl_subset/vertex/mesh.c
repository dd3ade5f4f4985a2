#include "gl_subset/vertex/mesh.h"

#include <stdlib.h>

Mesh *mesh_create(GLenum mode, AttributeSet attributes, int32_t vertex_count, int32_t index_count) {
    const size_t header = (sizeof(Mesh) + sizeof(Vec4) - 1) / sizeof(Vec4);
    const size_t values = (size_t)__builtin_popcount(attributes) * (size_t)vertex_count;
    const size_t vectors = header + values + MESH_PADDING;
    Vec4 *block = calloc(1, vectors * sizeof(Vec4) + (size_t)index_count * sizeof(uint32_t));
    if (!block) {
        return NULL;
    }
    Mesh *mesh = (Mesh *)block;
    *mesh = (Mesh){mode, attributes, vertex_count, index_count,
                   .indices = index_count ? (uint32_t *)(block + vectors) : NULL};
    Vec4 *column = block + header;
    for (AttributeSet rest = attributes; rest; rest &= rest - 1) {
        mesh->columns[first_attribute(rest)] = column;
        column += vertex_count;
    }
    return mesh;
}
