/* The objects that contexts share. */
#ifndef GL_SUBSET_OBJECT_SHARE_GROUP_H
#define GL_SUBSET_OBJECT_SHARE_GROUP_H

#include "gl_subset/object/names.h"

typedef enum {
    NAMES_TEXTURES,
    NAMES_BUFFERS,
    NAMES_LISTS,
    NAMES_RENDERBUFFERS,
    NAMES_FRAMEBUFFERS,
    NAME_SPACE_COUNT,
} NameSpace;

typedef struct ShareGroup {
    NameTable names[NAME_SPACE_COUNT];
    pthread_mutex_t image_lock; /* see texture/image_lock.h */
    /* Whoever changes a texture, renderbuffer or framebuffer adds 1. A context that finds a new
     * value at a draw sets DIRTY_TEXTURE and DIRTY_FRAMEBUFFER. */
    atomic_uint image_changes;
    atomic_int references;
} ShareGroup;

/* Returns a group with one reference, or NULL when memory runs out. */
ShareGroup *share_group_create(void);
ShareGroup *share_group_retain(ShareGroup *group);
void share_group_release(ShareGroup *group); /* accepts NULL */

#endif
