/* Finds the calls on which no draw depends. */
#include <stdlib.h>

#include "base/growable.h"
#include "gl_subset/commands/texture/target.h"
#include "tools/scenes/player/own.h"
#include "tools/scenes/reduction/draws.h"
#include "tools/scenes/reduction/reductions.h"

/* A setting that does nothing unless a capability is enabled. */
static const struct Prerequisite {
    CallId call;
    GLenum capability; /* 0 for the call's first argument */
} prerequisites[] = {
    {CALL_LIGHTFV, 0},
    {CALL_LIGHTFV, GL_LIGHTING},
    {CALL_LIGHT_MODELFV, GL_LIGHTING},
    {CALL_MATERIALFV, GL_LIGHTING},
    {CALL_COLOR_MATERIAL, GL_LIGHTING},
    {CALL_CLIP_PLANE, 0},
    {CALL_MAP1F, 0},
    {CALL_MAP2F, 0},
    {CALL_FOGFV, GL_FOG},
    {CALL_CULL_FACE, GL_CULL_FACE},
    {CALL_LINE_STIPPLE, GL_LINE_STIPPLE},
    {CALL_POLYGON_STIPPLE, GL_POLYGON_STIPPLE},
    {CALL_SCISSOR, GL_SCISSOR_TEST},
    {CALL_ALPHA_FUNC, GL_ALPHA_TEST},
    {CALL_STENCIL_FUNC, GL_STENCIL_TEST},
    {CALL_STENCIL_OP, GL_STENCIL_TEST},
    {CALL_DEPTH_FUNC, GL_DEPTH_TEST},
    {CALL_BLEND_FUNC, GL_BLEND},
    {CALL_BLEND_FUNC_SEPARATE, GL_BLEND},
    {CALL_BLEND_COLOR, GL_BLEND},
};

/* A texture's name, or for name 0 its kind plus this. 0 is none. */
typedef uint64_t TextureKey;
static const TextureKey DEFAULT_TEXTURE = (TextureKey)1 << 32;

typedef struct Usage {
    const Scene *scene;
    TextureKey *changed; /* by each call */
    TextureKey *used;
    size_t used_count, used_capacity;
    bool is_enabled[UINT16_MAX + 1]; /* by some call */
    bool lacks_memory;
} Usage;

static bool is_used(const Usage *usage, TextureKey key) {
    size_t i = usage->used_count;
    while (i > 0 && usage->used[i - 1] != key) {
        i--;
    }
    return i > 0;
}

static void use(Usage *usage, TextureKey key) {
    if (is_used(usage, key)) {
        return;
    }
    TextureKey *used = grow(usage->used, &usage->used_capacity, usage->used_count + 1, sizeof key);
    usage->lacks_memory |= !used;
    if (used) {
        usage->used = used;
        used[usage->used_count++] = key;
    }
}

static TextureKey bound_key(int32_t unit, TextureKind kind) {
    const GLuint name = current_context->textures.units[unit].bound[kind]->object.name;
    return name ? name : DEFAULT_TEXTURE + kind;
}

static void use_bound(Usage *usage, bool all) {
    for (int32_t unit = 0; unit < MAX_TEXTURE_UNITS; unit++) {
        for (TextureKind kind = 0; kind <= TEXTURE_CUBE; kind++) {
            if (all || current_context->enables.units[unit] >> kind & 1) {
                use(usage, bound_key(unit, kind));
            }
        }
    }
}

/* A list, or a framebuffer, may use any texture that it names. */
static void follow_textures(Usage *usage, size_t call, CallId id) {
    const SceneArgument *arguments = scene_arguments(usage->scene, call);
    const bool is_compiled = current_context->lists.open;
    const int named = call_parameter_index(id, "texture");
    const TextureTarget *target =
        call_parameter_index(id, "target") == 0
            ? target_look_up(current_context, (GLenum)arguments->value.i,
                             TARGET_TEXTURE | TARGET_IMAGE, ANY_DIMENSIONS)
            : NULL;
    if (named > 0 && (is_compiled || id != CALL_BIND_TEXTURE)) {
        use(usage, arguments[named].value.i ? (GLuint)arguments[named].value.i
                                            : DEFAULT_TEXTURE + (target ? target->kind : 0));
    } else if (target && id == CALL_GET_TEX_IMAGE) {
        use(usage, bound_key(current_context->active_texture, target->kind));
    } else if (target && !is_compiled && named < 0) {
        usage->changed[call] = bound_key(current_context->active_texture, target->kind);
    }
}

static void before_call(void *user, size_t call) {
    Usage *usage = user;
    const CallId id = usage->scene->calls[call].id;
    if (id == CALL_ENABLE) {
        usage->is_enabled[(uint16_t)scene_arguments(usage->scene, call)->value.i] = true;
    } else if (call_changes_pixels(id)) {
        use_bound(usage, call_runs_lists(id));
    } else if (!(call_signatures[id].flags & CALL_INSIDE_BEGIN)) {
        follow_textures(usage, call, id);
    }
}

static bool is_unused(const Usage *usage, size_t call) {
    const CallId id = call_signatures[usage->scene->calls[call].id].implemented_as;
    for (size_t i = 0; i < sizeof prerequisites / sizeof *prerequisites; i++) {
        const GLenum needed = prerequisites[i].capability;
        if (prerequisites[i].call == id &&
            !usage->is_enabled[needed ? needed
                                      : (uint16_t)scene_arguments(usage->scene, call)->value.i]) {
            return true;
        }
    }
    return usage->changed[call] && !is_used(usage, usage->changed[call]);
}

static Scene *drop_unused(Usage *usage, bool *is_dropped, Problem *problem) {
    const Scene *scene = usage->scene;
    const PlayObserver observer = {before_call, .user = usage};
    if (!own_driver_draw(scene, own_driver_blind_backend(), &observer, NULL, problem) ||
        (usage->lacks_memory && !fail_out_of_memory(problem))) {
        return NULL;
    }
    for (size_t call = 0; call < scene->call_count; call++) {
        is_dropped[call] = is_unused(usage, call);
    }
    return scene_without_calls(scene, is_dropped, problem);
}

Scene *scene_without_unused(const Scene *scene, Problem *problem) {
    Usage usage = {scene, calloc(scene->call_count + 1, sizeof *usage.changed), .used = NULL};
    bool *is_dropped = calloc(scene->call_count + 1, sizeof *is_dropped);
    Scene *result = (usage.changed && is_dropped) || fail_out_of_memory(problem)
                        ? drop_unused(&usage, is_dropped, problem)
                        : NULL;
    free(is_dropped);
    free(usage.used);
    free(usage.changed);
    return result;
}
