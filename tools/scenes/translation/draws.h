/* The calls that draw from arrays. */
#ifndef TOOLS_SCENES_TRANSLATION_DRAWS_H
#define TOOLS_SCENES_TRANSLATION_DRAWS_H

#include "tools/scenes/translation/batch.h"

Rule tell_draw, tell_multi_draw;

/* Whether a call that reads arrays can be told as it is, with nothing to make up for. */
bool draw_passes_through(const Translator *translator, const Call *call);

/* A column for each of the meant scene's enabled arrays. False when one holds what the driver
 * wrote. */
bool columns_of_arrays(Translator *translator, Column columns[CLIENT_ARRAY_COUNT]);

#endif
