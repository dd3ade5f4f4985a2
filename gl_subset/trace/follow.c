#include "gl_subset/trace/follow.h"

#include <string.h>

#include "gl_subset/commands/buffer/access.h"
#include "gl_subset/commands/texture/target.h"
#include "gl_subset/commands/vertex/arrays.h"
#include "gl_subset/entry/divert.h"
#include "gl_subset/signature/data_size.h"
#include "gl_subset/trace/framebuffers.h"
#include "gl_subset/trace/lists.h"
#include "gl_subset/trace/settings.h"
#include "gl_subset/trace/state.h"
#include "gl_subset/trace/textures.h"
#include "gl_subset/trace/vertices.h"

static bool is_named(CallId call, const char *part) {
    return strstr(call_signatures[call].name, part);
}

static bool calls_lists(CallId call) {
    return call == CALL_CALL_LIST || call == CALL_CALL_LISTS;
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

static bool makes_fragments(CallId call) {
    return call == CALL_BEGIN || call == CALL_RECTF || call == CALL_EVAL_MESH1 ||
           call == CALL_EVAL_MESH2 || call == CALL_BITMAP || call == CALL_DRAW_PIXELS ||
           call == CALL_COPY_PIXELS || (call_reads_arrays(call) && call != CALL_ARRAY_ELEMENT);
}

bool call_may_draw(CallId call) {
    return makes_fragments(call) || calls_lists(call) || call == CALL_CLEAR;
}

/* The mirror has only the buffer that becomes the frame. */
static bool reads_other_buffer(const Trace *trace, const Context *context, CallId call) {
    const FramebufferState *state = &context->framebuffers;
    return !state->read &&
           (context->read_surface != trace->surface ||
            !trace_names_frame(trace, state->window.read)) &&
           (is_named(call, "glCopy") || is_named(call, "glBlit") || call == CALL_ACCUM);
}

/* The texture that the call changes, or NULL. */
static Texture *changed_texture(Context *context, CallId call, const Argument *a) {
    const Signature *signature = &call_signatures[call];
    const bool names_target = signature->parameter_count > 0 && call != CALL_BIND_TEXTURE &&
                              strcmp(signature->parameters[0].name, "target") == 0;
    const TextureTarget *target =
        names_target
            ? target_look_up(context, (GLenum)a[0].i, TARGET_TEXTURE | TARGET_IMAGE, ANY_DIMENSIONS)
            : NULL;
    return target ? context->textures.units[context->active_texture].bound[target->kind] : NULL;
}

static bool settle(Trace *trace, uint32_t doubt) {
    const bool was_in_doubt = trace->doubts & doubt;
    trace->doubts &= ~doubt;
    return was_in_doubt;
}

static void match_buffers(Trace *trace, const Context *context) {
    if (settle(trace, DOUBT_TEXTURES)) {
        forget_textures(trace);
        trace->doubts |= DOUBT_FRAMEBUFFERS;
    }
    if (settle(trace, DOUBT_WINDOW)) {
        match_window(trace, context);
        trace->doubts |= DOUBT_FRAMEBUFFERS;
    }
    if (settle(trace, DOUBT_FRAMEBUFFERS)) {
        match_framebuffers(trace, context);
    }
}

/* Gives the mirror all that the call depends on. */
static void prepare(Trace *trace, Context *context, CallId call, const Argument *arguments) {
    Texture *changed = changed_texture(context, call, arguments);
    match_buffers(trace, context);
    if (changed) {
        match_texture(trace, context, changed);
    }
    const bool saves_textures = call == CALL_PUSH_ATTRIB && arguments[0].i & GL_TEXTURE_BIT;
    if (makes_fragments(call) || calls_lists(call) || saves_textures) {
        match_bound_textures(trace, context, !makes_fragments(call));
    }
    if (calls_lists(call)) {
        match_lists(trace, context, call, arguments);
    }
    if (settle(trace, DOUBT_STATE)) {
        match_state(trace, context);
    }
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

/* False when the mirror could not do the same. */
static bool say_call(Trace *trace, Context *context, CallId call, const Argument *arguments) {
    if (call_reads_arrays(call)) {
        say_array_call(trace, context, call, arguments);
    } else if (calls_lists(call) && is_inside_begin(trace->mirror)) {
        say_lists_inline(trace, context, call, arguments);
    } else {
        return say_with_data(trace, context, call, arguments);
    }
    return true;
}

/* The attribute stack holds what the mirror has pushed, which may not be what the program pops. */
static uint32_t doubts_after(const Trace *trace, CallId call, bool is_said) {
    if (call == CALL_POP_ATTRIB || (calls_lists(call) && trace->mirror->error != GL_NO_ERROR)) {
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

void follow_call(Trace *trace, Context *context, CallId call, const Argument *arguments) {
    const uint32_t doubts = doubts_in_place_of(trace, context, call);
    const CallId variant =
        context->api == API_DESKTOP ? call_find(context->dispatch.call) : CALL_COUNT;
    const GLenum waiting = context->error;
    if (!doubts && !is_inside_begin(context)) {
        prepare(trace, context, call, arguments);
    }
    context->error = GL_NO_ERROR;
    dispatch_perform(context, call, arguments);
    const GLenum raised = context->error;
    trace->doubts |= doubts;
    if (!doubts && (raised == GL_NO_ERROR || calls_lists(call))) {
        context->is_silent = true;
        trace->variant = variant;
        const bool is_said = say_call(trace, context, call, arguments);
        trace->variant = CALL_COUNT;
        trace->doubts |= doubts_after(trace, call, is_said);
        context->is_silent = false;
    }
    context->error = waiting != GL_NO_ERROR ? waiting : raised;
}

void follow_end(Trace *trace, const Context *context) {
    if (is_inside_begin(trace->mirror)) {
        SAY(trace, CALL_END, 0);
    }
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
