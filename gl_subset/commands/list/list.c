#include <stdlib.h>

#include "gl_subset/commands/list/vertex_runs.h"
#include "gl_subset/context/calls.h"
#include "gl_subset/context/topic.h"

static NameTable *list_names(const Context *context) {
    return &context->shared->names[NAMES_LISTS];
}

static void destroy(Object *object) {
    DisplayList *list = (DisplayList *)object;
    for (size_t i = 0; i < list->node_count; i++) {
        if (list->nodes[i].kind != NODE_ATTRIBUTE && list->nodes[i].kind != NODE_ERROR) {
            free(list->nodes[i].data);
        }
    }
    free(list->nodes);
    free(list->arguments);
    free(list);
}

void gl_new_list(Context *context, GLuint name, GLenum mode) {
    ListState *state = &context->lists;
    if (name == 0) {
        context_error(context, GL_INVALID_VALUE, "0 is not a list's name");
    } else if (mode != GL_COMPILE && mode != GL_COMPILE_AND_EXECUTE) {
        context_bad_enum(context, "mode", mode);
    } else if (state->open) {
        context_error(context, GL_INVALID_OPERATION, "list %u is still open",
                      state->open->object.name);
    } else if (!(state->open = calloc(1, sizeof *state->open))) {
        context_out_of_memory(context);
    } else {
        object_init(&state->open->object, name, destroy);
        state->mode = mode;
        state->lost_a_node = false;
        context->dispatch.gates |= GATE_COMPILING;
    }
}

/* When memory ran out, the name keeps its old list. */
void gl_end_list(Context *context) {
    ListState *state = &context->lists;
    if (!state->open) {
        context_error(context, GL_INVALID_OPERATION, "no list is open");
        return;
    }
    if (state->lost_a_node || !list_gather_vertex_runs(state->open) ||
        !names_insert(list_names(context), &state->open->object)) {
        context_out_of_memory(context);
    }
    object_release(state->open);
    state->open = NULL;
    state->mode = 0;
    context->dispatch.gates &= ~(uint32_t)GATE_COMPILING;
}

static bool check_range(Context *context, GLsizei range) {
    if (range < 0) {
        context_error(context, GL_INVALID_VALUE, "the range is negative");
    }
    return range > 0;
}

/* A name that is reserved and has no object is an empty list. */
GLuint gl_gen_lists(Context *context, GLsizei range) {
    if (!check_range(context, range)) {
        return 0;
    }
    const GLuint first = names_reserve(list_names(context), (uint32_t)range);
    if (first == 0) {
        context_out_of_memory(context);
    }
    return first;
}

void gl_delete_lists(Context *context, GLuint first, GLsizei range) {
    if (check_range(context, range)) {
        names_delete_range(list_names(context), first, (uint32_t)range);
    }
}

GLboolean gl_is_list(Context *context, GLuint name) {
    return names_in_use(list_names(context), name);
}

void gl_list_base(Context *context, GLuint base) {
    context->lists.base = base;
}

static void get_index(Context *context, GLenum name, double *values) {
    (void)name;
    *values = context->lists.open ? context->lists.open->object.name : 0;
}

static void release(Context *context) {
    object_release(context->lists.open);
}

static const Query queries[] = {
    {GL_LIST_BASE, QUERY_UINT, 1, API_DESKTOP, QUERY_FIELD(lists.base)},
    {GL_LIST_INDEX, QUERY_UINT, 1, API_DESKTOP, .get = get_index},
    {GL_LIST_MODE, QUERY_ENUM, 1, API_DESKTOP, QUERY_FIELD(lists.mode)},
    {GL_MAX_LIST_NESTING, QUERY_INT, 1, API_DESKTOP, .constant = MAX_LIST_NESTING},
    {0},
};

static const AttribGroup groups[] = {
    {GL_LIST_BIT, 0, ATTRIB_FIELD(lists.base)},
    {0},
};

const Topic list_topic = {.release = release, .queries = queries, .groups = groups};
