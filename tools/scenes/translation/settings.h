/* Reads state from spangl's context, as the calls that would set it. */
#ifndef TOOLS_SCENES_TRANSLATION_SETTINGS_H
#define TOOLS_SCENES_TRANSLATION_SETTINGS_H

#include "tools/scenes/translation/translator.h"

/* Turns a call's meaning into the key of the state that it sets: the same with zeros for the
 * values. False for a call that sets none that this file can read. */
bool settings_key(Meaning *meaning);

/* The state that a key names, for one unit. */
StateSetting settings_read(Context *context, const Meaning *key, int32_t unit);

#endif
