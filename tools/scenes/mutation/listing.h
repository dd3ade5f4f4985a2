/* The mutations that bear on a scene. */
#ifndef TOOLS_SCENES_MUTATION_LISTING_H
#define TOOLS_SCENES_MUTATION_LISTING_H

#include "tools/scenes/mutation/call_usage.h"
#include "tools/scenes/mutation/mutation.h"
#include "tools/scenes/scene/scene.h"

/* All zeros is empty. Free `items`. */
typedef struct MutationList {
    Mutation *items;
    size_t count, capacity;
} MutationList;

bool mutation_list_add(MutationList *list, Mutation mutation);

/* Leaves each once, in mutation_compare()'s order. */
void mutation_list_sort(MutationList *list);

/* They come sorted. Many will change no pixel. One variant of a call is
 * singled out only where the scene has another. The thread must have no current context. */
bool mutations_list(const Scene *scene, MutationList *list, Problem *problem);

/* The same for any calls. */
bool mutations_list_for(const CallUsages *forms, MutationList *list, Problem *problem);

#endif
