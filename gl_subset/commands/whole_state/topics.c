#include "gl_subset/commands/whole_state/topics.h"

extern const Topic enables_topic, transform_topic, current_topic, arrays_topic, buffer_topic,
    texgen_topic, lighting_topic, raster_position_topic, rasterization_topic, fog_topic,
    fragment_topic, occlusion_topic, evaluator_topic, render_mode_topic, hints_topic, draw_topic,
    texture_topic, compressed_texture_topic, pixel_topic, pixel_map_topic, scratch_images_topic,
    framebuffer_topic, buffer_selection_topic, clear_topic, list_topic;

static const Query stack_queries[] = {
    {GL_ATTRIB_STACK_DEPTH, QUERY_INT, 1, API_DESKTOP, QUERY_FIELD(server_attribs.depth)},
    {GL_CLIENT_ATTRIB_STACK_DEPTH, QUERY_INT, 1, API_DESKTOP, QUERY_FIELD(client_attribs.depth)},
    {GL_MAX_ATTRIB_STACK_DEPTH, QUERY_INT, 1, API_DESKTOP, .constant = MAX_ATTRIB_DEPTH},
    {GL_MAX_CLIENT_ATTRIB_STACK_DEPTH, QUERY_INT, 1, API_DESKTOP, .constant = MAX_ATTRIB_DEPTH},
    {0},
};

/* The attribute stacks stand above the topics, so only their queries are here. */
static const Topic attrib_stack_topic = {.queries = stack_queries};

const Topic *const topics[] = {
    &attrib_stack_topic,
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
    &draw_topic,
    &texture_topic,
    &compressed_texture_topic,
    &pixel_topic,
    &pixel_map_topic,
    &scratch_images_topic,
    &framebuffer_topic,
    &buffer_selection_topic,
    &clear_topic,
    &list_topic,
    NULL,
};
