/* Gives a trace's mirror the display lists that a frame calls. */
#ifndef GL_SUBSET_TRACE_LISTS_H
#define GL_SUBSET_TRACE_LISTS_H

#include "gl_subset/trace/trace.h"

/* Before glCallList or glCallLists: the lists that it may reach, and the textures that they name.
 */
void match_lists(Trace *trace, const Context *context, CallId call, const Argument *arguments);

/* In place of such a call between glBegin and glEnd, where no list can be made: what they hold. */
void say_lists_inline(Trace *trace, const Context *context, CallId call, const Argument *arguments);

#endif
