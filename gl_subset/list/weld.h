/* Makes a mesh's identical vertices one, so that each is transformed and lit once. */
#ifndef GL_SUBSET_LIST_WELD_H
#define GL_SUBSET_LIST_WELD_H

#include "gl_subset/vertex/mesh.h"

/* Takes a mesh or NULL, and returns one that draws the same. That is the same mesh when there is
 * little to gain or no memory. */
Mesh *mesh_weld(Mesh *mesh);

#endif
