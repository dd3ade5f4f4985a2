/* Every topic, in the order in which they are set up, searched and saved. */
#ifndef GL_SUBSET_COMMANDS_WHOLE_STATE_TOPICS_H
#define GL_SUBSET_COMMANDS_WHOLE_STATE_TOPICS_H

#include "gl_subset/context/topic.h"

extern const Topic *const topics[]; /* ends with NULL */

#endif
