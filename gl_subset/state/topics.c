#include "gl_subset/context.h"

const Topic *const topics[] = {
    &attrib_stack_topic, /* first, so that saved state is released while the rest is intact */
    &enables_topic,      &fragment_topic, &buffer_topic, NULL,
};
