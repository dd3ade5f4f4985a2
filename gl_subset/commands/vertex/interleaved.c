#include "gl_subset/api/interleaved.h"
#include "gl_subset/context/calls.h"

static bool switch_array(Context *context, GLenum name, GLint size) {
    (size ? gl_enable_client_state : gl_disable_client_state)(context, name);
    return size > 0;
}

static void set_arrays(Context *context, GLenum format, GLsizei given_stride, uintptr_t start) {
    const InterleavedLayout layout = interleaved_layouts[format - GL_V2F];
    const size_t color = (size_t)layout.texcoord * sizeof(float);
    const size_t normal = color + (size_t)layout.color * stream_type_size(layout.color_type);
    const size_t position = normal + (size_t)layout.normal * sizeof(float);
    const size_t end = position + (size_t)layout.position * sizeof(float);
    const GLsizei stride = given_stride ? given_stride : (GLsizei)end;
    if (switch_array(context, GL_TEXTURE_COORD_ARRAY, layout.texcoord)) {
        gl_tex_coord_pointer(context, layout.texcoord, GL_FLOAT, stride, (void *)start);
    }
    if (switch_array(context, GL_COLOR_ARRAY, layout.color)) {
        gl_color_pointer(context, layout.color, layout.color_type, stride, (void *)(start + color));
    }
    if (switch_array(context, GL_NORMAL_ARRAY, layout.normal)) {
        gl_normal_pointer(context, GL_FLOAT, stride, (void *)(start + normal));
    }
    gl_enable_client_state(context, GL_VERTEX_ARRAY);
    gl_vertex_pointer(context, layout.position, GL_FLOAT, stride, (void *)(start + position));
    context->arrays.arrays[ATTRIB_POSITION].interleaving =
        (Interleaving){format, context->arrays.client_unit, position};
}

void gl_interleaved_arrays(Context *context, GLenum format, GLsizei stride, const void *pointer) {
    if (stride < 0) {
        context_error(context, GL_INVALID_VALUE, "the stride is %d", stride);
        return;
    }
    if (format < GL_V2F || format > GL_T4F_C4F_N3F_V4F) {
        context_bad_enum(context, "interleaved format", format);
        return;
    }
    context->arrays.enabled &= ~(1U << ATTRIB_EDGE_FLAG | 1U << ATTRIB_INDEX |
                                 1U << ATTRIB_SECONDARY_COLOR | 1U << ATTRIB_FOG_COORD);
    set_arrays(context, format, stride, (uintptr_t)pointer);
}
