#include "tools/conform/diagnosis/cause.h"

#include "tools/scenes/mutation/wording.h"

Cause cause_of_mutations(const Mutation *mutations, int32_t count, bool alpha_only,
                         const char *remark) {
    Cause cause = {CAUSE_EXPLANATION, .mutations = {mutations[0], mutations[count - 1]},
                   .mutation_count = count, .alpha_only = alpha_only};
    snprintf(cause.text, sizeof cause.text, "%sas if %s%s%s%s",
             alpha_only ? "only alpha is wrong, " : "", mutation_words(&mutations[0]).text,
             count > 1 ? ", and " : "", count > 1 ? mutation_words(&mutations[1]).text : "",
             remark);
    return cause;
}
