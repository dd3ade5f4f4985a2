/* Runs a call from its arguments, as a display list or a diverted entry point does. */
#ifndef GL_SUBSET_COMMANDS_LIST_REPLAY_H
#define GL_SUBSET_COMMANDS_LIST_REPLAY_H

#include "gl_subset/context/context.h"

/* Generated: runs the implementation of a call that returns nothing. */
void dispatch_execute(Context *context, CallId call, const Argument *arguments);

/* Makes it the call in progress. False, with the error recorded, when it stands between glBegin and
 * glEnd and may not. */
bool dispatch_admit(Context *context, CallId call);

/* Both of those. */
void dispatch_replay(Context *context, CallId call, const Argument *arguments);

#endif
