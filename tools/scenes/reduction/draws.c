#include "tools/scenes/reduction/draws.h"

#include <stdlib.h>
#include <string.h>

#include "tools/scenes/mutation/rewriter.h"

static size_t end_of(const Scene *scene, size_t call, CallId closing) {
    while (call + 1 < scene->call_count && scene->calls[call].id != closing) {
        call++;
    }
    return call + 1;
}

bool scene_find_draws(const Scene *scene, DrawSpans *draws, Problem *problem) {
    *draws = (DrawSpans){calloc(scene->call_count + 1, sizeof(DrawSpan)), 0};
    for (size_t call = 0, end; draws->items && call < scene->call_count; call = end) {
        const CallId id = scene->calls[call].id;
        const bool is_list = id == CALL_NEW_LIST;
        end = id == CALL_BEGIN || is_list ? end_of(scene, call, is_list ? CALL_END_LIST : CALL_END)
                                          : call + 1;
        if (is_list ? scene_arguments(scene, call)[1].value.i == GL_COMPILE_AND_EXECUTE
                    : call_changes_pixels(id)) {
            draws->items[draws->count++] = (DrawSpan){call, end};
        }
    }
    return draws->items || fail_out_of_memory(problem);
}

Scene *scene_prefix(const Scene *scene, size_t end, Problem *problem) {
    Rewriter rewriter = rewriter_start(scene, NULL, problem);
    bool is_offscreen = false;
    for (size_t call = 0; call < end; call++) {
        rewriter_keep(&rewriter, call);
        is_offscreen |= scene->calls[call].id == CALL_BIND_FRAMEBUFFER_EXT;
    }
    if (is_offscreen) {
        REWRITER_CALL(&rewriter, CALL_BIND_FRAMEBUFFER_EXT, GL_FRAMEBUFFER, 0);
    }
    rewriter.is_changed = true;
    return rewriter_finish(&rewriter);
}

Scene *scene_without_calls(const Scene *scene, const bool *is_dropped, Problem *problem) {
    Rewriter rewriter = rewriter_start(scene, NULL, problem);
    for (size_t call = 0; call < scene->call_count; call++) {
        rewriter.is_changed |= is_dropped[call];
        if (!is_dropped[call]) {
            rewriter_keep(&rewriter, call);
        }
    }
    return rewriter_finish(&rewriter);
}

static bool sets_current_value(CallId id) {
    return id == CALL_COLOR4F || id == CALL_NORMAL3F || id == CALL_TEX_COORD4F ||
           id == CALL_MULTI_TEX_COORD4F || id == CALL_SECONDARY_COLOR3F || id == CALL_FOG_COORDF ||
           id == CALL_EDGE_FLAG || id == CALL_MATERIALFV;
}

/* `is_set_later` has the calls whose value another replaces before a draw that stays. */
static void drop_draw(const Scene *scene, DrawSpan draw, bool *is_set_later, bool *is_dropped) {
    for (size_t call = draw.end; call-- > draw.first;) {
        const CallId id = call_signatures[scene->calls[call].id].implemented_as;
        is_dropped[call] = !sets_current_value(id) || is_set_later[id];
        is_set_later[id] = true;
    }
}

Scene *scene_keeping_draws(const Scene *scene, DrawSpans draws, const bool *is_kept,
                           Problem *problem) {
    bool *is_dropped = calloc(scene->call_count + 1, sizeof *is_dropped);
    bool is_set_later[CALL_COUNT] = {0};
    if (!is_dropped) {
        fail_out_of_memory(problem);
        return NULL;
    }
    for (size_t i = draws.count; i-- > 0;) {
        if (is_kept[i]) {
            memset(is_set_later, 0, sizeof is_set_later);
        } else {
            drop_draw(scene, draws.items[i], is_set_later, is_dropped);
        }
    }
    Scene *result = scene_without_calls(scene, is_dropped, problem);
    free(is_dropped);
    return result;
}
