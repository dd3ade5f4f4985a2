/* What the state machine implements: gl_blend_func(Context *, a, b) for glBlendFunc(a, b), and so
 * on for each row of entry_points.txt.
 *
 * When one is called, the context is current, the call is allowed where it stands, and it is due
 * to be executed. The float mode is the default unless the row says `plain`. A pointer to a fixed
 * number of values, or to a pname's values, is not NULL. */
#ifndef GL_SUBSET_CONTEXT_CALLS_H
#define GL_SUBSET_CONTEXT_CALLS_H

#include "gl_subset/api/opengl.h"
#include "gl_subset/context/context.h"

#include "gl_calls.h"

#endif
