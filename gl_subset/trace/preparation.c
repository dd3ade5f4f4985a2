#include "gl_subset/trace/preparation.h"

#include <string.h>

#include "gl_subset/commands/texture/target.h"
#include "gl_subset/trace/array_draws.h"
#include "gl_subset/trace/framebuffers.h"
#include "gl_subset/trace/lists.h"
#include "gl_subset/trace/state.h"
#include "gl_subset/trace/textures.h"

static bool makes_fragments(CallId call) {
    return call == CALL_BEGIN || call == CALL_RECTF || call == CALL_EVAL_MESH1 ||
           call == CALL_EVAL_MESH2 || call == CALL_BITMAP || call == CALL_DRAW_PIXELS ||
           call == CALL_COPY_PIXELS || call_draws_arrays(call);
}

bool call_uses_framebuffer(CallId call) {
    return makes_fragments(call) || call_runs_lists(call) || call == CALL_CLEAR ||
           call_reads_framebuffer(call);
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

void mirror_prepare(Trace *trace, Context *context, CallId call, const Argument *arguments) {
    Texture *changed = changed_texture(context, call, arguments);
    match_buffers(trace, context);
    if (changed) {
        match_texture(trace, context, changed);
    }
    const bool saves_textures = call == CALL_PUSH_ATTRIB && arguments[0].i & GL_TEXTURE_BIT;
    if (makes_fragments(call) || call_runs_lists(call) || saves_textures) {
        match_bound_textures(trace, context, !makes_fragments(call));
    }
    if (call_runs_lists(call)) {
        match_lists(trace, context, call, arguments);
    }
    if (settle(trace, DOUBT_STATE)) {
        match_state(trace, context);
    }
}
