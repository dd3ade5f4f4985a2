#include "gl_subset/commands/list/compile.h"

#include <string.h>

#include "base/growable.h"
#include "gl_subset/api/parameter.h"
#include "gl_subset/commands/buffer/access.h"
#include "gl_subset/commands/draw/draw_arrays.h"
#include "gl_subset/commands/pixel/client.h"
#include "gl_subset/commands/vertex/arrays.h"
#include "gl_subset/signature/data_size.h"
#include "gl_subset/vertex/weld.h"

static bool append(Context *context, Node node) {
    DisplayList *list = context->lists.open;
    Node *nodes = grow(list->nodes, &list->node_capacity, list->node_count + 1, sizeof node);
    if (!nodes) {
        context->lists.lost_a_node = true;
        return false;
    }
    list->nodes = nodes;
    nodes[list->node_count++] = node;
    return true;
}

static void append_attribute(Context *context, Attribute attribute, Vec4 v) {
    append(context, (Node){NODE_ATTRIBUTE, (uint16_t)attribute, .value = {v[0], v[1], v[2], v[3]}});
}

/* False for any other call, and for one that is an error. */
static bool compile_attribute(Context *context, CallId call, const Argument *a) {
    switch (call) {
    case CALL_VERTEX4F:
    case CALL_COLOR4F:
    case CALL_TEX_COORD4F:
        append_attribute(context,
                         call == CALL_VERTEX4F  ? ATTRIB_POSITION
                         : call == CALL_COLOR4F ? ATTRIB_COLOR
                                                : ATTRIB_TEXCOORD0,
                         (Vec4){a[0].f, a[1].f, a[2].f, a[3].f});
        return true;
    case CALL_NORMAL3F:
        append_attribute(context, ATTRIB_NORMAL, (Vec4){a[0].f, a[1].f, a[2].f, 1});
        return true;
    case CALL_SECONDARY_COLOR3F:
        append_attribute(context, ATTRIB_SECONDARY_COLOR, (Vec4){a[0].f, a[1].f, a[2].f, 0});
        return true;
    case CALL_FOG_COORDF:
        append_attribute(context, ATTRIB_FOG_COORD, (Vec4){a[0].f, 0, 0, 1});
        return true;
    case CALL_EDGE_FLAG:
        append_attribute(context, ATTRIB_EDGE_FLAG, (Vec4){a[0].i ? 1.0f : 0.0f, 0, 0, 1});
        return true;
    case CALL_MULTI_TEX_COORD4F:
        if (a[0].i < GL_TEXTURE0 || a[0].i >= GL_TEXTURE0 + MAX_TEXTURE_UNITS) {
            return false;
        }
        append_attribute(context, (Attribute)(ATTRIB_TEXCOORD0 + a[0].i - GL_TEXTURE0),
                         (Vec4){a[1].f, a[2].f, a[3].f, a[4].f});
        return true;
    default:
        return false;
    }
}

static void compile_array_element(Context *context, GLint index) {
    Vec4 values[ARRAY_COUNT];
    const AttributeSet present = arrays_read_element(context, index, values);
    for (int attribute = ARRAY_COUNT - 1; attribute >= ATTRIB_POSITION; attribute--) {
        if (present >> attribute & 1) {
            append_attribute(context, (Attribute)attribute, values[attribute]);
        }
    }
}

static void append_mesh(Context *context, CallId call, Mesh *given) {
    Mesh *mesh = mesh_weld(given);
    if (!append(context, (Node){NODE_MESH, (uint16_t)call, .data = mesh})) {
        free(mesh);
    }
}

