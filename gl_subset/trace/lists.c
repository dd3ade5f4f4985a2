#include "gl_subset/trace/lists.h"

#include "gl_subset/commands/list/execute.h"
#include "gl_subset/signature/data_size.h"
#include "gl_subset/trace/settings.h"
#include "gl_subset/trace/textures.h"
#include "gl_subset/trace/vertices.h"

/* Lists that call themselves more than once would take for ever to walk. */
enum { MOST_DEEP_VISITS = 1 << 16 };

typedef struct ListWalk {
    Trace *trace;
    const Context *context;
    bool says_inline;
    GLuint base;
    int32_t depth, too_deep;
} ListWalk;

static void say_node(Trace *trace, const DisplayList *list, const Node *node) {
    const float *v = node->value;
    if (node->kind == NODE_PIXEL_CALL) {
        match_unpack_modes(trace, &PIXEL_STORE_TIGHT);
    }
    if (node->kind == NODE_CALL || node->kind == NODE_PIXEL_CALL) {
        trace_say(trace, node->code, list->arguments + node->first_argument);
    } else if (node->kind == NODE_ATTRIBUTE) {
        say_attribute(trace, node->code, (Vec4){v[0], v[1], v[2], v[3]});
    } else if (node->kind == NODE_MESH && node->data) {
        say_mesh(trace, node->data, node->code == CALL_BEGIN);
    }
}

/* `list` is NULL when the name has none. */
static void match_list(Trace *trace, GLuint name, DisplayList *list) {
    DisplayList *told = names_acquire(&trace->told_lists, name);
    if (told != list && !list) {
        SAY(trace, CALL_DELETE_LISTS, name, 1);
        object_release(names_remove(&trace->told_lists, name));
    } else if (told != list) {
        SAY(trace, CALL_NEW_LIST, name, GL_COMPILE);
        for (size_t i = 0; i < list->node_count; i++) {
            say_node(trace, list, &list->nodes[i]);
        }
        SAY(trace, CALL_END_LIST, 0);
        trace->has_failed |= !names_insert(&trace->told_lists, &list->object);
    }
    object_release(told);
}

static void walk_call(ListWalk *walk, CallId call, const Argument *arguments);

static void walk_nodes(ListWalk *walk, const DisplayList *list) {
    for (size_t i = 0; i < list->node_count; i++) {
        const Node *node = &list->nodes[i];
        const bool is_call = node->kind == NODE_CALL;
        if (is_call) {
            walk_call(walk, node->code, list->arguments + node->first_argument);
        }
        if (walk->says_inline &&
            (!is_call || (node->code != CALL_CALL_LIST && node->code != CALL_CALL_LISTS))) {
            say_node(walk->trace, list, node);
        }
    }
}

static void walk_list(ListWalk *walk, GLuint name) {
    walk->too_deep += walk->depth == MAX_LIST_NESTING;
    if (name == 0 || walk->depth == MAX_LIST_NESTING || walk->too_deep > MOST_DEEP_VISITS) {
        return;
    }
    DisplayList *list = names_acquire(&walk->context->shared->names[NAMES_LISTS], name);
    if (list) {
        walk->depth++;
        walk_nodes(walk, list);
        walk->depth--;
    }
    if (!walk->says_inline) {
        match_list(walk->trace, name, list);
    }
    object_release(list);
}

static void walk_names(ListWalk *walk, int64_t count, GLenum type, const uint8_t *offsets) {
    const size_t size = list_name_size(type);
    const GLuint base = walk->base;
    for (int64_t i = 0; size && offsets && i < count; i++) {
        walk_list(walk, base + list_offset(type, offsets + (size_t)i * size));
    }
}

static void walk_call(ListWalk *walk, CallId call, const Argument *a) {
    if (call == CALL_CALL_LIST) {
        walk_list(walk, (GLuint)a[0].i);
    } else if (call == CALL_CALL_LISTS) {
        walk_names(walk, a[0].i, (GLenum)a[1].i, a[2].p);
    } else if (call == CALL_LIST_BASE) {
        walk->base = (GLuint)a[0].i;
    } else if (call == CALL_BIND_TEXTURE && !walk->says_inline) {
        const Context *context = walk->context;
        Texture *texture = names_acquire(&context->shared->names[NAMES_TEXTURES], (GLuint)a[1].i);
        if (texture) {
            match_texture(walk->trace, context, texture);
        }
        object_release(texture);
    }
}

void match_lists(Trace *trace, const Context *context, CallId call, const Argument *arguments) {
    walk_call(&(ListWalk){trace, context, false, .base = context->lists.base}, call, arguments);
}

void say_lists_inline(Trace *trace, const Context *context, CallId call,
                      const Argument *arguments) {
    walk_call(&(ListWalk){trace, context, true, .base = context->lists.base}, call, arguments);
}
