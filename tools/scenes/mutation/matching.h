/* Which calls a mutation is about. */
#ifndef TOOLS_SCENES_MUTATION_MATCHING_H
#define TOOLS_SCENES_MUTATION_MATCHING_H

#include "tools/scenes/mutation/mutation.h"
#include "tools/scenes/mutation/operands.h"

bool mutation_matches_id(const Mutation *mutation, CallId id);
bool mutation_matches_value(const Mutation *mutation, double value);

/* For a call whose id matches. It does not look at the active unit. */
bool mutation_matches_operands(const Mutation *mutation, const CallOperands *operands);

/* Both of those. */
bool mutation_matches_call(const Mutation *mutation, const Scene *scene, size_t call);

#endif
