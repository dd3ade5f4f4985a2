/* Stores calls in the open display list. */
#ifndef GL_SUBSET_COMMANDS_LIST_COMPILE_H
#define GL_SUBSET_COMMANDS_LIST_COMPILE_H

#include "gl_subset/context/context.h"

/* Copies all that the call would read from client memory and buffer objects. An error waits until
 * the list is executed. Returns whether the call is also to be executed now. */
bool list_compile(Context *context, CallId call, const Argument *arguments);

/* Stores a call that is known to be wrong, as the error that its execution will raise. */
void list_compile_error(Context *context, CallId call, GLenum error);

#endif
