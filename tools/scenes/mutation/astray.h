/* The mutations by which state goes astray: to another unit or texture, into or out of a list, past
 * a pop, or to an earlier draw. Each moves or repeats the calls that set the state. */
#ifndef TOOLS_SCENES_MUTATION_ASTRAY_H
#define TOOLS_SCENES_MUTATION_ASTRAY_H

#include "tools/scenes/mutation/rewriter.h"

/* Whether the mutation, which is of such a kind, would be a bug in this call at all. */
bool astray_applies(const Mutation *mutation);

/* The call that a scene needs for a mutation of this kind to change it, or CALL_COUNT. */
CallId astray_occasion(const Mutation *mutation);

/* For every call of the old scene. */
void astray_rewrite(Rewriter *rewriter, size_t call);

#endif
