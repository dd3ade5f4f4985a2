/* What a call's arguments need of a driver. Each check is true when the driver has it all, and
 * otherwise says what it lacks first. */
#ifndef TOOLS_SCENES_ABILITIES_NEEDS_H
#define TOOLS_SCENES_ABILITIES_NEEDS_H

#include "tools/scenes/abilities/lack.h"
#include "tools/scenes/abilities/meaning.h"

/* Whether the driver has the call itself is another matter. */
bool needs_check_arguments(const Abilities *abilities, const Call *call, Lack *lack);

bool needs_check_feature(const Abilities *abilities, Feature feature, Lack *lack);
bool needs_check_limit(const Abilities *abilities, Limit limit, int64_t amount, Lack *lack);
bool needs_check_unit(const Abilities *abilities, int64_t unit, Lack *lack);

/* For an array that this call sets, such as CALL_COLOR_POINTER. */
bool needs_check_array(const Abilities *abilities, CallId setter, int64_t size, GLenum type,
                       Lack *lack);

/* For when no variant of the call will do. It is always false. */
bool needs_blame_call(const Abilities *abilities, CallId id, Lack *lack);

/* Whether the enum is one of the call's arguments, or the value of its pname. */
bool call_mentions(const Call *call, GLenum value);

#endif
