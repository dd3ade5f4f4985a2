/* Occlusion queries (section 4.1.7). Contexts do not share them. */
#ifndef GL_SUBSET_STATE_OCCLUSION_H
#define GL_SUBSET_STATE_OCCLUSION_H

#include "gl_subset/state/names.h"
#include "gl_subset/state/topic.h"

typedef struct OcclusionState {
    NameTable names;
    struct OcclusionQuery *active; /* NULL, or holds a reference */
} OcclusionState;

extern const Topic occlusion_topic;

/* For DrawState.samples_passed. */
_Atomic uint64_t *occlusion_counter(const Context *context);

#endif
