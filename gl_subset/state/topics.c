#include "gl_subset/context.h"

const Topic *const topics[] = {
    &attrib_stack_topic, /* first, so that saved state is released while the rest is intact */
    &enables_topic,
    &transform_topic,
    &current_topic,
    &arrays_topic,
    &buffer_topic,
    &texgen_topic,
    &lighting_topic,
    &raster_position_topic,
    &rasterization_topic,
    &fog_topic,
    &fragment_topic,
    &occlusion_topic,
    &evaluator_topic,
    &render_mode_topic,
    &hints_topic,
    &pipeline_topic,
    &texture_topic,
    &compressed_texture_topic,
    &pixel_topic,
    &pixel_map_topic,
    &framebuffer_topic,
    &buffer_selection_topic,
    &clear_topic,
    NULL,
};
