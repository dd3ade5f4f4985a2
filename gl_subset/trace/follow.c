#include "gl_subset/trace/follow.h"

#include <string.h>

#include "gl_subset/commands/buffer/access.h"
#include "gl_subset/commands/list/execute.h"
#include "gl_subset/commands/vertex/arrays.h"
#include "gl_subset/entry/divert.h"
#include "gl_subset/signature/data_size.h"
#include "gl_subset/trace/array_draws.h"
#include "gl_subset/trace/array_elements.h"
#include "gl_subset/trace/framebuffers.h"
#include "gl_subset/trace/lists.h"
#include "gl_subset/trace/preparation.h"
#include "gl_subset/trace/settings.h"
#include "gl_subset/trace/state.h"

static bool is_named(CallId call, const char *part) {
    return strstr(call_signatures[call].name, part);
}

static bool is_inside_begin(const Context *context) {
    return context->dispatch.gates & GATE_INSIDE_BEGIN;
}

/* These are left to match_framebuffers(). */
static bool arranges_framebuffers(CallId call) {
    if (!(call_signatures[call].flags & CALL_NOW)) {
        return call == CALL_DRAW_BUFFER || call == CALL_READ_BUFFER;
    }
    return call != CALL_BLIT_FRAMEBUFFER && !is_named(call, "glGe") &&
           (is_named(call, "Framebuffer") || is_named(call, "Renderbuffer"));
}

bool follow_passes_over(const Context *context, CallId call, const Argument *arguments) {
    if (call_signatures[call].flags & CALL_NOW) {
        return call != CALL_GENERATE_MIPMAP && call != CALL_BLIT_FRAMEBUFFER &&
               call != CALL_DELETE_TEXTURES && !arranges_framebuffers(call);
    }
    return (context->dispatch.gates & GATE_COMPILING && context->lists.mode == GL_COMPILE) ||
           ((call == CALL_ENABLE || call == CALL_DISABLE) &&
            arrays_is_capability(context, (GLenum)arguments[0].i));
}

/* Pixels in a buffer object are said as client memory. */
static bool say_with_data(Trace *trace, Context *context, CallId call, const Argument *given) {
    const Signature *signature = &call_signatures[call];
    const int last = signature->parameter_count - 1;
    const DataKind kind = last < 0 ? DATA_NONE : signature->parameters[last].data;
    const BufferObject *buffer = context->buffers.pixel_unpack;
    Argument arguments[CALL_MAX_PARAMETERS] = {0};
    memcpy(arguments, given, signature->parameter_count * sizeof *given);
    if (data_is_rectangle(kind)) {
        match_unpack_modes(trace, &context->pixels.unpack);
    }
    if (kind >= DATA_PIXELS && buffer) {
        const size_t size = call_data_size(call, last, given, &context->pixels.unpack);
        arguments[last].p = buffer_range(context, buffer, given[last].p, size);
    }
    return trace_say(trace, call, arguments);
}

/* One thing that the program's context does: a call, or a node of a list that it is executing. */
typedef struct FollowedStep {
    CallId call; /* for a node that is no call, one that needs as much */
    const Argument *arguments;
    const DisplayList *list; /* or NULL */
    size_t node;
} FollowedStep;

/* False when the mirror could not do the same. */
static bool say_step(Trace *trace, Context *context, const FollowedStep *step) {
    if (step->list) {
        return say_node(trace, step->list, &step->list->nodes[step->node]);
    }
    if (step->call == CALL_ARRAY_ELEMENT) {
        say_array_element(trace, context, (GLint)step->arguments[0].i);
    } else if (call_draws_arrays(step->call)) {
        say_array_draw(trace, context, step->call, step->arguments);
    } else {
        return say_with_data(trace, context, step->call, step->arguments);
    }
    return true;
}

/* The attribute stack holds what the mirror has pushed, which may not be what the program pops. */
static uint32_t doubts_after(const Trace *trace, CallId call, bool is_said) {
    if (call == CALL_POP_ATTRIB || (call_runs_lists(call) && trace->mirror->error != GL_NO_ERROR)) {
        return DOUBT_STATE | DOUBT_FRAMEBUFFERS | (is_said ? 0 : DOUBT_TEXTURES);
    }
    return is_said ? 0 : DOUBT_STATE | DOUBT_TEXTURES;
}

/* The doubts that a call raises if it has to go unsaid, or 0. */
static uint32_t doubts_in_place_of(const Trace *trace, const Context *context, CallId call) {
    if (arranges_framebuffers(call)) {
        return DOUBT_FRAMEBUFFERS;
    }
    if (context->render_mode.mode != GL_RENDER) {
        return DOUBT_STATE | DOUBT_TEXTURES;
    }
    const bool is_astray = is_inside_begin(context) != is_inside_begin(trace->mirror);
    return is_astray || reads_other_buffer(trace, context, call) ? DOUBT_ALL : 0;
}