static void compile_multi_draw(Context *context, CallId call, const Argument *a) {
    const bool is_indexed = call == CALL_MULTI_DRAW_ELEMENTS;
    const GLenum mode = (GLenum)a[0].i;
    const GLsizei *counts = a[is_indexed ? 1 : 2].p;
    const GLsizei draws = (GLsizei)a[is_indexed ? 4 : 3].i;
    const GLenum type = is_indexed ? (GLenum)a[2].i : GL_NONE;
    const void *const *indices = is_indexed ? a[3].p : NULL;
    const GLint *firsts = is_indexed ? NULL : a[1].p;
    const bool valid = is_indexed
                           ? check_multi_draw_elements(context, mode, counts, type, indices, draws)
                           : check_multi_draw_arrays(context, mode, firsts, counts, draws);
    append_mesh(context, call, NULL); /* even with no draws, it must not come after glBegin */
    for (GLsizei i = 0; valid && i < draws; i++) {
        if (counts[i] > 0) {
            append_mesh(context, call,
                        is_indexed ? mesh_from_elements(context, mode, counts[i], type, indices[i])
                                   : mesh_from_arrays(context, mode, firsts[i], counts[i]));
        }
    }
}

static Mesh *mesh_of_elements(Context *context, CallId call, const Argument *a) {
    const Argument *last_three = a + call_signatures[call].parameter_count - 3;
    if (call == CALL_DRAW_RANGE_ELEMENTS && a[2].i < a[1].i) {
        context_error(context, GL_INVALID_VALUE, "the range ends before it starts");
        return NULL;
    }
    return mesh_from_elements(context, (GLenum)a[0].i, (GLsizei)last_three[0].i,
                              (GLenum)last_three[1].i, last_three[2].p);
}

/* GL_ARB_pixel_buffer_object: a pixel map starts at a multiple of the size of its values. */
static bool check_offset(Context *context, const Parameter *parameter, const void *offset) {
    const bool aligned =
        parameter->data != DATA_PIXEL_MAP || (uintptr_t)offset % value_size(parameter->type) == 0;
    if (!aligned) {
        context_error(context, GL_INVALID_OPERATION,
                      "the offset is not a multiple of a value's size");
    }
    return aligned;
}

/* NULL when there is nothing to copy. That includes arguments that execution will refuse. */
static void *copy_data(Context *context, CallId call, int index, const Argument *arguments) {
    const Parameter *parameter = &call_signatures[call].parameters[index];
    const DataKind kind = parameter->data;
    const BufferObject *buffer = kind >= DATA_PIXELS ? context->buffers.pixel_unpack : NULL;
    const size_t size = call_data_size(call, index, arguments, &PIXEL_STORE_TIGHT);
    const void *source = arguments[index].p;
    if (size == DATA_SIZE_UNKNOWN || size == 0 || (!source && !buffer)) {
        return NULL;
    }
    if (buffer && !data_is_rectangle(kind) &&
        (!check_offset(context, parameter, source) ||
         !(source = buffer_range(context, buffer, source, size)))) {
        return NULL;
    }
    if (!buffer && !check_client_address(context, source)) {
        return NULL;
    }
    /* An implementation may load all four values of a pname that has fewer. */
    void *copy =
        kind == DATA_PARAMETER ? calloc(PARAMETER_MAX_COUNT, sizeof(GLfloat)) : malloc(size);
    if (!copy) {
        context_out_of_memory(context);
    } else if (!data_is_rectangle(kind)) {
        memcpy(copy, source, size);
    } else if (!pixel_rectangle_copy(context, call_rectangle(call, kind, arguments), source,
                                     copy)) {
        free(copy);
        copy = NULL;
    }
    return copy;
}

/* glPrioritizeTextures is the one call with two pointers. */
static void *copy_priorities(Context *context, Argument *a) {
    const size_t size = a[0].i > 0 && a[1].p && a[2].p ? (size_t)a[0].i * sizeof(GLuint) : 0;
    uint8_t *copy = size ? malloc(2 * size) : NULL;
    if (size && !copy) {
        context_out_of_memory(context);
    }
    a[1].p = copy ? memcpy(copy, a[1].p, size) : NULL;
    a[2].p = copy ? memcpy(copy + size, a[2].p, size) : NULL;
    return copy;
}

