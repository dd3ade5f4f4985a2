#include "gl_subset/vertex/mesh.h"

#include <stdlib.h>

#include "gl_subset/pipeline/draw.h"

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

void mesh_draw(Context *context, const Mesh *mesh) {
    const Elements elements = {
        .indices = (const uint8_t *)mesh->indices,
        .index_size = mesh->indices ? sizeof *mesh->indices : 0,
        .count = mesh->indices ? mesh->index_count : mesh->vertex_count,
    };
    draw_elements(context, mesh->mode, &elements, mesh);
}
