/* Which faces of a cube map a direction may select, and where on them it lies (section 3.8.6). */
#ifndef ORACLE_JUDGE_SHADING_CUBE_FACE_H
#define ORACLE_JUDGE_SHADING_CUBE_FACE_H

#include "oracle/judge/shading/interpolant.h"

/* Bit n stands for face n in GL's order. There is at least one. They are those of every point that
 * lies at most `reach` pixels from `at` along each axis. */
uint32_t possible_cube_faces(const Interpolant *interpolant, const Plane strq[4], WindowPoint at,
                             double reach);

/* Gives the coordinates on a face of `size` texels, as those of a two-dimensional texture. */
void project_on_cube_face(const Plane strq[4], int face, int32_t size, Plane uvwq[4]);

#endif
