/* Which rule translates each call. */
#ifndef TOOLS_SCENES_TRANSLATION_RULES_H
#define TOOLS_SCENES_TRANSLATION_RULES_H

#include "tools/scenes/translation/translator.h"

Rule *rule_for(CallId id);

/* Whether the call turns on a test whose buffer the scene has not asked for, and the driver has. */
bool meets_unwanted_buffer(const Abilities *abilities, SceneTarget target, const Call *call);

#endif