static void compile_call(Context *context, CallId call, const Argument *given) {
    DisplayList *list = context->lists.open;
    const Signature *signature = &call_signatures[call];
    const int count = signature->parameter_count;
    const size_t end = list->argument_count + (size_t)count;
    Argument *all = end <= UINT32_MAX
                        ? grow(list->arguments, &list->argument_capacity, end, sizeof *all)
                        : NULL;
    if (!all) {
        context_out_of_memory(context);
        return;
    }
    list->arguments = all;
    Argument *kept = memcpy(all + list->argument_count, given, (size_t)count * sizeof *all);
    Node node = {NODE_CALL, (uint16_t)call, .first_argument = (uint32_t)list->argument_count,
                 .data = NULL};
    const DataKind kind = count ? signature->parameters[count - 1].data : DATA_NONE;
    if (call == CALL_PRIORITIZE_TEXTURES) {
        node.data = copy_priorities(context, kept);
    } else if (kind != DATA_NONE) {
        kept[count - 1].p = node.data = copy_data(context, call, count - 1, given);
        node.kind = kind >= DATA_PIXELS ? NODE_PIXEL_CALL : NODE_CALL;
    }
    if (context->error == GL_NO_ERROR && append(context, node)) {
        list->argument_count = end;
    } else {
        free(node.data);
    }
}

static void compile_other(Context *context, CallId call, const Argument *a) {
    switch (call) {
    case CALL_ARRAY_ELEMENT:
        compile_array_element(context, (GLint)a[0].i);
        break;
    case CALL_DRAW_ARRAYS:
        append_mesh(context, call,
                    mesh_from_arrays(context, (GLenum)a[0].i, (GLint)a[1].i, (GLsizei)a[2].i));
        break;
    case CALL_DRAW_ELEMENTS:
    case CALL_DRAW_RANGE_ELEMENTS:
        append_mesh(context, call, mesh_of_elements(context, call, a));
        break;
    case CALL_MULTI_DRAW_ARRAYS:
    case CALL_MULTI_DRAW_ELEMENTS:
        compile_multi_draw(context, call, a);
        break;
    default:
        compile_call(context, call, a);
    }
}

/* The calls that some arguments keep out of a list: an image for a proxy of its own kind, and
 * GL_EXT_vertex_array's switches. */
static bool is_executed_at_once(const Context *context, CallId call, const Argument *a) {
    switch (call) {
    case CALL_TEX_IMAGE_1D:
    case CALL_COMPRESSED_TEX_IMAGE_1D:
        return a[0].i == GL_PROXY_TEXTURE_1D;
    case CALL_TEX_IMAGE_2D:
    case CALL_COMPRESSED_TEX_IMAGE_2D:
        return a[0].i == GL_PROXY_TEXTURE_2D || a[0].i == GL_PROXY_TEXTURE_CUBE_MAP ||
               a[0].i == GL_PROXY_TEXTURE_RECTANGLE;
    case CALL_TEX_IMAGE_3D:
    case CALL_COMPRESSED_TEX_IMAGE_3D:
        return a[0].i == GL_PROXY_TEXTURE_3D;
    case CALL_ENABLE:
    case CALL_DISABLE:
        return arrays_is_capability(context, (GLenum)a[0].i);
    default:
        return false;
    }
}

void list_compile_error(Context *context, CallId call, GLenum error) {
    append(context, (Node){NODE_ERROR, (uint16_t)call, .error = error});
}

bool list_compile(Context *context, CallId call, const Argument *arguments) {
    if (compile_attribute(context, call, arguments)) {
        return context->lists.mode == GL_COMPILE_AND_EXECUTE;
    }
    if (is_executed_at_once(context, call, arguments)) {
        return true;
    }
    const GLenum waiting = context->error;
    context->error = GL_NO_ERROR;
    compile_other(context, call, arguments);
    if (context->error == GL_OUT_OF_MEMORY) {
        context->lists.lost_a_node = true;
    } else if (context->error != GL_NO_ERROR) {
        list_compile_error(context, call, context->error);
    }
    context->error = waiting;
    return context->lists.mode == GL_COMPILE_AND_EXECUTE;
}
