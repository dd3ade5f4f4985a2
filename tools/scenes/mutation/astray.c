#include "tools/scenes/mutation/astray.h"

#include "backend/texture_state.h"
#include "tools/scenes/mutation/matching.h"
#include "tools/scenes/scene/shadow.h"
#include "tools/scenes/scene/units.h"

typedef enum { NO_STATE, UNSAVED_STATE, SERVER_STATE, CLIENT_STATE } StateKind;

/* The calls that set state, and which stack saves it (tables 6.5 to 6.27). */
static const uint8_t state_kinds[CALL_COUNT] = {
#define SERVER(call) [CALL_##call] = SERVER_STATE
#define CLIENT(call) [CALL_##call] = CLIENT_STATE
#define UNSAVED(call) [CALL_##call] = UNSAVED_STATE
    /* clang-format off */
    SERVER(COLOR4F), SERVER(SECONDARY_COLOR3F), SERVER(NORMAL3F), SERVER(TEX_COORD4F),
    SERVER(MULTI_TEX_COORD4F), SERVER(FOG_COORDF), SERVER(INDEXF), SERVER(EDGE_FLAG),
    SERVER(RASTER_POS4F), SERVER(WINDOW_POS3F), SERVER(VIEWPORT), SERVER(DEPTH_RANGE),
    SERVER(MATRIX_MODE), SERVER(CLIP_PLANE), SERVER(TEX_GENFV), SERVER(SHADE_MODEL),
    SERVER(COLOR_MATERIAL), SERVER(MATERIALFV), SERVER(LIGHTFV), SERVER(LIGHT_MODELFV),
    SERVER(FOGFV), SERVER(POINT_SIZE), SERVER(POINT_PARAMETERFV), SERVER(LINE_WIDTH),
    SERVER(LINE_STIPPLE), SERVER(CULL_FACE), SERVER(FRONT_FACE), SERVER(POLYGON_MODE),
    SERVER(POLYGON_OFFSET), SERVER(POLYGON_STIPPLE), SERVER(PIXEL_TRANSFERF),
    SERVER(PIXEL_TRANSFERI), SERVER(PIXEL_ZOOM), SERVER(ACTIVE_TEXTURE), SERVER(BIND_TEXTURE),
    SERVER(TEX_PARAMETERFV), SERVER(TEX_ENVFV), SERVER(SCISSOR), SERVER(SAMPLE_COVERAGE),
    SERVER(ALPHA_FUNC), SERVER(STENCIL_FUNC), SERVER(STENCIL_OP), SERVER(DEPTH_FUNC),
    SERVER(BLEND_FUNC), SERVER(BLEND_FUNC_SEPARATE), SERVER(BLEND_EQUATION),
    SERVER(BLEND_EQUATION_SEPARATE), SERVER(BLEND_COLOR), SERVER(LOGIC_OP), SERVER(DRAW_BUFFER),
    SERVER(READ_BUFFER), SERVER(INDEX_MASK), SERVER(COLOR_MASK), SERVER(DEPTH_MASK),
    SERVER(STENCIL_MASK), SERVER(CLEAR_COLOR), SERVER(CLEAR_DEPTH), SERVER(CLEAR_INDEX),
    SERVER(CLEAR_STENCIL), SERVER(CLEAR_ACCUM), SERVER(MAP_GRID1F), SERVER(MAP_GRID2F),
    SERVER(LIST_BASE), SERVER(ENABLE), SERVER(HINT),
    CLIENT(VERTEX_POINTER), CLIENT(NORMAL_POINTER), CLIENT(COLOR_POINTER),
    CLIENT(SECONDARY_COLOR_POINTER), CLIENT(INDEX_POINTER), CLIENT(FOG_COORD_POINTER),
    CLIENT(TEX_COORD_POINTER), CLIENT(EDGE_FLAG_POINTER), CLIENT(POINT_SIZE_POINTER_OES),
    CLIENT(ENABLE_CLIENT_STATE),
    CLIENT(CLIENT_ACTIVE_TEXTURE), CLIENT(BIND_BUFFER), CLIENT(PIXEL_STOREI), CLIENT(PIXEL_STOREF),
    UNSAVED(LOAD_MATRIXF), UNSAVED(PIXEL_MAPFV), UNSAVED(MAP1F), UNSAVED(MAP2F),
    UNSAVED(BUFFER_DATA), UNSAVED(BUFFER_SUB_DATA),
    /* clang-format on */
};

