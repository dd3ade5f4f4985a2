/* The driver's vertex arrays and buffer objects. A call that sets them is told as it comes if the
 * driver takes it, and is otherwise made up for at each draw. */
#ifndef TOOLS_SCENES_TRANSLATION_ARRAYS_H
#define TOOLS_SCENES_TRANSLATION_ARRAYS_H

#include "tools/scenes/translation/translator.h"

/* For the calls that set, enable, select or lock arrays, and for those of buffer objects. */
Rule tell_array_state, tell_buffer;

/* Whether the driver can be pointed at one of the meant scene's arrays as it is. */
bool can_take_array(const Translator *translator, int kind, const ShadowArray *array);

/* Whether its arrays are these already. Those that are not enabled may differ otherwise. */
bool has_arrays(const Translator *translator, const ShadowArray arrays[CLIENT_ARRAY_COUNT]);

/* Makes them so. Call tell_selectors() before the rule returns. */
void tell_arrays(Translator *translator, const ShadowArray arrays[CLIENT_ARRAY_COUNT]);

/* Binds a buffer, or none, for the indices of the next draw. The same holds afterwards. */
void tell_element_buffer(Translator *translator, const ShadowBuffer *buffer);

/* Gives the driver the meant scene's client unit and buffer bindings, as far as it has them. */
void tell_selectors(Translator *translator);

#endif
