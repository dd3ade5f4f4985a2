/* Matrix calls as one another. */
#ifndef TOOLS_SCENES_TRANSLATION_MATRICES_H
#define TOOLS_SCENES_TRANSLATION_MATRICES_H

#include "tools/scenes/translation/translator.h"

/* For the calls that load or multiply, and for glPushMatrix and glPopMatrix. */
Rule tell_matrix, tell_matrix_stack;

/* Tells a call whose values are in eye coordinates, under an identity modelview matrix. It may
 * leave the matrix mode as GL_MODELVIEW. */
bool tell_in_eye_space(Translator *translator, const Meaning *meaning);

bool can_tell_in_eye_space(const Translator *translator);

#endif
