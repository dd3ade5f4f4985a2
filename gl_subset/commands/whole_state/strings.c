/* glGetString. docs/reference/support.md lists the same extensions, and a test holds them together.
 */
#include "gl_subset/context/calls.h"

/* A space follows every name, as programs that search for "NAME " expect. */
static const char desktop_extensions[] =
    "GL_3DFX_texture_compression_FXT1 GL_ARB_depth_texture GL_ARB_framebuffer_object "
    "GL_ARB_map_buffer_range GL_ARB_multisample GL_ARB_multitexture "
    "GL_ARB_occlusion_query GL_ARB_pixel_buffer_object GL_ARB_point_parameters "
    "GL_ARB_point_sprite GL_ARB_shadow GL_ARB_texture_border_clamp GL_ARB_texture_compression "
    "GL_ARB_texture_cube_map GL_ARB_texture_env_add GL_ARB_texture_env_combine "
    "GL_ARB_texture_env_crossbar GL_ARB_texture_env_dot3 GL_ARB_texture_mirrored_repeat "
    "GL_ARB_texture_non_power_of_two GL_ARB_texture_rectangle GL_ARB_transpose_matrix "
    "GL_ARB_vertex_buffer_object GL_ARB_window_pos GL_EXT_abgr GL_EXT_bgra GL_EXT_blend_color "
    "GL_EXT_blend_equation_separate GL_EXT_blend_func_separate GL_EXT_blend_minmax "
    "GL_EXT_blend_subtract GL_EXT_compiled_vertex_array GL_EXT_copy_texture "
    "GL_EXT_draw_range_elements GL_EXT_fog_coord GL_EXT_framebuffer_blit "
    "GL_EXT_framebuffer_object GL_EXT_multi_draw_arrays GL_EXT_packed_depth_stencil "
    "GL_EXT_packed_pixels GL_EXT_pixel_buffer_object GL_EXT_point_parameters "
    "GL_EXT_rescale_normal GL_EXT_secondary_color GL_EXT_separate_specular_color "
    "GL_EXT_shadow_funcs GL_EXT_stencil_wrap GL_EXT_subtexture GL_EXT_texture GL_EXT_texture3D "
    "GL_EXT_texture_edge_clamp GL_EXT_texture_env_add GL_EXT_texture_env_combine "
    "GL_EXT_texture_env_dot3 GL_EXT_texture_lod_bias GL_EXT_texture_object "
    "GL_EXT_texture_rectangle GL_EXT_vertex_array GL_NV_blend_square GL_NV_texgen_reflection "
    "GL_SGIS_generate_mipmap GL_SGIS_texture_border_clamp GL_SGIS_texture_edge_clamp "
    "GL_SGIS_texture_lod GL_OES_read_format ";

static const char es_extensions[] =
    "GL_OES_blend_equation_separate GL_OES_blend_func_separate GL_OES_blend_subtract "
    "GL_OES_byte_coordinates GL_OES_compressed_paletted_texture GL_OES_depth24 "
    "GL_OES_element_index_uint GL_OES_fixed_point GL_OES_framebuffer_object GL_OES_mapbuffer "
    "GL_OES_matrix_get GL_OES_point_size_array GL_OES_point_sprite GL_OES_read_format "
    "GL_OES_rgb8_rgba8 GL_OES_single_precision GL_OES_stencil8 GL_OES_stencil_wrap "
    "GL_OES_surfaceless_context GL_OES_texture_env_crossbar GL_OES_texture_mirrored_repeat "
    "GL_OES_texture_npot ";

static const char *find_string(Api api, GLenum name) {
    switch (name) {
    case GL_VENDOR:
    case GL_RENDERER:
        return "spangl";
    case GL_VERSION:
        return api == API_ES ? "OpenGL ES-CM 1.1 spangl " SPANGL_VERSION
                             : "1.5 spangl " SPANGL_VERSION;
    case GL_EXTENSIONS:
        return api == API_ES ? es_extensions : desktop_extensions;
    default:
        return NULL;
    }
}

const GLubyte *gl_get_string(Context *context, GLenum name) {
    const char *string = find_string(context->api, name);
    if (!string) {
        context_bad_enum(context, "string name", name);
    }
    return (const GLubyte *)string;
}
