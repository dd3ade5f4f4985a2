#include "gl_subset/context.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "backend/float_mode.h"
#include "gl_subset/api/calls.h"

enum { MAX_CAUSE = 256 };

bool debug_is_requested(void) {
    const char *value = getenv("SPANGL_DEBUG");
    return value && *value && strcmp(value, "0") != 0;
}

static bool init_topics(Context *context) {
    const FloatMode mode = float_mode_enter();
    bool done = true;
    for (const Topic *const *topic = topics; done && *topic; topic++) {
        done = !(*topic)->init || (*topic)->init(context);
    }
    float_mode_leave(mode);
    return done;
}

Context *context_create(Backend *backend, Isa isa, Api api, Context *share) {
    if (!backend) {
        return NULL;
    }
    Context *context = calloc(1, sizeof *context);
    if (!context) {
        backend->destroy(backend);
        return NULL;
    }
    context->dispatch.gates = api == API_ES ? GATE_ES : 0;
    context->dirty = DIRTY_ALL;
    context->api = api;
    context->debug = debug_is_requested();
    context->isa = isa;
    context->kernels = isa_row_kernels(isa);
    context->backend = backend;
    context->shared = share ? share_group_retain(share->shared) : share_group_create();
    if (!context->shared || !init_topics(context)) {
        context_destroy(context);
        return NULL;
    }
    return context;
}

static void set_surfaces(Context *context, Surface *draw, Surface *read) {
    surface_retain(draw);
    surface_retain(read);
    surface_release(context->draw_surface);
    surface_release(context->read_surface);
    context->draw_surface = draw;
    context->read_surface = read;
    context->dirty |= DIRTY_FRAMEBUFFER;
}

void context_destroy(Context *context) {
    if (!context) {
        return;
    }
    if (current_context == context) {
        current_context = NULL;
    }
    context_finish(context);
    for (const Topic *const *topic = topics; context->shared && *topic; topic++) {
        if ((*topic)->release) {
            (*topic)->release(context);
        }
    }
    context->backend->destroy(context->backend);
    set_surfaces(context, NULL, NULL);
    share_group_release(context->shared);
    free(context);
}

static void attach_topics(Context *context) {
    const FloatMode mode = float_mode_enter();
    for (const Topic *const *topic = topics; *topic; topic++) {
        if ((*topic)->first_surface) {
            (*topic)->first_surface(context);
        }
    }
    float_mode_leave(mode);
    context->has_had_surface = true;
    context->dirty = DIRTY_ALL;
}

void context_make_current(Context *context, Surface *draw, Surface *read) {
    Context *previous = current_context;
    if (previous) {
        context_finish(previous);
    }
    if (context) {
        set_surfaces(context, draw, read);
    }
    if (previous && previous != context) {
        set_surfaces(previous, NULL, NULL);
    }
    if (context && draw && !context->has_had_surface) {
        attach_topics(context);
    }
    current_context = context;
}

void context_finish(Context *context) {
    const FloatMode mode = float_mode_enter();
    context->backend->finish(context->backend);
    float_mode_leave(mode);
}

static const char *error_name(GLenum error) {
    static const char *const names[] = {
        "GL_INVALID_ENUM",
        "GL_INVALID_VALUE",
        "GL_INVALID_OPERATION",
        "GL_STACK_OVERFLOW",
        "GL_STACK_UNDERFLOW",
        "GL_OUT_OF_MEMORY",
        "GL_INVALID_FRAMEBUFFER_OPERATION",
    };
    const GLenum index = error - GL_INVALID_ENUM;
    return index < sizeof names / sizeof *names ? names[index] : "error";
}

void (*context_error_listener)(const char *call, bool is_absent, const char *text);

/* Returns whether anyone wants the cause. Some programs raise an error in every draw. */
static bool record_error(Context *context, GLenum error) {
    if (context->error == GL_NO_ERROR) {
        context->error = error;
    }
    return context->debug || context_error_listener;
}

static void tell_cause(const Context *context, GLenum error, bool is_absent, const char *cause) {
    const char *call = context->dispatch.call ? context->dispatch.call : "a GL call";
    char text[2 * MAX_CAUSE];
    snprintf(text, sizeof text, "%s in %s: %s", error_name(error), call, cause);
    if (context->debug) {
        fprintf(stderr, "spangl: %s\n", text);
    }
    if (context_error_listener) {
        context_error_listener(call, is_absent, text);
    }
}

void context_error(Context *context, GLenum error, const char *cause, ...) {
    if (record_error(context, error)) {
        char text[MAX_CAUSE];
        va_list arguments;
        va_start(arguments, cause);
        vsnprintf(text, sizeof text, cause, arguments);
        va_end(arguments);
        tell_cause(context, error, false, text);
    }
}

void context_absent_call(Context *context, const char *name) {
    context->dispatch.call = context->dispatch.dropped_call = name;
    if (record_error(context, GL_INVALID_OPERATION)) {
        tell_cause(context, GL_INVALID_OPERATION, true, "spangl does not have this call");
    }
}

void context_bad_enum(Context *context, const char *parameter, GLenum value) {
    context_error(context, GL_INVALID_ENUM, "0x%04X is not a valid %s", value, parameter);
}

void context_out_of_memory(Context *context) {
    context_error(context, GL_OUT_OF_MEMORY, "an allocation failed");
}

GLenum gl_get_error(Context *context) {
    const GLenum error = context->error;
    context->error = GL_NO_ERROR;
    return error;
}

void gl_flush(Context *context) {
    Surface *surface = context->draw_surface;
    if (surface && surface->hooks.show_front) {
        surface->hooks.show_front(surface);
    }
    if (atomic_load(&context->shared->references) > 1) {
        /* Programs flush so that another context can use what this one drew. */
        context_finish(context);
    }
}

void gl_finish(Context *context) {
    context_finish(context);
    gl_flush(context);
}
