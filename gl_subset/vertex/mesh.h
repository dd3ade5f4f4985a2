/* Vertices that glBegin gathers or a display list keeps, in the form that the pipeline reads
 * fastest. */
#ifndef GL_SUBSET_VERTEX_MESH_H
#define GL_SUBSET_VERTEX_MESH_H

#include <stdbool.h>

#include "backend/attribute.h"
#include "backend/primitive.h"
#include "gl_subset/api/opengl.h"

enum {
    /* Draws are cut at multiples of this many elements, which splits no primitive and no pair of
     * triangles. */
    PORTION_GRAIN = 12,
    /* Several rows of a large mesh, so that few vertices are processed twice. The rest of the back
     * end's limit is for clipping. */
    PORTION_VERTICES = 256 * PORTION_GRAIN,
};

/* The values past the end of each column that must be readable. */
enum { MESH_PADDING = 15 };

/* Attributes that it lacks take their current values. */
typedef struct Mesh {
    GLenum mode;
    AttributeSet attributes;
    int32_t vertex_count, index_count;
    uint32_t *indices;              /* NULL when the vertices are drawn in order */
    Vec4 *columns[ATTRIB_COUNT];    /* a value for each vertex, for each of `attributes` */
    bool is_resumed, is_unfinished; /* it is one portion of a longer primitive */
} Mesh;

/* One allocation, which free() releases; NULL when memory runs out. The caller fills the columns
 * and any indices. */
Mesh *mesh_create(GLenum mode, AttributeSet attributes, int32_t vertex_count, int32_t index_count);

static inline int32_t mesh_element_count(const Mesh *mesh) {
    return mesh->indices ? mesh->index_count : mesh->vertex_count;
}

/* The columns have room. `values` has an element for each Attribute. */
static inline void mesh_append(Mesh *mesh, Vec4 position, const Vec4 *values) {
    const int32_t row = mesh->vertex_count++;
    mesh->columns[ATTRIB_POSITION][row] = position;
    for (AttributeSet rest = mesh->attributes & ~(1U << ATTRIB_POSITION); rest; rest &= rest - 1) {
        mesh->columns[first_attribute(rest)][row] = values[first_attribute(rest)];
    }
}

#endif
