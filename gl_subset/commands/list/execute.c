#include "gl_subset/commands/list/execute.h"

#include <string.h>

#include "gl_subset/api/convert.h"
#include "gl_subset/commands/draw/describe.h"
#include "gl_subset/commands/draw/draw.h"
#include "gl_subset/commands/draw/immediate.h"
#include "gl_subset/commands/list/replay.h"
#include "gl_subset/commands/vertex/current.h"
#include "gl_subset/context/calls.h"
#include "gl_subset/signature/data_size.h"

/* A list that calls itself twice asks for 2^64 executions before the nesting limit ends them all.
 * Past this many calls that have met the limit, it is an error, and no nested call runs until the
 * outermost list ends. */
enum { MAX_TOO_DEEP = 1 << 16 };

static void execute_pixel_call(Context *context, CallId call, const Argument *arguments) {
    const PixelStore store = context->pixels.unpack;
    BufferObject *buffer = context->buffers.pixel_unpack;
    context->pixels.unpack = PIXEL_STORE_TIGHT;
    context->buffers.pixel_unpack = NULL;
    dispatch_replay(context, call, arguments);
    context->pixels.unpack = store;
    context->buffers.pixel_unpack = buffer;
}

static void execute_attribute(Context *context, const Node *node) {
    const float *v = node->value;
    if (node->code == ATTRIB_POSITION) {
        gl_vertex4f(context, v[0], v[1], v[2], v[3]);
    } else {
        set_attribute(context, node->code, (Vec4){v[0], v[1], v[2], v[3]});
    }
}

static void send_vertices(Context *context, const Mesh *mesh, uint32_t first, uint32_t end) {
    const AttributeSet others = mesh->attributes & ~(1U << ATTRIB_POSITION);
    for (uint32_t i = first; i < end; i++) {
        const uint32_t row = mesh->indices ? mesh->indices[i] : i;
        for (AttributeSet rest = others; rest; rest &= rest - 1) {
            set_attribute(context, first_attribute(rest),
                          mesh->columns[first_attribute(rest)][row]);
        }
        immediate_vertex(context, mesh->columns[ATTRIB_POSITION][row]);
    }
}

/* The mesh's first glBegin was refused, so its vertices join the open primitive, and its first
 * glEnd ends that. */
static void continue_open_primitive(Context *context, const Node *node) {
    const Mesh *mesh = node->data;
    send_vertices(context, mesh, 0, node->first_vertices);
    gl_end(context);
    gl_begin(context, mesh->mode);
    send_vertices(context, mesh, node->first_vertices, (uint32_t)mesh_element_count(mesh));
    gl_end(context);
}

static void execute_mesh(Context *context, const Node *node) {
    if (!dispatch_admit(context, node->code)) {
        if (node->code == CALL_BEGIN) {
            continue_open_primitive(context, node);
        }
    } else if (node->data) {
        draw_mesh(context, node->data);
    } else {
        check_draw_framebuffer(context);
    }
}

void list_execute(Context *context, const DisplayList *list, size_t first, size_t end) {
    for (size_t i = first; i < end; i++) {
        const Node *node = &list->nodes[i];
        switch ((NodeKind)node->kind) {
        case NODE_CALL:
            dispatch_replay(context, node->code, list->arguments + node->first_argument);
            break;
        case NODE_PIXEL_CALL:
            execute_pixel_call(context, node->code, list->arguments + node->first_argument);
            break;
        case NODE_ATTRIBUTE:
            execute_attribute(context, node);
            break;
        case NODE_MESH:
            execute_mesh(context, node);
            break;
        case NODE_ERROR:
            if (dispatch_admit(context, node->code)) {
                context_error(context, node->error, "as compiled into list %u", list->object.name);
            }
            break;
        }
    }
}

static bool may_nest(Context *context) {
    ListState *state = &context->lists;
    if (state->depth == 0) {
        state->too_deep = 0;
    }
    if (state->too_deep > MAX_TOO_DEEP) {
        return false;
    }
    if (state->depth == MAX_LIST_NESTING && ++state->too_deep > MAX_TOO_DEEP) {
        context_error(context, GL_OUT_OF_MEMORY, "more than %d calls met the nesting limit",
                      MAX_TOO_DEEP);
    }
    return state->depth < MAX_LIST_NESTING;
}

static void call_list(Context *context, GLuint name) {
    ListState *state = &context->lists;
    DisplayList *list =
        may_nest(context) ? names_acquire(&context->shared->names[NAMES_LISTS], name) : NULL;
    if (list) {
        state->depth++;
        if (state->stepper) {
            state->stepper->run(state->stepper, list);
        } else {
            list_execute(context, list, 0, list->node_count);
        }
        state->depth--;
        object_release(list);
    }
}

void gl_call_list(Context *context, GLuint name) {
    if (name == 0) {
        context_error(context, GL_INVALID_VALUE, "0 is not a list's name");
    } else {
        call_list(context, name);
    }
}

GLuint list_offset(GLenum type, const uint8_t *bytes) {
    const size_t size = list_name_size(type);
    GLuint offset = 0;
    if (type == GL_FLOAT) {
        float real;
        memcpy(&real, bytes, sizeof real);
        return (GLuint)double_to_int(__builtin_truncf(real));
    }
    if (type >= GL_2_BYTES) {
        for (size_t i = 0; i < size; i++) {
            offset = offset << 8 | bytes[i];
        }
        return offset;
    }
    memcpy(&offset, bytes, size);
    const GLuint sign = type == GL_BYTE ? 0x80 : type == GL_SHORT ? 0x8000 : 0;
    return (offset ^ sign) - sign;
}

void gl_call_lists(Context *context, GLsizei count, GLenum type, const void *offsets) {
    const size_t size = list_name_size(type);
    if (size == 0) {
        context_bad_enum(context, "type", type);
    } else if (count < 0) {
        context_error(context, GL_INVALID_VALUE, "the count is negative");
    } else if (offsets) {
        const GLuint base = context->lists.base;
        for (size_t i = 0; i < (size_t)count; i++) {
            call_list(context, base + list_offset(type, (const uint8_t *)offsets + i * size));
        }
    }
}
