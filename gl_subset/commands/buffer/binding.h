/* The targets that buffer objects are bound to (section 2.9). */
#ifndef GL_SUBSET_COMMANDS_BUFFER_BINDING_H
#define GL_SUBSET_COMMANDS_BUFFER_BINDING_H

#include "gl_subset/context/context.h"

/* NULL, with an error recorded, when the target is not valid or has no buffer. */
BufferObject *buffer_bound_to(Context *context, GLenum target);

#endif
