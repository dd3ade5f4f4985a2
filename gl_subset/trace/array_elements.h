/* Logs glArrayElement. A primitive's elements are known only at its end, so the calls that set the
 * arrays are said then, and moved before its glBegin. */
#ifndef GL_SUBSET_TRACE_ARRAY_ELEMENTS_H
#define GL_SUBSET_TRACE_ARRAY_ELEMENTS_H

#include "gl_subset/trace/trace.h"

/* Of a call that the context has just made without an error. */
void say_array_element(Trace *trace, Context *context, GLint element);

/* Comes just before each glBegin and after each glEnd. It does no harm between primitives. */
void close_array_elements(Trace *trace);

#endif
