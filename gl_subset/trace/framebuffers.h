/* Gives a trace's mirror a context's framebuffers, with what they hold. Both functions cast doubt
 * on the mirror's state. */
#ifndef GL_SUBSET_TRACE_FRAMEBUFFERS_H
#define GL_SUBSET_TRACE_FRAMEBUFFERS_H

#include "gl_subset/trace/trace.h"

/* The contents of the trace's surface. It leaves no framebuffer object bound. */
void match_window(Trace *trace, const Context *context);

/* The bindings, the buffers that are selected, and the bound objects. */
void match_framebuffers(Trace *trace, const Context *context);

#endif
