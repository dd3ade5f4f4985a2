/* The display list that a context is compiling, and those that it is executing. */
#ifndef GL_SUBSET_STATE_LISTS_H
#define GL_SUBSET_STATE_LISTS_H

#include "gl_subset/object/display_list.h"

enum { MAX_LIST_NESTING = 64 };

/* Takes the place of a list's execution, and must execute each node. */
typedef struct ListStepper {
    void (*run)(const struct ListStepper *stepper, const DisplayList *list);
} ListStepper;

typedef struct ListState {
    GLuint base;
    DisplayList *open; /* between glNewList and glEndList */
    GLenum mode;
    bool lost_a_node;           /* memory ran out, so the open list is not whole */
    int32_t depth;              /* of the lists that are executing */
    int32_t too_deep;           /* calls that passed the nesting limit since the depth was 0 */
    const ListStepper *stepper; /* or NULL */
} ListState;

#endif
