/* The server and client attribute stacks (section 6.1.14). The topics say what each group holds. */
#ifndef GL_SUBSET_STATE_ATTRIB_STACK_H
#define GL_SUBSET_STATE_ATTRIB_STACK_H

#include <stdint.h>

enum { MAX_ATTRIB_DEPTH = 16 };

typedef struct AttribStack {
    int32_t depth;
    struct AttribFrame *frames[MAX_ATTRIB_DEPTH];
} AttribStack;

#endif
