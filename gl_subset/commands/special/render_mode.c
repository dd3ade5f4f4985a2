#include "gl_subset/context/calls.h"
#include "gl_subset/context/topic.h"
#include "gl_subset/pipeline/primitives/report.h"

void gl_pass_through(Context *context, GLfloat token) {
    report_token(&context->render_mode, GL_PASS_THROUGH_TOKEN);
    report_token(&context->render_mode, token);
}

static bool check_buffer(Context *context, GLenum mode, GLsizei size, const void *buffer) {
    if (context->render_mode.mode == mode) {
        context_error(context, GL_INVALID_OPERATION, "the buffer is in use");
        return false;
    }
    if (size < 0 || (size > 0 && !buffer)) {
        context_error(context, GL_INVALID_VALUE, "the size is negative or the buffer is NULL");
        return false;
    }
    return true;
}

void gl_feedback_buffer(Context *context, GLsizei size, GLenum type, GLfloat *buffer) {
    if (type < GL_2D || type > GL_4D_COLOR_TEXTURE) {
        context_bad_enum(context, "feedback type", type);
    } else if (check_buffer(context, GL_FEEDBACK, size, buffer)) {
        context->render_mode.feedback = (Feedback){.size = size, .type = type, .has_buffer = true};
        context->render_mode.feedback.buffer = buffer;
    }
}

void gl_select_buffer(Context *context, GLsizei size, GLuint *buffer) {
    if (check_buffer(context, GL_SELECT, size, buffer)) {
        context->render_mode.selection = (SelectionState){.size = size, .has_buffer = true};
        context->render_mode.selection.buffer = buffer;
    }
}

static void record(SelectionState *selection, GLuint value) {
    if (selection->used < selection->size) {
        selection->buffer[selection->used] = value;
    }
    selection->used++;
}

static void record_hit(SelectionState *selection) {
    if (!selection->hit) {
        return;
    }
    record(selection, (GLuint)selection->depth);
    record(selection, (GLuint)(selection->min_z * (double)UINT32_MAX + 0.5));
    record(selection, (GLuint)(selection->max_z * (double)UINT32_MAX + 0.5));
    for (int32_t i = 0; i < selection->depth; i++) {
        record(selection, selection->names[i]);
    }
    selection->hit = false;
    selection->hit_records += selection->used <= selection->size;
}

/* Closes the hit record before a change to the name stack, which needs `least` to `most` names.
 * NULL when the change is ignored or is an error. */
static SelectionState *edit_names(Context *context, int32_t least, int32_t most, GLenum error) {
    SelectionState *selection = &context->render_mode.selection;
    if (context->render_mode.mode != GL_SELECT) {
        return NULL;
    }
    if (selection->depth < least || selection->depth > most) {
        context_error(context, error, "the name stack holds %d names", selection->depth);
        return NULL;
    }
    record_hit(selection);
    return selection;
}

void gl_init_names(Context *context) {
    SelectionState *selection = edit_names(context, 0, MAX_NAME_STACK_DEPTH, GL_NO_ERROR);
    if (selection) {
        selection->depth = 0;
    }
}

void gl_load_name(Context *context, GLuint name) {
    SelectionState *selection = edit_names(context, 1, MAX_NAME_STACK_DEPTH, GL_INVALID_OPERATION);
    if (selection) {
        selection->names[selection->depth - 1] = name;
    }
}

void gl_push_name(Context *context, GLuint name) {
    SelectionState *selection = edit_names(context, 0, MAX_NAME_STACK_DEPTH - 1, GL_STACK_OVERFLOW);
    if (selection) {
        selection->names[selection->depth++] = name;
    }
}

void gl_pop_name(Context *context) {
    SelectionState *selection = edit_names(context, 1, MAX_NAME_STACK_DEPTH, GL_STACK_UNDERFLOW);
    if (selection) {
        selection->depth--;
    }
}

static GLint leave_mode(RenderMode *state) {
    SelectionState *selection = &state->selection;
    Feedback *feedback = &state->feedback;
    record_hit(selection);
    const bool overflow = selection->used > selection->size || feedback->used > feedback->size;
    const GLint result = overflow ? -1 : selection->hit_records + (GLint)feedback->used;
    selection->used = feedback->used = 0;
    selection->hit_records = selection->depth = 0;
    return result;
}

GLint gl_render_mode(Context *context, GLenum mode) {
    RenderMode *state = &context->render_mode;
    if (mode < GL_RENDER || mode > GL_SELECT) {
        context_bad_enum(context, "render mode", mode);
        return 0;
    }
    if ((mode == GL_FEEDBACK && !state->feedback.has_buffer) ||
        (mode == GL_SELECT && !state->selection.has_buffer)) {
        context_error(context, GL_INVALID_OPERATION, "the mode has no buffer yet");
        return 0;
    }
    state->mode = mode;
    context->dirty |= DIRTY_STAGES | DIRTY_RASTER;
    return leave_mode(state);
}

static bool init(Context *context) {
    context->render_mode.mode = GL_RENDER;
    context->render_mode.feedback.type = GL_2D;
    return true;
}

#define FIELD(field) 1, API_DESKTOP, QUERY_FIELD(render_mode.field)

static const Query queries[] = {
    {GL_RENDER_MODE, QUERY_ENUM, FIELD(mode)},
    {GL_FEEDBACK_BUFFER_SIZE, QUERY_INT, FIELD(feedback.size)},
    {GL_FEEDBACK_BUFFER_TYPE, QUERY_ENUM, FIELD(feedback.type)},
    {GL_SELECTION_BUFFER_SIZE, QUERY_INT, FIELD(selection.size)},
    {GL_NAME_STACK_DEPTH, QUERY_INT, FIELD(selection.depth)},
    {GL_MAX_NAME_STACK_DEPTH, QUERY_INT, 1, API_DESKTOP, .constant = MAX_NAME_STACK_DEPTH},
    {0},
};

const Topic render_mode_topic = {.init = init, .queries = queries};
