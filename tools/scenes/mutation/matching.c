#include "tools/scenes/mutation/matching.h"

/* A capability that is taken for another is so in glDisable too, and one that is stuck loses that.
 */
bool mutation_matches_id(const Mutation *mutation, CallId id) {
    if (mutation->kind == MUTATION_ALWAYS_ON) {
        return id == CALL_DISABLE;
    }
    if (mutation->call == CALL_ENABLE && id == CALL_DISABLE) {
        return mutation->kind != MUTATION_DROP;
    }
    if (mutation->call == CALL_ENABLE_CLIENT_STATE && id == CALL_DISABLE_CLIENT_STATE) {
        return mutation_is_astray(mutation->kind);
    }
    return call_signatures[id].implemented_as == mutation->call &&
           (mutation->variant == CALL_COUNT || mutation->variant == id);
}

bool mutation_matches_value(const Mutation *mutation, double value) {
    return mutation->first == ANY_VALUE || (value >= mutation->first && value <= mutation->last);
}

/* A FOLLOW and a SWAP have work at the calls with `to` as well. */
bool mutation_matches_operands(const Mutation *mutation, const CallOperands *operands) {
    if (mutation->pname && mutation->pname != operands->pname) {
        return false;
    }
    if (mutation->slot == ANY_SLOT || (mutation->slot == 0 && mutation->first == ANY_VALUE)) {
        return mutation->other == 0 || mutation->other < operands->count;
    }
    return mutation->slot < operands->count && mutation->other < operands->count &&
           (mutation->kind == MUTATION_FOLLOW || mutation->kind == MUTATION_SWAP ||
            mutation_matches_value(mutation, operands->slots[mutation->slot].value));
}

bool mutation_matches_call(const Mutation *mutation, const Scene *scene, size_t call) {
    if (!mutation_matches_id(mutation, scene->calls[call].id)) {
        return false;
    }
    const CallOperands operands = operands_of(scene, call);
    return mutation_matches_operands(mutation, &operands);
}
