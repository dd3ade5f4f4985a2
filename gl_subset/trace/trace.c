#include "gl_subset/trace/trace.h"

#include <search.h>
#include <string.h>

#include "base/growable.h"
#include "gl_subset/commands/framebuffer/window.h"
#include "gl_subset/entry/divert.h"
#include "gl_subset/entry/life_cycle.h"
#include "gl_subset/signature/data_size.h"
#include "raster/raster.h"

void *trace_allocate(Trace *trace, size_t count, size_t each) {
    void *memory = calloc(count + 1, each);
    trace->has_failed |= !memory;
    return memory;
}

static void append(Trace *trace, const void *bytes, size_t size) {
    CallLog *log = &trace->log;
    const size_t end = log->size + log_padded(size);
    uint8_t *all = end <= LOG_MAX_SIZE ? grow(log->bytes, &trace->log_capacity, end, 1) : NULL;
    if (!all) {
        trace->has_failed = true;
        return;
    }
    memcpy(all + log->size, bytes, size);
    memset(all + log->size + size, 0, log_padded(size) - size);
    *log = (CallLog){all, end};
}

static bool is_offset(const Context *mirror, DataKind kind) {
    return (kind == DATA_ARRAY && mirror->buffers.array) ||
           (kind == DATA_INDICES && mirror->buffers.element_array);
}

/* The data of each pointer has this size. */
static void log_call(Trace *trace, CallId call, const Argument *arguments, uint64_t size) {
    const Signature *signature = &call_signatures[call];
    append(trace, &(LogEntry){(uint16_t)call, (uint16_t)trace->variant, trace->restores},
           sizeof(LogEntry));
    for (int i = 0; i < signature->parameter_count; i++) {
        const DataKind kind = signature->parameters[i].data;
        append(trace, &arguments[i], sizeof *arguments);
        if (kind != DATA_NONE) {
            const bool has_data = arguments[i].p && !is_offset(trace->mirror, kind);
            append(trace, &(uint64_t){has_data ? size : LOG_NO_DATA}, sizeof size);
            append(trace, has_data ? arguments[i].p : "", has_data ? size : 0);
        }
    }
}

/* A list does the rest of its work after an error. */
static bool run_on_mirror(Context *mirror, CallId call, const Argument *arguments) {
    mirror->error = GL_NO_ERROR;
    dispatch_perform(mirror, call, arguments);
    return mirror->error == GL_NO_ERROR || call_runs_lists(call);
}

bool trace_names_frame(const Trace *trace, GLenum buffer) {
    const Surface *surface = trace->surface;
    return window_color_buffers(surface, buffer) & (surface->back ? WINDOW_BACK : WINDOW_FRONT);
}

bool trace_lacks_test(const Trace *trace, GLenum name) {
    const SurfaceFormat format = trace->surface->format;
    return (name == GL_DEPTH_TEST && !format.depth) || (name == GL_STENCIL_TEST && !format.stencil);
}

bool trace_may_differ_at(const Trace *trace, CallId call, const Argument *a) {
    const SurfaceFormat format = trace->surface->format;
    return call == CALL_DRAW_BUFFER || call == CALL_READ_BUFFER ||
           (call == CALL_COLOR_MASK && !format.alpha) || (call == CALL_ACCUM && !format.accum) ||
           ((call == CALL_DRAW_PIXELS || call == CALL_COPY_PIXELS) &&
            !(format.depth && format.stencil)) ||
           (call == CALL_ENABLE && trace_lacks_test(trace, (GLenum)a[0].i));
}

/* A scene's target has alpha, depth, stencil and one colour buffer, whatever the window has. False
 * for a call that then has nothing to do. */
static bool fit_to_target(const Trace *trace, CallId call, Argument *a) {
    if (call == CALL_READ_BUFFER) {
        return trace->mirror->framebuffers.read;
    }
    if (trace->mirror->framebuffers.draw) {
        return true;
    }
    if (call == CALL_COLOR_MASK) {
        a[3].i = a[3].i && trace->surface->format.alpha;
    } else if (call == CALL_DRAW_BUFFER) {
        a[0].i = trace_names_frame(trace, (GLenum)a[0].i) ? GL_FRONT_AND_BACK : GL_NONE;
    }
    return call != CALL_ENABLE || !trace_lacks_test(trace, (GLenum)a[0].i);
}

