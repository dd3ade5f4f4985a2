#include "tools/scenes/mutation/mutation.h"

enum { RARE = 5 };

/* A feature that is left out is the commonest bug, and a slip in one number the rarest. */
static int64_t rarity(const Mutation *mutation) {
    static const int8_t by_kind[MUTATION_KIND_COUNT] = {
        [MUTATION_DROP] = 1,
        [MUTATION_UNTRANSFORMED] = 2,
        [MUTATION_NO_TEXTURE_MATRIX] = 1,
        [MUTATION_RAW_NORMALS] = 2,
        [MUTATION_INCOMPLETE_SAMPLED] = 2,
        [MUTATION_INCOMPLETE_BLACK] = 2,
        [MUTATION_UNTESTED_DEPTH] = 2,
        [MUTATION_REPLACE] = 3,
        [MUTATION_SWAP] = 4,
        [MUTATION_FROM_TOP] = 2,
        [MUTATION_CLEAR_BIT] = 3,
        [MUTATION_ALWAYS_ON] = 5,
        [MUTATION_DEFAULT] = 4,
        [MUTATION_UNSAVED] = 4,
        [MUTATION_UNCOMPILED] = 4,
        [MUTATION_FROZEN] = 4,
        [MUTATION_SHARED] = 4,
        [MUTATION_FIRST_UNIT] = 4,
        [MUTATION_RETRANSFORMED] = 4,
        [MUTATION_LEAKED] = 4,
        [MUTATION_DEFERRED] = 4,
        [MUTATION_OVERSAVED] = 5,
        [MUTATION_STICKY] = 5,
        [MUTATION_EARLY] = 5,
        [MUTATION_FOLLOW] = 6,
        [MUTATION_TRANSPOSE] = 6,
        [MUTATION_COPY] = 7,
        [MUTATION_EXCHANGE] = 7,
        [MUTATION_NEGATE] = 8,
        [MUTATION_FIX] = 8,
    };
    if (mutation->kind == MUTATION_DROP && mutation->first != ANY_VALUE) {
        return mutation->call == CALL_ENABLE ? 0 : 4;
    }
    const bool mistakes_pname = mutation->kind == MUTATION_REPLACE && mutation->slot != ANY_SLOT &&
                                mutation->slot == call_parameter_index(mutation->call, "pname");
    return mistakes_pname ? RARE : by_kind[mutation->kind];
}

bool mutation_is_rare(const Mutation *mutation) {
    return rarity(mutation) >= RARE;
}

typedef struct Keys {
    int64_t values[12];
} Keys;

/* Of two that are as rare, the one that claims less comes first. */
static Keys keys_of(const Mutation *mutation) {
    const bool is_broad = mutation->slot == ANY_SLOT || mutation->first == ANY_VALUE ||
                          mutation->first != mutation->last;
    return (Keys){{
        mutation->variant != CALL_COUNT || mutation->unit != ANY_UNIT,
        rarity(mutation),
        is_broad * 2 + (mutation->pname == 0),
        mutation->kind,
        mutation->call,
        mutation->variant,
        mutation->pname,
        mutation->unit,
        mutation->slot,
        (int64_t)mutation->first << 16 ^ mutation->last,
        mutation->other,
        mutation->to,
    }};
}

int mutation_compare(const Mutation *a, const Mutation *b) {
    const Keys of_a = keys_of(a), of_b = keys_of(b);
    for (size_t i = 0; i < sizeof of_a.values / sizeof *of_a.values; i++) {
        if (of_a.values[i] != of_b.values[i]) {
            return of_a.values[i] < of_b.values[i] ? -1 : 1;
        }
    }
    return 0;
}
