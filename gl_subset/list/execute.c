/* glCallList and glCallLists. */
#include <string.h>

#include "gl_subset/api/convert.h"
#include "gl_subset/api/data_size.h"
#include "gl_subset/api/divert.h"
#include "gl_subset/context.h"
#include "gl_subset/pipeline/draw.h"
#include "gl_subset/vertex/immediate.h"

/* A list that calls itself twice asks for 2^64 executions before the nesting limit ends them all.
 * After this many calls have met the limit, no nested call runs until the outermost list ends. */
enum { MAX_TOO_DEEP = 1024 };

static void execute_pixel_call(Context *context, CallId call, const Argument *arguments) {
    const PixelStore store = context->pixels.unpack;
    Buffer *buffer = context->buffers.pixel_unpack;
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

static void execute(Context *context, const DisplayList *list) {
    for (size_t i = 0; i < list->node_count; i++) {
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
            if (dispatch_admit(context, node->code) && node->data) {
                draw_mesh(context, node->data);
            }
            break;
        case NODE_ERROR:
            if (dispatch_admit(context, node->code)) {
                context_error(context, node->error, "as compiled into list %u", list->object.name);
            }
            break;
        }
    }
}

void gl_call_list(Context *context, GLuint name) {
    ListState *state = &context->lists;
    if (state->depth == 0) {
        state->too_deep = 0;
    }
    if (state->depth == MAX_LIST_NESTING || state->too_deep == MAX_TOO_DEEP) {
        state->too_deep += state->too_deep < MAX_TOO_DEEP;
        return;
    }
    DisplayList *list = names_acquire(&context->shared->names[NAMES_LISTS], name);
    if (list) {
        state->depth++;
        execute(context, list);
        state->depth--;
        object_release(list);
    }
}

/* Negative offsets wrap around, which subtracts them from the base. */
static GLuint read_offset(GLenum type, const uint8_t *bytes) {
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
            gl_call_list(context, base + read_offset(type, (const uint8_t *)offsets + i * size));
        }
    }
}
