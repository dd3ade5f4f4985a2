/* Gives a trace's mirror a context's framebuffers, with what they hold. Matching casts doubt
 * on the mirror's state. */
#ifndef GL_SUBSET_TRACE_FRAMEBUFFERS_H
#define GL_SUBSET_TRACE_FRAMEBUFFERS_H

#include "gl_subset/trace/trace.h"

/* The contents of the trace's surface. It leaves no framebuffer object bound. */
void match_window(Trace *trace, const Context *context);

/* The bindings, the buffers that are selected, and the bound objects. */
void match_framebuffers(Trace *trace, const Context *context);

bool call_reads_framebuffer(CallId call);

/* Whether the call would read a buffer of the window system's that the mirror lacks: it has only
 * the one that becomes the frame. */
bool reads_other_buffer(const Trace *trace, const Context *context, CallId call);

#endif
