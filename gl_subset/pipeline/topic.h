/* What a context knows of its pipeline. */
#ifndef GL_SUBSET_PIPELINE_TOPIC_H
#define GL_SUBSET_PIPELINE_TOPIC_H

#include "gl_subset/state/topic.h"

typedef struct Pipeline Pipeline;

extern const Topic pipeline_topic;

#endif
