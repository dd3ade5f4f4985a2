/* What the generated entry points do when they cannot go straight to the implementation. */
#ifndef GL_SUBSET_API_DIVERT_H
#define GL_SUBSET_API_DIVERT_H

#include "gl_subset/api/dispatch.h"
#include "gl_subset/api/signature.h"

extern const GlFunction dispatch_functions[CALL_COUNT];

/* Takes a call that met a gate or no context: refuses, compiles or executes it. `name` is the
 * variant that the program called. */
void dispatch_divert(CallId call, const char *name, const Argument *arguments);

/* Runs the implementation of a call that a display list can hold or that ES checks. */
void dispatch_execute(Context *context, CallId call, const Argument *arguments);

/* Makes it the call in progress. False, with the error recorded, when it stands between glBegin and
 * glEnd and may not. */
bool dispatch_admit(Context *context, CallId call);

/* Both of those. */
void dispatch_replay(Context *context, CallId call, const Argument *arguments);

/* For the scalar forms, such as glLightf. Raises or compiles GL_INVALID_ENUM if pname has several
 * values. */
bool dispatch_takes_one(CallId call, GLenum pname);

#endif
