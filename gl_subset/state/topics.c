#include "gl_subset/context.h"

const Topic *const topics[] = {
    &attrib_stack_topic, /* first, so that saved state is released while the rest is intact */
    &enables_topic,
    &fragment_topic,
    &buffer_topic,
    &texture_topic,
    &compressed_texture_topic,
    &pixel_topic,
    &pixel_map_topic,
    &framebuffer_topic,
    &buffer_selection_topic,
    &clear_topic,
    NULL,
};
