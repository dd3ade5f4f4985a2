/* Says a scene in the calls that a driver has. */
#ifndef TOOLS_SCENES_TRANSLATION_TRANSLATE_H
#define TOOLS_SCENES_TRANSLATION_TRANSLATE_H

#endif
