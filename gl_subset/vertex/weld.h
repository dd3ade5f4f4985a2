/* Finds the vertices that a program has repeated, so that each is lit and queued once. The picture
 * does not change. */
#ifndef GL_SUBSET_VERTEX_WELD_H
#define GL_SUBSET_VERTEX_WELD_H

#include "gl_subset/vertex/mesh.h"

enum { WELD_TABLE_SIZE = 4096 };

/* Whether a mesh is of a kind and a size that repeats vertices enough to pay for the search. */
static inline bool weld_may_pay(const Mesh *mesh) {
    return mesh->vertex_count >= 48 && !mesh->indices &&
           (mesh->mode == GL_TRIANGLES || mesh->mode == GL_QUADS);
}

/* Moves the distinct vertices to the front of the columns, and makes the mesh an indexed one.
 * `indices` has room for all the vertices. `table` holds any values. */
void weld_in_place(Mesh *mesh, uint32_t *indices, uint32_t table[WELD_TABLE_SIZE]);

/* For a mesh from mesh_create(), or NULL. Returns a smaller one in its place, if it can. */
Mesh *mesh_weld(Mesh *mesh);

#endif