static bool is_client_call(CallId call) {
    return call_signatures[call].flags & CALL_NOW;
}

static bool is_of_client_unit(CallId call, GLenum first) {
    return call == CALL_TEX_COORD_POINTER ||
           (call == CALL_ENABLE_CLIENT_STATE && first == GL_TEXTURE_COORD_ARRAY);
}

bool astray_applies(const Mutation *mutation) {
    const CallId call = mutation->call;
    const StateKind state = state_kinds[call];
    const bool is_of_unit =
        acts_on_unit(call, mutation->first, GL_TEXTURE) || is_of_client_unit(call, mutation->first);
    switch (mutation->kind) {
    case MUTATION_UNSAVED:
        return state >= SERVER_STATE;
    case MUTATION_UNCOMPILED:
    case MUTATION_LEAKED:
        return !is_client_call(call) && call != CALL_BEGIN && call != CALL_VERTEX4F;
    case MUTATION_DEFERRED:
        return state != NO_STATE && is_client_call(call);
    case MUTATION_FROZEN:
        return state != NO_STATE && !is_client_call(call);
    case MUTATION_SHARED:
        return is_of_unit && state != NO_STATE;
    case MUTATION_FIRST_UNIT:
        return is_of_unit;
    case MUTATION_STICKY:
        return call == CALL_TEX_PARAMETERFV;
    case MUTATION_RETRANSFORMED:
        return call_is_in_eye_coordinates(call, mutation->pname);
    default:
        return state != NO_STATE;
    }
}

CallId astray_occasion(const Mutation *mutation) {
    const bool is_client = is_client_call(mutation->call);
    switch (mutation->kind) {
    case MUTATION_UNSAVED:
    case MUTATION_OVERSAVED:
        return is_client ? CALL_POP_CLIENT_ATTRIB : CALL_POP_ATTRIB;
    case MUTATION_UNCOMPILED:
    case MUTATION_LEAKED:
    case MUTATION_DEFERRED:
    case MUTATION_FROZEN:
        return CALL_NEW_LIST;
    case MUTATION_SHARED:
    case MUTATION_FIRST_UNIT:
        return is_of_client_unit(mutation->call, mutation->first) ? CALL_CLIENT_ACTIVE_TEXTURE
                                                                  : CALL_ACTIVE_TEXTURE;
    default:
        return mutation->kind == MUTATION_STICKY ? CALL_BIND_TEXTURE : CALL_COUNT;
    }
}

/* The rest finds its way by the calls alone, which is true to the state except where a list or a
 * pop changes a selector. An index of NOWHERE is no call. */
#define NOWHERE SIZE_MAX

static CallId id_at(const Rewriter *rewriter, size_t call) {
    return call < rewriter->from->call_count ? rewriter->from->calls[call].id : CALL_COUNT;
}

static int64_t first_argument(const Rewriter *rewriter, size_t call) {
    return scene_arguments(rewriter->from, call)->value.i;
}

static bool matches(const Rewriter *rewriter, size_t call) {
    return mutation_matches_call(rewriter->mutation, rewriter->from, call);
}

static size_t last_with_id(const Rewriter *rewriter, size_t call, CallId id) {
    while (call-- > 0 && id_at(rewriter, call) != id) {
    }
    return call;
}

static size_t last_match(const Rewriter *rewriter, size_t call) {
    while (call-- > 0 && !matches(rewriter, call)) {
    }
    return call;
}

