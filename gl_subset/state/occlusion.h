/* Occlusion queries (section 4.1.7). Contexts do not share them. */
#ifndef GL_SUBSET_STATE_OCCLUSION_H
#define GL_SUBSET_STATE_OCCLUSION_H

#include "gl_subset/object/names.h"

typedef struct OcclusionState {
    NameTable names;
    struct OcclusionQuery *active; /* NULL, or holds a reference */
} OcclusionState;

#endif
