/* Gives a trace's mirror all that a call depends on, wherever that is in doubt. */
#ifndef GL_SUBSET_TRACE_PREPARATION_H
#define GL_SUBSET_TRACE_PREPARATION_H

#include "gl_subset/trace/trace.h"

/* Whether the call may draw to the framebuffer, or read it. */
bool call_uses_framebuffer(CallId call);

/* Neither context is between glBegin and glEnd. */
void mirror_prepare(Trace *trace, Context *context, CallId call, const Argument *arguments);

#endif
