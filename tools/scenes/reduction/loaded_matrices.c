/* Replaces a scene's matrix calls by their products. */
#include <string.h>

#include "gl_subset/context/context.h"
#include "tools/scenes/mutation/rewriter.h"
#include "tools/scenes/player/own.h"
#include "tools/scenes/reduction/draws.h"
#include "tools/scenes/reduction/reductions.h"

typedef struct Folding {
    Rewriter rewriter;
    /* As the new scene has them. The mode is 0 when it is not known. */
    Matrix matrices[STACK_COUNT];
    GLenum mode;
} Folding;

static bool changes_matrices(CallId id) {
    return id == CALL_MATRIX_MODE || id == CALL_PUSH_MATRIX || id == CALL_POP_MATRIX ||
           id == CALL_LOAD_IDENTITY || id == CALL_LOAD_MATRIXF || id == CALL_MULT_MATRIXF ||
           id == CALL_ROTATEF || id == CALL_SCALEF || id == CALL_TRANSLATEF || id == CALL_FRUSTUM ||
           id == CALL_ORTHO;
}

/* How many stacks, from the modelview's on, the call depends on. */
static int32_t stacks_used(const Scene *scene, size_t call) {
    const CallId id = call_signatures[scene->calls[call].id].implemented_as;
    const int64_t name =
        id == CALL_LIGHTFV || id == CALL_TEX_GENFV ? scene_arguments(scene, call)[1].value.i : 0;
    const bool executes =
        id == CALL_NEW_LIST && scene_arguments(scene, call)[1].value.i == GL_COMPILE_AND_EXECUTE;
    if (executes || id == CALL_RASTER_POS4F || (call_changes_pixels(id) && id != CALL_CLEAR)) {
        return STACK_COUNT;
    }
    return id == CALL_CLIP_PLANE || name == GL_POSITION || name == GL_SPOT_DIRECTION ||
           name == GL_EYE_PLANE;
}

static void select_mode(Folding *folding, GLenum mode) {
    if (folding->mode != mode) {
        REWRITER_CALL(&folding->rewriter, CALL_MATRIX_MODE, folding->mode = mode);
    }
}

static void load(Folding *folding, int32_t stack, Matrix matrix) {
    Rewriter *rewriter = &folding->rewriter;
    const int32_t unit = stack - STACK_TEXTURE0, active = current_context->active_texture;
    const bool moves = unit >= 0 && unit != active;
    if (memcmp((const void *)&folding->matrices[stack], (const void *)&matrix, sizeof matrix) ==
        0) {
        return;
    }
    folding->matrices[stack] = matrix;
    select_mode(folding, unit >= 0 ? GL_TEXTURE : GL_MODELVIEW + (GLenum)stack);
    if (moves) {
        REWRITER_CALL(rewriter, CALL_ACTIVE_TEXTURE, GL_TEXTURE0 + unit);
    }
    rewriter_add(
        rewriter, CALL_LOAD_MATRIXF,
        &(SceneArgument){.data = rewriter_array(rewriter, VALUE_FLOAT, &matrix, sizeof matrix)});
    if (moves) {
        REWRITER_CALL(rewriter, CALL_ACTIVE_TEXTURE, GL_TEXTURE0 + active);
    }
}

/* What a list holds stays as it is. */
static void before_call(void *user, size_t call) {
    Folding *folding = user;
    const Scene *scene = folding->rewriter.from;
    const CallId id = call_signatures[scene->calls[call].id].implemented_as;
    const bool is_free = !(current_context->dispatch.gates & (GATE_COMPILING | GATE_INSIDE_BEGIN));
    if (!is_free &&
        (id == CALL_POP_MATRIX || current_context->lists.mode == GL_COMPILE_AND_EXECUTE) &&
        changes_matrices(id)) {
        folding->rewriter.has_failed =
            !FAIL(folding->rewriter.problem, "a list needs the matrix stacks");
    }
    if (is_free && changes_matrices(id)) {
        folding->rewriter.is_changed = true;
        return;
    }
    for (int32_t stack = 0; is_free && stack < stacks_used(scene, call); stack++) {
        load(folding, stack, current_context->transform.matrices[stack]);
    }
    if (is_free && call_runs_lists(id)) {
        select_mode(folding, current_context->transform.matrix_mode);
    }
    rewriter_keep(&folding->rewriter, call);
    folding->mode = id == CALL_POP_ATTRIB ? 0 : folding->mode;
}

static void after_call(void *user, size_t call) {
    Folding *folding = user;
    if (call_runs_lists(folding->rewriter.from->calls[call].id) && !current_context->lists.open) {
        memcpy(folding->matrices, current_context->transform.matrices, sizeof folding->matrices);
        folding->mode = current_context->transform.matrix_mode;
    }
}

Scene *scene_with_loaded_matrices(const Scene *scene, Problem *problem) {
    Folding folding = {rewriter_start(scene, NULL, problem), .mode = GL_MODELVIEW};
    const PlayObserver observer = {before_call, after_call, &folding};
    for (int32_t stack = 0; stack < STACK_COUNT; stack++) {
        folding.matrices[stack] = MATRIX_IDENTITY;
    }
    const bool has_played =
        own_driver_draw(scene, own_driver_blind_backend(), &observer, NULL, problem);
    folding.rewriter.has_failed |= !has_played;
    return rewriter_finish(&folding.rewriter);
}
