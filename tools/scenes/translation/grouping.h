/* Connected primitives and polygons as separate lines and triangles. */
#ifndef TOOLS_SCENES_TRANSLATION_GROUPING_H
#define TOOLS_SCENES_TRANSLATION_GROUPING_H

#include "gl_subset/api/opengl.h"

#include <stddef.h>
#include <stdint.h>

/* Of the edge that starts at a corner (GL 1.5, section 2.6.2). */
typedef enum { EDGE_AS_FLAGGED, EDGE_BOUNDARY, EDGE_SEAM } EdgeKind;

typedef struct GroupedVertex {
    uint32_t element;
    EdgeKind edge;
} GroupedVertex;

/* GL_LINES or GL_TRIANGLES, or the mode itself where it is as simple as can be. */
GLenum grouping_simplest(GLenum mode);

/* Writes at most 3 * count corners of that mode, and returns how many. Each primitive keeps its
 * facing, and the vertex that gives a flat colour. */
size_t grouping_simplify(GLenum mode, const GroupedVertex *given, size_t count,
                         GroupedVertex *simple);

#endif
