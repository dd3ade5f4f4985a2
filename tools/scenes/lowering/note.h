/* Withheld calls as one line of text. Captures hold it, so its form stays as it is:
 *
 *     blend-constant=7,12-15 !glScissor=20 material-faces=31:0:1032
 *
 * Calls count from 0. A '!' marks a claim, and each :ARGUMENT:VALUE is a stand-in's change. */
#ifndef TOOLS_SCENES_LOWERING_NOTE_H
#define TOOLS_SCENES_LOWERING_NOTE_H

#include "tools/scenes/translation/withheld.h"

/* The caller frees it. NULL with the problem. */
char *note_write(const Withheld *withheld, const Scene *scene, Problem *problem);

/* Takes any text. The caller frees `withheld` either way. */
bool note_read(const char *text, const Scene *scene, Withheld *withheld, Problem *problem);

#endif
