#include "tests/coverage/unseen.h"

#include <fnmatch.h>

const UnseenGroup unseen_groups[] = {
    {"none", "none"},
};
const size_t unseen_group_count = sizeof unseen_groups / sizeof *unseen_groups;
_Static_assert(sizeof unseen_groups / sizeof *unseen_groups <= MAX_UNSEEN_GROUPS, "each is counted");

const UnseenGroup *unseen_group_of(const char *words) {
    for (const UnseenGroup *group = unseen_groups; group < unseen_groups + unseen_group_count; group++) {
        if (fnmatch(group->pattern, words, FNM_EXTMATCH) == 0) {
            return group;
        }
    }
    return NULL;
}
