/* The server and client attribute stacks (section 6.1.14). The topics say what each group holds. */
#ifndef GL_SUBSET_STATE_ATTRIB_STACK_H
#define GL_SUBSET_STATE_ATTRIB_STACK_H

#include "gl_subset/state/topic.h"

enum { MAX_ATTRIB_DEPTH = 16 };

typedef struct AttribStack {
    int32_t depth;
    struct AttribFrame *frames[MAX_ATTRIB_DEPTH];
} AttribStack;

/* For glXCopyContext: a push on one context and a pop on the other, with neither stack changed.
 * False when memory runs out. */
bool attrib_copy(Context *from, Context *to, GLbitfield mask);

extern const Topic attrib_stack_topic;

#endif
