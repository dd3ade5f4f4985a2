/* The exported GL functions, by name and by CallId. */
#ifndef GL_SUBSET_ENTRY_DISPATCH_H
#define GL_SUBSET_ENTRY_DISPATCH_H

#include <stdint.h>

#include "gl_subset/signature/signature.h"

/* GetProcAddress. A well-known call that spangl lacks, such as glCreateShader, gives a function
 * that raises an error. Any other name gives NULL. */
GlFunction dispatch_find(const char *name);

extern const GlFunction dispatch_functions[CALL_COUNT];

#endif