/* The call that opened what is still open at this one. */
static size_t opening(const Rewriter *rewriter, size_t call, CallId open, CallId close) {
    for (int32_t depth = 1; depth > 0 && call-- > 0;) {
        depth += (id_at(rewriter, call) == close) - (id_at(rewriter, call) == open);
    }
    return call;
}

static int64_t selected(const Rewriter *rewriter, size_t call, CallId selector, GLenum initial) {
    const size_t last = last_with_id(rewriter, call, selector);
    return last == NOWHERE ? initial : first_argument(rewriter, last);
}

/* What chooses the unit that the call acts on, or CALL_COUNT. */
static CallId unit_selector(const Rewriter *rewriter, size_t call) {
    const Mutation *mutation = rewriter->mutation;
    if (is_of_client_unit(mutation->call, mutation->first)) {
        return CALL_CLIENT_ACTIVE_TEXTURE;
    }
    const GLenum mode = (GLenum)selected(rewriter, call, CALL_MATRIX_MODE, GL_MODELVIEW);
    return acts_on_unit(mutation->call, mutation->first, mode) ? CALL_ACTIVE_TEXTURE : CALL_COUNT;
}

static void repeat(Rewriter *rewriter, size_t call) {
    if (call != NOWHERE) {
        rewriter_keep(rewriter, call);
        rewriter->is_changed = true;
    }
}

/* For another unit than the one that is selected at the call `now`. */
static void repeat_on(Rewriter *rewriter, size_t call, CallId selector, int64_t unit, size_t now) {
    REWRITER_CALL(rewriter, selector, (double)unit);
    repeat(rewriter, call);
    REWRITER_CALL(rewriter, selector, (double)selected(rewriter, now, selector, GL_TEXTURE0));
}

/* For the unit that it was first made for. */
static void repeat_in_place(Rewriter *rewriter, size_t call, size_t now) {
    const CallId selector = call == NOWHERE ? CALL_COUNT : unit_selector(rewriter, call);
    if (selector == CALL_COUNT || rewriter->scene->client->inside_begin) {
        repeat(rewriter, call);
    } else {
        repeat_on(rewriter, call, selector, selected(rewriter, call, selector, GL_TEXTURE0), now);
    }
}

/* Those after `start`, up to the first with this id. */
static void repeat_until(Rewriter *rewriter, size_t start, CallId end) {
    for (size_t i = start + 1; id_at(rewriter, i) != end && id_at(rewriter, i) != CALL_COUNT; i++) {
        if (matches(rewriter, i)) {
            repeat(rewriter, i);
        }
    }
}

static void pass_pop(Rewriter *rewriter, size_t call) {
    const CallId pop = astray_occasion(rewriter->mutation);
    rewriter_keep(rewriter, call);
    if (id_at(rewriter, call) != pop) {
        return;
    }
    const size_t push = opening(
        rewriter, call, pop == CALL_POP_ATTRIB ? CALL_PUSH_ATTRIB : CALL_PUSH_CLIENT_ATTRIB, pop);
    const size_t last = push == NOWHERE ? NOWHERE : last_match(rewriter, call);
    if (last != NOWHERE && last > push) {
        const bool is_unsaved = rewriter->mutation->kind == MUTATION_UNSAVED;
        repeat_in_place(rewriter, is_unsaved ? last : last_match(rewriter, push), call);
    }
}

static void pass_list_at_once(Rewriter *rewriter, size_t call) {
    if (id_at(rewriter, call) == CALL_NEW_LIST) {
        repeat_until(rewriter, call, CALL_END_LIST);
    }
    if (rewriter->mutation->kind == MUTATION_LEAKED || !rewriter->scene->client->compiling ||
        !matches(rewriter, call)) {
        rewriter_keep(rewriter, call);
    }
}