static void end_primitive(Trace *trace) {
    if (is_inside_begin(trace->mirror)) {
        SAY(trace, CALL_END, 0);
    }
    close_array_elements(trace);
}

/* Returns the error that it raised. One that was waiting stays so. */
static GLenum take_step(Context *context, const FollowedStep *step) {
    const GLenum waiting = context->error;
    context->error = GL_NO_ERROR;
    if (step->list) {
        list_execute(context, step->list, step->node, step->node + 1);
    } else {
        dispatch_perform(context, step->call, step->arguments);
    }
    const GLenum raised = context->error;
    context->error = waiting != GL_NO_ERROR ? waiting : raised;
    return raised;
}

static void log_step(Trace *trace, Context *context, const FollowedStep *step, CallId variant) {
    const GLenum waiting = context->error;
    context->is_silent = true;
    trace->variant = variant;
    const bool is_said = say_step(trace, context, step);
    trace->variant = CALL_COUNT;
    trace->doubts |= doubts_after(trace, step->call, is_said);
    context->is_silent = false;
    context->error = waiting;
}

static void follow_step(Trace *trace, Context *context, const FollowedStep *step, CallId variant) {
    const uint32_t doubts = doubts_in_place_of(trace, context, step->call);
    if (!doubts && !is_inside_begin(context)) {
        mirror_prepare(trace, context, step->call, step->arguments);
        close_array_elements(trace);
    }
    const GLenum raised = take_step(context, step);
    trace->doubts |= doubts;
    if (!doubts && (raised == GL_NO_ERROR || call_runs_lists(step->call))) {
        log_step(trace, context, step, variant);
    } else if (call_draws_many(step->call)) {
        trace->doubts |= DOUBT_ALL; /* it may have drawn some */
    }
    if (!is_inside_begin(context)) {
        trace->doubts |= is_inside_begin(trace->mirror) ? DOUBT_ALL : 0;
        end_primitive(trace);
    }
}

typedef struct Unfolding {
    ListStepper stepper;
    Trace *trace;
    Context *context;
} Unfolding;

/* A node that calls lists comes back here. */
static void follow_nodes(const ListStepper *stepper, const DisplayList *list) {
    const Unfolding *unfolding = (const Unfolding *)stepper;
    for (size_t i = 0; i < list->node_count; i++) {
        const Node *node = &list->nodes[i];
        const bool is_call = node->kind == NODE_CALL || node->kind == NODE_PIXEL_CALL;
        const CallId like = node->kind == NODE_MESH ? CALL_RECTF : CALL_COLOR4F;
        const FollowedStep step = {is_call ? node->code : like,
                                   is_call ? list->arguments + node->first_argument : NULL, list,
                                   i};
        if (call_runs_lists(step.call) || unfolding->trace->has_failed) {
            take_step(unfolding->context, &step);
        } else {
            follow_step(unfolding->trace, unfolding->context, &step, CALL_COUNT);
        }
    }
}

void follow_call(Trace *trace, Context *context, CallId call, const Argument *arguments) {
    if (call_runs_lists(call) && !lists_stand_alone(trace, context, call, arguments)) {
        const Unfolding unfolding = {{follow_nodes}, trace, context};
        context->lists.stepper = &unfolding.stepper;
        dispatch_perform(context, call, arguments);
        context->lists.stepper = NULL;
        return;
    }
    const CallId variant =
        context->api == API_DESKTOP ? call_find(context->dispatch.call) : CALL_COUNT;
    follow_step(trace, context, &(FollowedStep){call, arguments}, variant);
}

void follow_end(Trace *trace, const Context *context) {
    end_primitive(trace);
    if (trace->doubts & DOUBT_WINDOW) {
        match_window(trace, context);
    }
    if (trace->mirror->framebuffers.draw || trace->mirror->framebuffers.read) {
        SAY(trace, CALL_BIND_FRAMEBUFFER_EXT, GL_FRAMEBUFFER, 0);
    }
}

/* The old calls may draw the same at the new size. In case they do not, they leave the initial
 * state, under which follow_end() restores the whole picture. */
void follow_resize(Trace *trace, Trace *old, const Context *context) {
    SAY(trace, CALL_VIEWPORT, 0, 0, old->surface->width, old->surface->height);
    follow_end(old, context);
    old->restores = RESTORES_COLOR;
    match_state(old, old->pristine);
    trace_quote(trace, old);
}
