/* Seeded random vertex state, and triangles that lie well inside its view. */
#ifndef TESTS_ORACLE_RANDOM_VERTICES_H
#define TESTS_ORACLE_RANDOM_VERTICES_H

#include "gl_subset/algebra/matrix.h"
#include "tools/common/basics/random.h"

enum { VIEW_SIZE = 256, RANDOM_UNITS = 2 };

/* Sets it in a fresh context. The eye lies up to `reach` from the origin. Returns a matrix that
 * takes eye coordinates to object coordinates. */
Matrix set_random_vertex_state(Random *random, float reach);

/* Sets the current values, and returns a position in object coordinates. */
Vec4 set_random_vertex(Random *random, const Matrix *to_object);

#endif