static void pass_list_deferred(Rewriter *rewriter, size_t call) {
    if (id_at(rewriter, call) == CALL_CALL_LIST && !rewriter->scene->client->inside_begin) {
        size_t list = call;
        do {
            list = last_with_id(rewriter, list, CALL_NEW_LIST);
        } while (list != NOWHERE &&
                 first_argument(rewriter, list) != first_argument(rewriter, call));
        if (list != NOWHERE) {
            repeat_until(rewriter, list, CALL_END_LIST);
        }
    }
    if (rewriter->scene->client->compiling && matches(rewriter, call)) {
        rewriter->is_changed = true;
    } else {
        rewriter_keep(rewriter, call);
    }
}

static void pass_list_frozen(Rewriter *rewriter, size_t call) {
    rewriter_keep(rewriter, call);
    if (id_at(rewriter, call) == CALL_NEW_LIST) {
        repeat(rewriter, last_match(rewriter, call));
    }
}

static void pass_units(Rewriter *rewriter, size_t call) {
    const bool may_move = !rewriter->scene->client->inside_begin && matches(rewriter, call);
    const CallId selector = may_move ? unit_selector(rewriter, call) : CALL_COUNT;
    const int32_t count = rewriter->mutation->kind == MUTATION_SHARED ? MAX_TEXTURE_UNITS : 1;
    for (int32_t unit = 0; selector != CALL_COUNT && unit < count; unit++) {
        repeat_on(rewriter, call, selector, GL_TEXTURE0 + unit, call);
    }
    if (selector == CALL_COUNT) {
        rewriter_keep(rewriter, call);
    }
}

static bool draws(CallId id) {
    return id != CALL_COUNT &&
           (call_starts_drawing(id) || id == CALL_CLEAR || id == CALL_BITMAP ||
            id == CALL_DRAW_PIXELS || id == CALL_EVAL_MESH1 || id == CALL_EVAL_MESH2);
}

/* The last value is given again: to each texture that is bound, or under each draw's matrix. */
static void pass_again(Rewriter *rewriter, size_t call) {
    const bool is_sticky = rewriter->mutation->kind == MUTATION_STICKY;
    if (!is_sticky && draws(id_at(rewriter, call))) {
        repeat(rewriter, last_match(rewriter, call));
    }
    rewriter_keep(rewriter, call);
    if (is_sticky && id_at(rewriter, call) == CALL_BIND_TEXTURE) {
        repeat(rewriter, last_match(rewriter, call));
    }
}

/* A driver that gathers draws makes the last one only at the next, or at a change of viewport. */
static void pass_early(Rewriter *rewriter, size_t call) {
    for (size_t i = call + 1; draws(id_at(rewriter, call)) && i < rewriter->from->call_count; i++) {
        const CallId id = id_at(rewriter, i);
        if (matches(rewriter, i)) {
            repeat(rewriter, i);
        }
        if (draws(id) || id == CALL_VIEWPORT || id == CALL_END_LIST) {
            break;
        }
    }
    rewriter_keep(rewriter, call);
}

void astray_rewrite(Rewriter *rewriter, size_t call) {
    static void (*const by_kind[MUTATION_KIND_COUNT])(Rewriter *, size_t) = {
        [MUTATION_UNSAVED] = pass_pop,
        [MUTATION_OVERSAVED] = pass_pop,
        [MUTATION_UNCOMPILED] = pass_list_at_once,
        [MUTATION_LEAKED] = pass_list_at_once,
        [MUTATION_DEFERRED] = pass_list_deferred,
        [MUTATION_FROZEN] = pass_list_frozen,
        [MUTATION_SHARED] = pass_units,
        [MUTATION_FIRST_UNIT] = pass_units,
        [MUTATION_STICKY] = pass_again,
        [MUTATION_RETRANSFORMED] = pass_again,
        [MUTATION_EARLY] = pass_early,
    };
    by_kind[rewriter->mutation->kind](rewriter, call);
}
