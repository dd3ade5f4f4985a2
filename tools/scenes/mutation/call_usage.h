/* What calls are made, and with which enums. */
#ifndef TOOLS_SCENES_MUTATION_CALL_USAGE_H
#define TOOLS_SCENES_MUTATION_CALL_USAGE_H

#include "tools/scenes/mutation/siblings.h"

/* All the calls that have one id and one pname. */
typedef struct CallUsage {
    CallOperands example;
    Choices used[MAX_OPERANDS]; /* the whole values in each slot */
    bool varies[MAX_OPERANDS];
} CallUsage;

/* All zeros is empty. Free `items`. */
typedef struct CallUsages {
    CallUsage *items;
    size_t count, capacity;
} CallUsages;

static inline CallId call_usage_family(const CallUsage *form) {
    return call_signatures[form->example.id].implemented_as;
}

static inline const CallUsage *call_usages_end(const CallUsages *forms) {
    return forms->count ? forms->items + forms->count : forms->items;
}

/* NULL when there is none. */
CallUsage *call_usages_find(const CallUsages *forms, CallId id, GLenum pname);

/* The form that the call joins, or NULL when memory runs out. It lasts until the next is added. */
CallUsage *call_usages_add(CallUsages *forms, const CallOperands *operands);

/* Adds all of a scene's calls. */
bool call_usages_note(CallUsages *forms, const Scene *scene, Problem *problem);

#endif
