/* Logs draws from arrays. The mirror's arrays and buffer objects are set for each, from what it
 * reads, so it does not matter how the program filled them. */
#ifndef GL_SUBSET_TRACE_VERTICES_H
#define GL_SUBSET_TRACE_VERTICES_H

#include "gl_subset/trace/trace.h"

/* Whether the call reads the arrays. */
bool call_reads_arrays(CallId call);

/* Such a call, which the context has just made without an error. */
void say_array_call(Trace *trace, Context *context, CallId call, const Argument *arguments);

/* As a draw from arrays, or with `is_immediate` from glBegin to glEnd. */
void say_mesh(Trace *trace, const Mesh *mesh, bool is_immediate);

/* Sets a current value. The position makes a vertex. */
void say_attribute(Trace *trace, Attribute attribute, Vec4 value);

#endif
