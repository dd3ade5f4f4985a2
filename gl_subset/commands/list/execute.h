/* What others need of the execution of lists. */
#ifndef GL_SUBSET_COMMANDS_LIST_EXECUTE_H
#define GL_SUBSET_COMMANDS_LIST_EXECUTE_H

#include "gl_subset/context/context.h"

/* The nodes from `first` up to `end`, for a ListStepper. */
void list_execute(Context *context, const DisplayList *list, size_t first, size_t end);

/* One of glCallLists's offsets, of a type that it takes. A negative one wraps around, which
 * subtracts it from the base. */
GLuint list_offset(GLenum type, const uint8_t *bytes);

#endif
