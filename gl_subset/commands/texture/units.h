/* Turns the enabled texture units into a back end's (section 3.8.15). */
#ifndef GL_SUBSET_COMMANDS_TEXTURE_UNITS_H
#define GL_SUBSET_COMMANDS_TEXTURE_UNITS_H

#include "gl_subset/context/context.h"

/* Fills state->unit_count and state->units, all but their slots, and gives each one's GL unit in
 * `gl_units`. state->target must be set. The images stay valid until the next call. False, with an
 * error recorded, when nothing can be drawn. */
bool texture_prepare_units(Context *context, DrawState *state, int32_t gl_units[MAX_TEXTURE_UNITS]);

#endif
