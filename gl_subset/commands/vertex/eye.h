/* Takes lights and planes to eye coordinates, as they are specified (sections 2.12 and 2.14.2). */
#ifndef GL_SUBSET_COMMANDS_VERTEX_EYE_H
#define GL_SUBSET_COMMANDS_VERTEX_EYE_H

#include "gl_subset/context/context.h"

/* Each sets `rounded`, for a back end that wants to know. */
Vec4 vector_to_eye(const Context *context, Vec4 vector, Vec4 *rounded);
Vec4 plane_to_eye(const Context *context, const double plane[4], Vec4 *rounded);

#endif
