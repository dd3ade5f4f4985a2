/* What others need of glCallLists. */
#ifndef GL_SUBSET_COMMANDS_LIST_EXECUTE_H
#define GL_SUBSET_COMMANDS_LIST_EXECUTE_H

#include <stdint.h>

#include "gl_subset/api/opengl.h"

/* One of its offsets, of a type that it takes. A negative one wraps around, which subtracts it from
 * the base. */
GLuint list_offset(GLenum type, const uint8_t *bytes);

#endif
