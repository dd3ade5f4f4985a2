/* What the generated entry points do when they cannot go straight to the implementation. */
#ifndef GL_SUBSET_ENTRY_DIVERT_H
#define GL_SUBSET_ENTRY_DIVERT_H

#include "gl_subset/context/context.h"
#include "gl_subset/signature/signature.h"

/* Takes a call that met a gate or no context: refuses, compiles or executes it. `name` is the
 * variant that the program called. */
void dispatch_divert(CallId call, const char *name, const Argument *arguments);

/* The same in any context, for a caller that has entered the float mode. */
void dispatch_perform(Context *context, CallId call, const Argument *arguments);

/* Takes dispatch_perform()'s place in a context with GATE_TRACED. Every call that returns nothing
 * then comes to it. */
extern void (*dispatch_tracer)(Context *context, CallId call, const Argument *arguments);

/* For the scalar forms, such as glLightf. Raises or compiles GL_INVALID_ENUM if pname has several
 * values. */
bool dispatch_takes_one(CallId call, GLenum pname);

#endif
