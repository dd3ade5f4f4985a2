/* A texture may be incomplete only because a call was withheld. The scene never meant to try the
 * driver on that, so what it draws with such a texture is withheld too. */
#ifndef TOOLS_SCENES_TRANSLATION_SPOILT_TEXTURES_H
#define TOOLS_SCENES_TRANSLATION_SPOILT_TEXTURES_H

#include "tools/scenes/translation/translator.h"

/* For a call that is withheld, and has no stand-in. */
void spoilt_textures_note(Translator *translator, const Call *call, const Lack *lack);

/* Whether no unit would draw with one. */
bool spoilt_textures_check(Translator *translator);

#endif
