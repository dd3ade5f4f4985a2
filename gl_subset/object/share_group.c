#include "gl_subset/object/share_group.h"

#include <stdlib.h>

ShareGroup *share_group_create(void) {
    ShareGroup *group = calloc(1, sizeof *group);
    if (!group) {
        return NULL;
    }
    for (int space = 0; space < NAME_SPACE_COUNT; space++) {
        names_init(&group->names[space]);
    }
    pthread_mutex_init(&group->image_lock, NULL);
    atomic_init(&group->references, 1);
    return group;
}

ShareGroup *share_group_retain(ShareGroup *group) {
    atomic_fetch_add_explicit(&group->references, 1, memory_order_relaxed);
    return group;
}

void share_group_release(ShareGroup *group) {
    if (!group || atomic_fetch_sub(&group->references, 1) > 1) {
        return;
    }
    for (int space = 0; space < NAME_SPACE_COUNT; space++) {
        names_destroy(&group->names[space]);
    }
    pthread_mutex_destroy(&group->image_lock);
    free(group);
}
