/* The attribute stacks, for a driver that has none. spangl's context pushes and pops, and the
 * driver is told each piece of state that a pop changes. */
#ifndef TOOLS_SCENES_TRANSLATION_RESTORING_H
#define TOOLS_SCENES_TRANSLATION_RESTORING_H

#include "tools/scenes/translation/translator.h"

/* For the server's stack and the client's. */
Rule tell_push, tell_pop;

/* These two are for every call of a scene that pops. */

/* False for a call that sets state which a pop to come could not put back. */
bool restoring_check(Translator *translator, const Call *call);

/* Notes a call that is kept, so that pops know which state to look at. */
void restoring_note(Translator *translator, const Call *call);

#endif
