#include "tools/scenes/mutation/apply.h"

#include "gl_subset/context/context.h"
#include "tools/scenes/mutation/astray.h"
#include "tools/scenes/mutation/defaults.h"
#include "tools/scenes/mutation/matching.h"
#include "tools/scenes/mutation/skipped_steps.h"
#include "tools/scenes/player/own.h"

/* What the operand at `slot` becomes. */
static double changed_value(const Rewriter *rewriter, const CallOperands *operands, int32_t slot) {
    const Mutation *mutation = rewriter->mutation;
    const CallOperand *slots = operands->slots;
    const double value = slots[slot].value;
    const bool is_hit = mutation->slot == ANY_SLOT
                            ? slot > operands->pname_slot && mutation_matches_value(mutation, value)
                            : slot == mutation->slot;
    if (mutation->kind == MUTATION_TRANSPOSE) {
        return slots[slot % 4 * 4 + slot / 4].value;
    }
    if (mutation->kind == MUTATION_COPY) {
        const int32_t offset = slot - mutation->slot;
        return (GLenum)offset < mutation->to ? slots[mutation->other + offset].value : value;
    }
    if (!is_hit) {
        const bool is_other = mutation->kind == MUTATION_EXCHANGE && slot == mutation->other;
        return is_other ? slots[mutation->slot].value : value;
    }
    switch (mutation->kind) {
    case MUTATION_SWAP:
        return value == mutation->first ? mutation->to
               : value == mutation->to  ? mutation->first
                                        : value;
    case MUTATION_CLEAR_BIT:
        return (GLenum)value & ~mutation->to;
    case MUTATION_EXCHANGE:
        return slots[mutation->other].value;
    case MUTATION_FROM_TOP:
        return rewriter->from->target.height - value - slots[mutation->other].value;
    case MUTATION_NEGATE:
        return -value;
    case MUTATION_FIX:
        return mutation->to * operand_one(operands, slot);
    default:
        return mutation->to;
    }
}

static void change_operands(Rewriter *rewriter, size_t call, const CallOperands *operands) {
    CallOperands changed = *operands;
    bool differs = false;
    for (int32_t slot = 0; slot < operands->count; slot++) {
        changed.slots[slot].value = changed_value(rewriter, operands, slot);
        differs |= changed.slots[slot].value != operands->slots[slot].value;
    }
    if (differs) {
        rewriter_change(rewriter, call, &changed);
    } else {
        rewriter_keep(rewriter, call);
    }
}

static void follow(Rewriter *rewriter, size_t call, CallOperands operands) {
    const Mutation *mutation = rewriter->mutation;
    double *selector = &operands.slots[mutation->slot].value;
    if (*selector != mutation->first) {
        rewriter_keep(rewriter, call);
    } else {
        rewriter->is_changed = true;
    }
    if (*selector == mutation->to) {
        *selector = mutation->first;
        rewriter_change(rewriter, call, &operands);
    }
}

static void rewrite_match(Rewriter *rewriter, size_t call) {
    const Mutation *mutation = rewriter->mutation;
    if (mutation->kind == MUTATION_DEFAULT ||
        !mutation_matches_id(mutation, rewriter->from->calls[call].id)) {
        rewriter_keep(rewriter, call);
        return;
    }
    const CallOperands operands = operands_of(rewriter->from, call);
    if (!mutation_matches_operands(mutation, &operands) ||
        (mutation->unit != ANY_UNIT && mutation->unit != current_context->active_texture)) {
        rewriter_keep(rewriter, call);
    } else if (mutation->kind == MUTATION_DROP || mutation->kind == MUTATION_ALWAYS_ON) {
        rewriter->is_changed = true;
    } else if (mutation->kind == MUTATION_FOLLOW) {
        follow(rewriter, call, operands);
    } else if (mutation->kind == MUTATION_UNTRANSFORMED) {
        skip_modelview(rewriter, call);
    } else {
        change_operands(rewriter, call, &operands);
    }
}

/* Each texture object has parameters of its own. */
static void insert_for_each_texture(Rewriter *rewriter, const CallOperands *operands) {
    const Scene *scene = rewriter->from;
    for (size_t call = 0; call < scene->call_count; call++) {
        if (scene->calls[call].id == CALL_BIND_TEXTURE &&
            scene_arguments(scene, call)[0].value.i == GL_TEXTURE_2D) {
            rewriter_keep(rewriter, call);
            rewriter_insert(rewriter, operands);
        }
    }
    REWRITER_CALL(rewriter, CALL_BIND_TEXTURE, GL_TEXTURE_2D, 0);
}

static void change_default(Rewriter *rewriter, const Default *setting, GLenum pname) {
    CallOperands operands = default_call(setting, rewriter->mutation->to);
    if (pname) {
        operands.slots[operands.pname_slot].value = operands.pname = pname;
    }
    if (setting->id == CALL_TEX_PARAMETERI) {
        insert_for_each_texture(rewriter, &operands);
    }
    for (int32_t unit = MAX_TEXTURE_UNITS - 1; setting->id == CALL_TEX_ENVI && unit >= 0; unit--) {
        rewriter_insert(rewriter, &operands);
        REWRITER_CALL(rewriter, CALL_ACTIVE_TEXTURE, GL_TEXTURE0 + unit);
    }
    rewriter_insert(rewriter, &operands);
}

static void change_initial_state(Rewriter *rewriter) {
    const Mutation *mutation = rewriter->mutation;
    const Default *setting = default_find(mutation->call, mutation->pname);
    if (mutation->kind == MUTATION_ALWAYS_ON) {
        REWRITER_CALL(rewriter, CALL_ENABLE, mutation->first);
    } else if (mutation->kind == MUTATION_DEFAULT && setting) {
        change_default(rewriter, setting, setting->pname);
        if (setting->twin) {
            change_default(rewriter, setting, setting->twin);
        }
    }
}

static void rewrite(void *user, size_t call) {
    static void (*const by_kind[MUTATION_KIND_COUNT])(Rewriter *, size_t) = {
        [MUTATION_NO_TEXTURE_MATRIX] = skip_texture_matrix,
        [MUTATION_RAW_NORMALS] = skip_normal_matrix,
        [MUTATION_INCOMPLETE_SAMPLED] = skip_completeness,
        [MUTATION_INCOMPLETE_BLACK] = skip_completeness,
        [MUTATION_UNTESTED_DEPTH] = skip_depth_bypass,
    };
    Rewriter *rewriter = user;
    const MutationKind kind = rewriter->mutation->kind;
    rewriter_reach(rewriter, call);
    (mutation_is_astray(kind) ? astray_rewrite
     : by_kind[kind]          ? by_kind[kind]
                              : rewrite_match)(rewriter, call);
}

Scene *mutation_apply(const Scene *scene, const Mutation *mutation, Problem *problem) {
    Rewriter rewriter = rewriter_start(scene, mutation, problem);
    change_initial_state(&rewriter);
    if (mutation->kind >= MUTATION_UNTRANSFORMED || mutation->unit != ANY_UNIT) {
        const PlayObserver observer = {.after = rewrite, .user = &rewriter};
        if (!own_driver_draw(scene, own_driver_blind_backend(), &observer, NULL, problem)) {
            rewriter.has_failed = true;
        }
    } else {
        for (size_t call = 0; call < scene->call_count && !rewriter.has_failed; call++) {
            rewrite(&rewriter, call);
        }
    }
    return rewriter_finish(&rewriter);
}
