/* What glGet and the attribute stack need of glEnable. */
#ifndef GL_SUBSET_COMMANDS_WHOLE_STATE_ENABLES_H
#define GL_SUBSET_COMMANDS_WHOLE_STATE_ENABLES_H

#include "gl_subset/context/context.h"

/* False, with no error, when the name is not one that glIsEnabled takes. */
bool enables_find(const Context *context, GLenum name, bool *enabled);

/* Each name that desktop GL's glEnable takes, but for the arrays', and after the last 0. */
GLenum enables_name(uint32_t index);

/* Takes back the enables that belong to the attribute groups in `mask`. */
void enables_restore(Context *context, const Enables *saved, GLbitfield mask);

#endif
