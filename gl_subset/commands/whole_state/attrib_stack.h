/* Saves and restores the attribute groups that the topics list (section 6.1.14). */
#ifndef GL_SUBSET_COMMANDS_WHOLE_STATE_ATTRIB_STACK_H
#define GL_SUBSET_COMMANDS_WHOLE_STATE_ATTRIB_STACK_H

#include "gl_subset/context/context.h"

/* For glXCopyContext: a push on one context and a pop on the other, with neither stack changed.
 * False when memory runs out. */
bool attrib_copy(Context *from, Context *to, GLbitfield mask);

/* Empties both stacks, which must come before the topics are released. */
void attrib_stacks_release(Context *context);

#endif
