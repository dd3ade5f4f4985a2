/* Logs draws from arrays. */
#ifndef GL_SUBSET_TRACE_ARRAY_DRAWS_H
#define GL_SUBSET_TRACE_ARRAY_DRAWS_H

#include "gl_subset/trace/trace.h"

bool call_draws_arrays(CallId call);

/* Such a call, which the context has just made without an error. */
void say_array_draw(Trace *trace, Context *context, CallId call, const Argument *arguments);

/* Saying such a mesh changes the point size, so it cannot stay in a list. */
bool mesh_has_point_sizes(const Mesh *mesh);

/* What such a call left in a display list. */
void say_array_mesh(Trace *trace, const Mesh *mesh);

#endif
