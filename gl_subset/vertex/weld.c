#include "gl_subset/vertex/weld.h"

#include <stdlib.h>
#include <string.h>

enum { FEWEST_VERTICES = 48 }; /* below this, a draw's fixed cost is all there is */

/* The copy has room for every vertex. */
static Mesh *welded_copy(const Mesh *mesh) {
    Mesh *copy = mesh_create(mesh->mode, mesh->attributes, mesh->vertex_count, mesh->vertex_count);
    if (!copy) {
        return NULL;
    }
    WeldTable table = {0};
    Vec4 values[ATTRIB_COUNT] = {0};
    copy->vertex_count = copy->index_count = 0;
    for (int32_t row = 0; row < mesh->vertex_count; row++) {
        for (AttributeSet rest = mesh->attributes; rest; rest &= rest - 1) {
            values[first_attribute(rest)] = mesh->columns[first_attribute(rest)][row];
        }
        weld_vertex(copy, &table, values[ATTRIB_POSITION], values);
    }
    return copy;
}

static Mesh *trimmed_copy(const Mesh *mesh) {
    Mesh *copy = mesh_create(mesh->mode, mesh->attributes, mesh->vertex_count, mesh->index_count);
    if (!copy) {
        return NULL;
    }
    for (AttributeSet rest = mesh->attributes; rest; rest &= rest - 1) {
        memcpy(copy->columns[first_attribute(rest)], mesh->columns[first_attribute(rest)],
               (size_t)mesh->vertex_count * sizeof(Vec4));
    }
    memcpy(copy->indices, mesh->indices, (size_t)mesh->index_count * sizeof *mesh->indices);
    return copy;
}

Mesh *mesh_weld(Mesh *mesh) {
    if (!mesh || mesh->indices || mesh->vertex_count < FEWEST_VERTICES || !weld_suits(mesh->mode)) {
        return mesh;
    }
    Mesh *trial = welded_copy(mesh);
    Mesh *welded =
        trial && trial->vertex_count <= mesh->vertex_count / 2 ? trimmed_copy(trial) : NULL;
    free(trial);
    if (!welded) {
        return mesh;
    }
    free(mesh);
    return welded;
}
