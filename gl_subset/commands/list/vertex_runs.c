#include "gl_subset/commands/list/vertex_runs.h"

#include <stdlib.h>
#include <string.h>

#include "gl_subset/vertex/weld.h"

enum { POSITION = 1 << ATTRIB_POSITION };

/* The current values that earlier nodes of the list have set. */
typedef struct Known {
    AttributeSet attributes;
    Node nodes[ARRAY_COUNT];
} Known;

/* Nodes that make one mesh: glBegin to glEnd, once or several times over. */
typedef struct VertexRun {
    size_t length; /* 0 for no run */
    GLenum mode;
    int32_t vertex_count;
    AttributeSet attributes;
    int32_t first_vertices; /* see Node */
} VertexRun;

static bool is_call(const Node *node, CallId call) {
    return node->kind == NODE_CALL && node->code == call;
}

/* Whether more primitives can follow these vertices without a new glBegin. */
static bool can_continue(const VertexRun *run) {
    static const uint8_t sizes[GL_POLYGON + 1] = {
        [GL_POINTS] = 1, [GL_LINES] = 2, [GL_TRIANGLES] = 3, [GL_QUADS] = 4};
    return sizes[run->mode] && run->vertex_count % sizes[run->mode] == 0;
}

/* A mesh has an attribute for all its vertices or for none, so one that first appears after a
 * vertex needs a known earlier value. */
static bool take_attribute(VertexRun *run, Attribute attribute, bool inside, AttributeSet known) {
    if (attribute == ATTRIB_POSITION) {
        return inside && ++run->vertex_count < INT32_MAX;
    }
    const bool has_value = run->vertex_count == 0 || ((run->attributes | known) >> attribute & 1);
    run->attributes |= 1u << attribute;
    return has_value;
}

static VertexRun longest_run(const DisplayList *list, size_t first, AttributeSet known) {
    VertexRun longest = {0};
    if (!is_call(&list->nodes[first], CALL_BEGIN)) {
        return longest;
    }
    VertexRun run = {0, (GLenum)list->arguments[list->nodes[first].first_argument].i, 0,
                     .attributes = POSITION};
    bool inside = false;
    for (bool goes_on = run.mode <= GL_POLYGON; goes_on && first + run.length < list->node_count;) {
        const Node *node = &list->nodes[first + run.length++];
        if (node->kind == NODE_ATTRIBUTE) {
            goes_on = take_attribute(&run, node->code, inside, known);
        } else if (inside && is_call(node, CALL_END)) {
            inside = false;
            run.first_vertices = longest.length ? run.first_vertices : run.vertex_count;
            longest = run;
            goes_on = can_continue(&run);
        } else {
            goes_on = !inside && is_call(node, CALL_BEGIN) &&
                      list->arguments[node->first_argument].i == run.mode;
            inside = true;
        }
    }
    return longest.vertex_count ? longest : (VertexRun){0};
}

static void follow(Known *known, const Node *node) {
    if (node->kind == NODE_ATTRIBUTE) {
        known->attributes |= 1u << node->code;
        known->nodes[node->code] = *node;
    } else if (is_call(node, CALL_CALL_LIST) || is_call(node, CALL_CALL_LISTS) ||
               is_call(node, CALL_POP_ATTRIB)) {
        known->attributes = 0;
    }
}

static void fill_mesh(Mesh *mesh, const Node *nodes, size_t length, Known *known) {
    int32_t vertex = 0;
    for (size_t i = 0; i < length; i++) {
        follow(known, &nodes[i]);
        if (nodes[i].kind == NODE_ATTRIBUTE && nodes[i].code == ATTRIB_POSITION) {
            for (AttributeSet rest = mesh->attributes; rest; rest &= rest - 1) {
                const Attribute attribute = first_attribute(rest);
                memcpy(&mesh->columns[attribute][vertex], known->nodes[attribute].value,
                       sizeof(Vec4));
            }
            vertex++;
        }
    }
}

/* Writes the mesh, then the current values that the run leaves. Those are fewer nodes than it had.
 */
static Node *replace_run(Node *out, const Node *in, VertexRun run, Known *known) {
    Mesh *mesh = mesh_create(run.mode, run.attributes, run.vertex_count, 0);
    if (!mesh) {
        return NULL;
    }
    fill_mesh(mesh, in, run.length, known);
    *out++ = (Node){NODE_MESH, CALL_BEGIN, .first_vertices = (uint32_t)run.first_vertices,
                    .data = mesh_weld(mesh)};
    for (AttributeSet rest = run.attributes & ~(AttributeSet)POSITION; rest; rest &= rest - 1) {
        *out++ = known->nodes[first_attribute(rest)];
    }
    return out;
}

static void trim(DisplayList *list) {
    Node *nodes = realloc(list->nodes, list->node_count * sizeof *nodes);
    if (nodes) {
        list->nodes = nodes;
        list->node_capacity = list->node_count;
    }
}

bool list_gather_vertex_runs(DisplayList *list) {
    if (list->node_count == 0) {
        return true;
    }
    Known known = {0};
    Node *out = list->nodes;
    bool fine = true;
    for (size_t at = 0; at < list->node_count;) {
        const VertexRun run = fine ? longest_run(list, at, known.attributes) : (VertexRun){0};
        Node *after = run.length ? replace_run(out, &list->nodes[at], run, &known) : NULL;
        if (after) {
            out = after;
            at += run.length;
        } else {
            fine &= run.length == 0;
            follow(&known, &list->nodes[at]);
            *out++ = list->nodes[at++];
        }
    }
    list->node_count = (size_t)(out - list->nodes);
    if (list->node_count > 0 && list->node_count < list->node_capacity / 2) {
        trim(list);
    }
    return fine;
}
