/* Gives a trace's mirror the display lists that a frame calls. */
#ifndef GL_SUBSET_TRACE_LISTS_H
#define GL_SUBSET_TRACE_LISTS_H

#include "gl_subset/trace/trace.h"

/* The next two take glCallList or glCallLists. */

/* Whether a scene can hold the lists that the call reaches, and the mirror would do with them what
 * the context does. They must not lean on a glBegin or a glPushAttrib that is outside them. */
bool lists_stand_alone(Trace *trace, const Context *context, CallId call,
                       const Argument *arguments);

/* Before such a call: those lists, and the textures that they name. */
void match_lists(Trace *trace, const Context *context, CallId call, const Argument *arguments);

/* False for a call that the mirror refuses. */
bool say_node(Trace *trace, const DisplayList *list, const Node *node);

#endif
