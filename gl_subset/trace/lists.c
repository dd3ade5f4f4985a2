#include "gl_subset/trace/lists.h"

#include "gl_subset/commands/list/execute.h"
#include "gl_subset/signature/data_size.h"
#include "gl_subset/trace/array_draws.h"
#include "gl_subset/trace/attributes.h"
#include "gl_subset/trace/framebuffers.h"
#include "gl_subset/trace/settings.h"
#include "gl_subset/trace/textures.h"

/* Lists that call themselves more than once would take for ever to walk. */
enum { MOST_DEEP_VISITS = 1 << 16 };

typedef struct ListWalk {
    Trace *trace;
    const Context *context;
    bool tells; /* or else it only looks */
    GLuint base;
    bool base_has_changed, base_is_lost; /* a pop may have changed it back */
    int32_t depth, too_deep;
    int32_t pushes; /* of attributes, that are not yet popped */
    bool leans;
} ListWalk;

/* A value that the vertex before had too is left out. */
static void say_immediate_mesh(Trace *trace, const Mesh *mesh) {
    const int32_t count = mesh_element_count(mesh);
    Vec4 values[ARRAY_COUNT] = {0};
    SAY(trace, CALL_BEGIN, mesh->mode);
    for (int32_t i = 0; i < count; i++) {
        AttributeSet changed = i ? 1U << ATTRIB_POSITION : mesh->attributes;
        for (AttributeSet rest = mesh->attributes; rest; rest &= rest - 1) {
            const Attribute attribute = first_attribute(rest);
            const Vec4 value =
                mesh->columns[attribute][mesh->indices ? mesh->indices[i] : (uint32_t)i];
            changed |= (uint32_t)bytes_differ(&value, &values[attribute], sizeof value)
                       << attribute;
            values[attribute] = value;
        }
        say_vertex(trace, changed, values);
    }
    SAY(trace, CALL_END, 0);
}

bool say_node(Trace *trace, const DisplayList *list, const Node *node) {
    const float *v = node->value;
    if (node->kind == NODE_PIXEL_CALL) {
        match_unpack_modes(trace, &PIXEL_STORE_TIGHT);
    }
    if (node->kind == NODE_CALL || node->kind == NODE_PIXEL_CALL) {
        return trace_say(trace, node->code, list->arguments + node->first_argument);
    }
    if (node->kind == NODE_ATTRIBUTE) {
        say_attribute(trace, node->code, (Vec4){v[0], v[1], v[2], v[3]});
    } else if (node->kind == NODE_MESH && node->data) {
        (node->code == CALL_BEGIN ? say_immediate_mesh : say_array_mesh)(trace, node->data);
    }
    return true;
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

/* A scene's list has whole primitives, in which no call needs the client's state. */
static void walk_nodes(ListWalk *walk, const DisplayList *list) {
    bool is_inside = false;
    for (size_t i = 0; i < list->node_count && !walk->leans; i++) {
        const Node *node = &list->nodes[i];
        if (node->kind == NODE_CALL) {
            walk_call(walk, node->code, list->arguments + node->first_argument);
            walk->leans |= node->code == (is_inside ? CALL_BEGIN : CALL_END);
            is_inside = node->code == CALL_BEGIN || (is_inside && node->code != CALL_END);
        }
        walk->leans |= is_inside && node->kind != NODE_ATTRIBUTE && node->code != CALL_BEGIN &&
                       !(call_signatures[node->code].flags & CALL_INSIDE_BEGIN);
        walk->leans |= node->kind == NODE_MESH &&
                       (is_inside || (node->data && mesh_has_point_sizes(node->data)));
    }
    walk->leans |= is_inside;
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
    if (walk->tells) {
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

static void walk_attributes(ListWalk *walk, CallId call) {
    walk->pushes += call == CALL_PUSH_ATTRIB ? 1 : -1;
    walk->base_is_lost |= call == CALL_POP_ATTRIB && walk->base_has_changed;
    walk->leans |=
        walk->pushes < 0 || walk->context->server_attribs.depth + walk->pushes > MAX_ATTRIB_DEPTH;
}

static void walk_call(ListWalk *walk, CallId call, const Argument *a) {
    if (call == CALL_CALL_LIST) {
        walk_list(walk, (GLuint)a[0].i);
    } else if (call == CALL_CALL_LISTS) {
        walk->leans |= walk->base_is_lost;
        walk_names(walk, a[0].i, (GLenum)a[1].i, a[2].p);
    } else if (call == CALL_LIST_BASE) {
        walk->base = (GLuint)a[0].i;
        walk->base_has_changed = true;
        walk->base_is_lost = false;
    } else if (call == CALL_PUSH_ATTRIB || call == CALL_POP_ATTRIB) {
        walk_attributes(walk, call);
    } else if (call == CALL_BIND_TEXTURE && walk->tells) {
        match_named_texture(walk->trace, walk->context, (GLuint)a[1].i);
    }
    walk->leans |= trace_may_differ_at(walk->trace, call, a) ||
                   reads_other_buffer(walk->trace, walk->context, call);
}

static ListWalk walk_from(Trace *trace, const Context *context, bool tells, CallId call,
                          const Argument *arguments) {
    ListWalk walk = {trace, context, tells, .base = context->lists.base};
    walk_call(&walk, call, arguments);
    return walk;
}

bool lists_stand_alone(Trace *trace, const Context *context, CallId call,
                       const Argument *arguments) {
    return !(context->dispatch.gates & GATE_INSIDE_BEGIN) &&
           !walk_from(trace, context, false, call, arguments).leans;
}

void match_lists(Trace *trace, const Context *context, CallId call, const Argument *arguments) {
    walk_from(trace, context, true, call, arguments);
}
