#include "gl_subset/commands/whole_state/attrib_stack.h"

#include <stdalign.h>
#include <stdlib.h>
#include <string.h>

#include "gl_subset/commands/whole_state/enables.h"
#include "gl_subset/commands/whole_state/topics.h"
#include "gl_subset/context/calls.h"

typedef struct AttribFrame {
    GLbitfield mask;
    bool client;
    Enables enables;
    alignas(max_align_t) char copies[]; /* of the groups in the mask, in the topics' order */
} AttribFrame;

typedef void Visit(Context *context, const AttribGroup *group, void *copy);

/* Returns the size of the copies. With no visitor, `copies` is not used. */
static size_t visit_groups(Context *context, GLbitfield mask, bool client, char *copies,
                           Visit *visit) {
    const size_t unit = alignof(max_align_t);
    size_t size = 0;
    for (const Topic *const *topic = topics; *topic; topic++) {
        for (const AttribGroup *group = (*topic)->groups; group && group->bit; group++) {
            if (group->client != client || !(group->bit & mask)) {
                continue;
            }
            if (visit) {
                visit(context, group, copies + size);
            }
            size += (group->size + unit - 1) / unit * unit;
        }
    }
    return size;
}

static void save_group(Context *context, const AttribGroup *group, void *copy) {
    if (group->save) {
        group->save(context, copy);
    } else {
        memcpy(copy, (char *)context + group->offset, group->size);
    }
}

static void restore_group(Context *context, const AttribGroup *group, void *copy) {
    if (group->restore) {
        group->restore(context, copy);
    } else {
        memcpy((char *)context + group->offset, copy, group->size);
    }
    context->dirty |= group->dirty;
}

static void discard_group(Context *context, const AttribGroup *group, void *copy) {
    (void)context;
    if (group->discard) {
        group->discard(copy);
    }
}

static void push(Context *context, AttribStack *stack, GLbitfield mask, bool client) {
    if (stack->depth == MAX_ATTRIB_DEPTH) {
        context_error(context, GL_STACK_OVERFLOW, "the stack holds %d entries", MAX_ATTRIB_DEPTH);
        return;
    }
    AttribFrame *frame = malloc(sizeof *frame + visit_groups(context, mask, client, NULL, NULL));
    if (!frame) {
        context_out_of_memory(context);
        return;
    }
    frame->mask = mask;
    frame->client = client;
    frame->enables = context->enables;
    visit_groups(context, mask, client, frame->copies, save_group);
    stack->frames[stack->depth++] = frame;
}

static void drop_top(Context *context, AttribStack *stack) {
    AttribFrame *frame = stack->frames[--stack->depth];
    visit_groups(context, frame->mask, frame->client, frame->copies, discard_group);
    free(frame);
}

static void pop(Context *context, AttribStack *stack) {
    if (stack->depth == 0) {
        context_error(context, GL_STACK_UNDERFLOW, "the stack is empty");
        return;
    }
    AttribFrame *frame = stack->frames[stack->depth - 1];
    if (!frame->client) {
        enables_restore(context, &frame->enables, frame->mask);
    }
    visit_groups(context, frame->mask, frame->client, frame->copies, restore_group);
    drop_top(context, stack);
}

bool attrib_copy(Context *from, Context *to, GLbitfield mask) {
    AttribStack stack = {0};
    push(from, &stack, mask, false);
    const bool pushed = stack.depth > 0;
    if (pushed) {
        pop(to, &stack);
    }
    return pushed;
}

void gl_push_attrib(Context *context, GLbitfield mask) {
    push(context, &context->server_attribs, mask, false);
}

void gl_pop_attrib(Context *context) {
    pop(context, &context->server_attribs);
}

void gl_push_client_attrib(Context *context, GLbitfield mask) {
    push(context, &context->client_attribs, mask, true);
}

void gl_pop_client_attrib(Context *context) {
    pop(context, &context->client_attribs);
}

void attrib_stacks_release(Context *context) {
    while (context->server_attribs.depth > 0) {
        drop_top(context, &context->server_attribs);
    }
    while (context->client_attribs.depth > 0) {
        drop_top(context, &context->client_attribs);
    }
}
