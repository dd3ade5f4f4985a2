/* What the generated entry points do when they cannot go straight to the implementation. */
#ifndef GL_SUBSET_ENTRY_DIVERT_H
#define GL_SUBSET_ENTRY_DIVERT_H

#include "gl_subset/signature/signature.h"

/* Takes a call that met a gate or no context: refuses, compiles or executes it. `name` is the
 * variant that the program called. */
void dispatch_divert(CallId call, const char *name, const Argument *arguments);

/* For the scalar forms, such as glLightf. Raises or compiles GL_INVALID_ENUM if pname has several
 * values. */
bool dispatch_takes_one(CallId call, GLenum pname);

#endif
