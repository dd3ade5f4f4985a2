#include "gl_subset/trace/tracer.h"

#include <time.h>

#include "backend/float_mode.h"
#include "gl_subset/commands/framebuffer/selection.h"
#include "gl_subset/entry/divert.h"
#include "gl_subset/trace/follow.h"
#include "gl_subset/trace/preparation.h"

/* One more surface ends the trace that was used longest ago. */
enum { MOST_TRACES = 8 };

/* A surface that outlasts so many frames of others may never end one of its own. Its trace starts
 * again whenever it has grown to this size. */
enum { OLD_AGE = 16, OLD_LOG_SIZE = 8 << 20 };

/* It has other state, and may have changed shared objects. */
enum { DOUBTS_OF_ANOTHER_CONTEXT = DOUBT_STATE | DOUBT_TEXTURES };

/* A thread may wait for another between glBegin and glEnd, or be lost in a fork. */
enum { PATIENCE_SECONDS = 30 };

/* Held through each call, and from glBegin to glEnd, so that a log has whole primitives. */
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static Trace *traces[MOST_TRACES]; /* the latest first */
static const Context *last_caller;

static atomic_bool is_tracing, has_given_up;
static _Atomic uint32_t new_doubts; /* for every trace */
static _Thread_local bool holds_lock;
static _Thread_local bool is_resting; /* it ends frames, and the next one is not wanted */

static bool take_lock(void) {
    if (!holds_lock && !has_given_up) {
        const struct timespec deadline = {.tv_sec = time(NULL) + PATIENCE_SECONDS};
        holds_lock = pthread_mutex_timedlock(&lock, &deadline) == 0;
        has_given_up |= !holds_lock;
    }
    return holds_lock;
}

static void release_lock(void) {
    holds_lock = false;
    pthread_mutex_unlock(&lock);
}

/* Moves it to the front. NULL when memory runs out. */
static Trace *trace_of(Surface *surface, Isa isa) {
    int at = 0;
    while (at < MOST_TRACES - 1 && (!traces[at] || traces[at]->surface != surface)) {
        at++;
    }
    Trace *trace = traces[at];
    if (!trace || trace->surface != surface) {
        trace_destroy(trace);
        trace = trace_create(surface, isa);
    }
    for (; at > 0; at--) {
        traces[at] = traces[at - 1];
    }
    return traces[0] = trace;
}

static void spread_doubts(uint32_t more) {
    const uint32_t doubts = more | atomic_exchange(&new_doubts, 0);
    for (int i = 0; doubts && i < MOST_TRACES; i++) {
        if (traces[i]) {
            traces[i]->doubts |= doubts;
        }
    }
}

/* The window system may resize the surface or draw in it before a call uses it. */
static void settle_surface(Context *context) {
    const GLenum waiting = context->error;
    const char *call = context->dispatch.call;
    context->is_silent = true;
    framebuffer_prepare(context);
    framebuffer_prepare_read(context);
    context->is_silent = false;
    context->error = waiting;
    context->dispatch.call = call;
}

static void trace_call(Context *context, CallId call, const Argument *arguments) {
    if (!is_tracing || follow_passes_over(context, call, arguments) || !take_lock()) {
        dispatch_perform(context, call, arguments);
        return;
    }
    const bool is_inside = context->dispatch.gates & GATE_INSIDE_BEGIN;
    if (!is_inside && call_uses_framebuffer(call)) {
        settle_surface(context);
    }
    Trace *trace = context->draw_surface ? trace_of(context->draw_surface, context->isa) : NULL;
    spread_doubts(context == last_caller ? 0 : DOUBTS_OF_ANOTHER_CONTEXT);
    last_caller = context;
    if (trace && !trace->has_failed) {
        trace->has_calls = true;
        follow_call(trace, context, call, arguments);
    } else {
        dispatch_perform(context, call, arguments);
    }
    if (!(context->dispatch.gates & GATE_INSIDE_BEGIN)) {
        release_lock();
    }
}

void tracer_start(bool is_wanted) {
    dispatch_tracer = trace_call;
    is_tracing = is_wanted;
}

static void set_gate(void) {
    if (current_context) {
        uint32_t *gates = &current_context->dispatch.gates;
        *gates = is_resting ? *gates & ~(uint32_t)GATE_TRACED : *gates | GATE_TRACED;
    }
}

void tracer_adopt_context(void) {
    new_doubts |= DOUBTS_OF_ANOTHER_CONTEXT;
    set_gate();
}

void tracer_doubt_windows(void) {
    new_doubts |= DOUBT_WINDOW;
}

/* Of a surface that nothing else holds, as a resize leaves the old one. NULL if there is none. */
static Trace *orphaned_trace(void) {
    for (int i = 0; i < MOST_TRACES; i++) {
        if (traces[i] && traces[i]->surface->references == 1) {
            return traces[i];
        }
    }
    return NULL;
}

static void end_trace(Trace *trace) {
    const Context *context = current_context ? current_context : trace->mirror;
    spread_doubts(0);
    Trace *old = trace->has_calls ? NULL : orphaned_trace();
    if (old) {
        follow_resize(trace, old, context);
    }
    follow_end(trace, context);
}

CallLog tracer_take_log(Surface *surface) {
    CallLog log = {0};
    if (!is_tracing || !take_lock()) {
        return log;
    }
    const FloatMode callers = float_mode_enter();
    Trace *trace = trace_of(surface, current_context ? current_context->isa : ISA_PORTABLE);
    if (trace) {
        end_trace(trace);
    }
    if (trace && !trace->has_failed) {
        log = trace->log;
        trace->log = (CallLog){0};
        trace->has_failed = true; /* it has no more use */
    }
    float_mode_leave(callers);
    release_lock();
    return log;
}

static bool outlives_frame(Trace *trace, const Surface *ended) {
    trace->age += trace->age < OLD_AGE;
    return trace->surface != ended && trace->surface->references > 1 &&
           (trace->age < OLD_AGE || trace->log.size < OLD_LOG_SIZE);
}

void tracer_next_frame(const Surface *surface, bool is_wanted) {
    if (take_lock()) {
        for (int i = 0; i < MOST_TRACES; i++) {
            if (traces[i] && (!is_wanted || !outlives_frame(traces[i], surface))) {
                trace_destroy(traces[i]);
                traces[i] = NULL;
            }
        }
        is_tracing = is_wanted;
        release_lock();
    }
    is_resting = !is_wanted;
    set_gate();
}
