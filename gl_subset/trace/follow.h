/* Follows a program's calls in a trace. */
#ifndef GL_SUBSET_TRACE_FOLLOW_H
#define GL_SUBSET_TRACE_FOLLOW_H

#include "gl_subset/trace/trace.h"

/* Whether a trace can pass over the call: what it does is found when a draw depends on it. */
bool follow_passes_over(const Context *context, CallId call, const Argument *arguments);

/* Makes any other call in a context that draws to the trace's surface, and logs what it did. */
void follow_call(Trace *trace, Context *context, CallId call, const Argument *arguments);

/* Ends the log. `context` is any that is current in this thread, or the mirror. */
void follow_end(Trace *trace, const Context *context);

/* For a window that was resized after its frame was drawn: starts the new surface's trace with the
 * calls that drew on the old one. */
void follow_resize(Trace *trace, Trace *old, const Context *context);

#endif
