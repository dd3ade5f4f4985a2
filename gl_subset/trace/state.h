/* Gives a trace's mirror a context's state, but for its arrays, framebuffers and objects. */
#ifndef GL_SUBSET_TRACE_STATE_H
#define GL_SUBSET_TRACE_STATE_H

#include "gl_subset/trace/trace.h"

/* Neither context is between glBegin and glEnd. */
void match_state(Trace *trace, const Context *context);

#endif