/* DATA_SIZE_UNKNOWN for a call that a scene would refuse. */
static size_t measure_data(const Trace *trace, CallId call, Argument *a) {
    const Parameter *parameters = call_signatures[call].parameters;
    int last = call_signatures[call].parameter_count - 1;
    while (last >= 0 && parameters[last].data == DATA_NONE) {
        last--;
    }
    if (last < 0 || is_offset(trace->mirror, parameters[last].data)) {
        return 0;
    }
    if (call == CALL_BITMAP && !a[last].p && a[0].i >= 0 && a[1].i >= 0) {
        a[0].i = a[1].i = 0;
    }
    const size_t size = call_data_size(call, last, a, &trace->mirror->pixels.unpack);
    const bool may_be_null = call == CALL_TEX_IMAGE_1D || call == CALL_TEX_IMAGE_2D ||
                             call == CALL_TEX_IMAGE_3D || size == 0;
    return a[last].p || may_be_null ? size : DATA_SIZE_UNKNOWN;
}

/* These change no pixel. */
static bool is_idle(CallId call) {
    return call == CALL_BEGIN_QUERY || call == CALL_END_QUERY || call == CALL_PRIORITIZE_TEXTURES;
}

bool trace_say(Trace *trace, CallId call, const Argument *arguments) {
    Argument fitted[CALL_MAX_PARAMETERS] = {0};
    memcpy(fitted, arguments, call_signatures[call].parameter_count * sizeof *fitted);
    if (is_idle(call) || !fit_to_target(trace, call, fitted)) {
        return true;
    }
    const size_t size = measure_data(trace, call, fitted);
    if (size == DATA_SIZE_UNKNOWN || !run_on_mirror(trace->mirror, call, fitted)) {
        return false;
    }
    log_call(trace, call, fitted, size);
    return true;
}

void trace_say_array(Trace *trace, CallId call, const Argument *arguments, size_t size) {
    if (run_on_mirror(trace->mirror, call, arguments)) {
        log_call(trace, call, arguments, size);
    }
}

bool trace_say_integers(Trace *trace, CallId call, const int64_t *integers) {
    Argument arguments[CALL_MAX_PARAMETERS];
    for (int i = 0; i < CALL_MAX_PARAMETERS; i++) {
        arguments[i].i = integers[i];
    }
    return trace_say(trace, call, arguments);
}

void trace_restate(Trace *trace, size_t start, CallId call, const Argument *arguments) {
    trace->log.size = start;
    log_call(trace, call, arguments, 0);
}

void trace_hoist(Trace *trace, size_t from, size_t to) {
    const size_t size = trace->log.size - from;
    uint8_t *bytes = trace->log.bytes, *moved = trace_allocate(trace, size, 1);
    if (moved && !trace->has_failed) {
        memcpy(moved, bytes + from, size);
        memmove(bytes + to + size, bytes + to, from - to);
        memcpy(bytes + to, moved, size);
    }
    free(moved);
}

void trace_quote(Trace *trace, const Trace *other) {
    trace->has_failed |= other->has_failed;
    append(trace, other->log.bytes, other->log.size);
}

static Context *create_context(Surface *target, Isa isa) {
    Context *context = context_create(raster_create((RasterOptions){.isa = isa, .threads = 1}), isa,
                                      API_DESKTOP, NULL);
    if (context) {
        context->is_silent = true;
        context_attach(context, target, target);
    }
    return context;
}

/* It stays so, since every mask from now on leaves alpha out. */
static void make_opaque(Trace *trace) {
    trace_say(trace, CALL_CLEAR_COLOR, (Argument[]){{.f = 0}, {.f = 0}, {.f = 0}, {.f = 1}});
    SAY(trace, CALL_CLEAR, GL_COLOR_BUFFER_BIT);
    SAY(trace, CALL_COLOR_MASK, GL_TRUE, GL_TRUE, GL_TRUE, GL_FALSE);
}

Trace *trace_create(Surface *surface, Isa isa) {
    const SurfaceFormat format = {.alpha = true, .depth = true, .stencil = true, .accum = true};
    Surface *target = surface_create(format, surface->width, surface->height);
    Trace *trace = target ? malloc(sizeof *trace) : NULL;
    if (trace) {
        *trace = (Trace){surface_retain(surface), create_context(target, isa),
                         create_context(target, isa), .doubts = DOUBT_ALL, .variant = CALL_COUNT};
        names_init(&trace->told_lists);
        append(trace, "", 0);
    }
    surface_release(target);
    if (trace && (!trace->mirror || !trace->pristine)) {
        trace_destroy(trace);
        return NULL;
    }
    if (trace && !surface->format.alpha) {
        make_opaque(trace);
    }
    return trace;
}

void trace_destroy(Trace *trace) {
    if (!trace) {
        return;
    }
    context_destroy(trace->mirror);
    context_destroy(trace->pristine);
    surface_release(trace->surface);
    tdestroy(trace->same_textures, object_release);
    names_destroy(&trace->told_lists);
    for (int i = 0; i < ARRAY_COUNT; i++) {
        free(trace->arrays[i].bytes);
        free((void *)trace->gathered.arrays[i].stream.data);
    }
    free(trace->log.bytes);
    free(trace);
}
