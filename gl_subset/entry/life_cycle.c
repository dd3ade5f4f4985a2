#include "gl_subset/entry/life_cycle.h"

#include "backend/float_mode.h"
#include "gl_subset/commands/whole_state/attrib_stack.h"
#include "gl_subset/commands/whole_state/topics.h"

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
    context->has_es_data = api == API_ES;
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
    attrib_stacks_release(context);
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

void context_attach(Context *context, Surface *draw, Surface *read) {
    set_surfaces(context, draw, read);
    if (draw && !context->has_had_surface) {
        attach_topics(context);
    }
}

void context_make_current(Context *context, Surface *draw, Surface *read) {
    Context *previous = current_context;
    if (previous) {
        context_finish(previous);
    }
    if (context) {
        context_attach(context, draw, read);
    }
    if (previous && previous != context) {
        set_surfaces(previous, NULL, NULL);
    }
    current_context = context;
}
