/* mutation-coverage [SLICE SEED [PATTERN]]: see rules.mk. */
#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/parallel.h"
#include "tests/coverage/default_run.h"
#include "tests/coverage/every_form.h"
#include "tests/coverage/unseen.h"
#include "tools/common/basics/random.h"
#include "tools/scenes/mutation/listing.h"
#include "tools/scenes/mutation/wording.h"
#include "tools/scenes/scene/enum_names.h"

enum { PERCENT_TO_CATCH = 99, BATCH = 64 };

typedef struct Census {
    const DefaultRun *run;
    MutationList mutations;
    MutantFate *fates;
    size_t caught, unexplained, unseen[MAX_UNSEEN_GROUPS];
} Census;

static bool has_witness(const DefaultRun *run, const CallUsage *form, int32_t slot, GLenum value) {
    for (const CallUsage *seen = run->forms.items; seen < call_usages_end(&run->forms); seen++) {
        const bool is_alike = slot < 0 ? seen->example.id == form->example.id
                                       : call_usage_family(seen) == call_usage_family(form);
        if (is_alike &&
            (seen->example.pname == form->example.pname ||
             (slot >= 0 && slot < form->example.pname_slot)) &&
            (slot < 0 || choices_have(&seen->used[slot], value))) {
            return true;
        }
    }
    return false;
}

static size_t check_witness(const DefaultRun *run, const CallUsage *form, int32_t slot,
                            GLenum value) {
    char name[160];
    const char *pname = enum_name(form->example.pname);
    const char *choice =
        slot < 0 ? NULL : enum_name_for(form->example.slots[slot].parameter, value);
    snprintf(name, sizeof name, "%s%s%s%s%s", call_signatures[form->example.id].name,
             pname ? " " : "", pname ? pname : "", slot < 0 ? "" : " with ",
             slot < 0           ? ""
             : choice           ? choice
             : enum_name(value) ? enum_name(value)
                                : "a small number");
    if (has_witness(run, form, slot, value) || unseen_group_of(name)) {
        return 0;
    }
    printf("no witness, and no reason: %s\n", name);
    return 1;
}

/* Each variant must be called with each pname, and some variant with each enum. */
static bool check_witnesses(const DefaultRun *run, const CallUsages *every) {
    size_t lacking = 0;
    for (const CallUsage *form = every->items; form < call_usages_end(every); form++) {
        lacking += check_witness(run, form, -1, 0);
        for (int32_t slot = 0;
             form->example.id == call_usage_family(form) && slot < form->example.count; slot++) {
            const Choices *choices = &form->used[slot];
            for (int32_t i = 0; choices->count > 1 && i < choices->count; i++) {
                lacking += check_witness(run, form, slot, choices->values[i]);
            }
        }
    }
    printf("%zu forms of calls; %zu calls or enums have no witness and no reason\n", every->count,
           lacking);
    return lacking == 0;
}

/* Those of one call stand together, since one scene tends to catch them all. */
static int compare_by_call(const void *first, const void *second) {
    const Mutation *a = first, *b = second;
    return a->call != b->call     ? (int)a->call - (int)b->call
           : a->pname != b->pname ? (int)a->pname - (int)b->pname
                                  : mutation_compare(a, b);
}

static void keep_slice(MutationList *list, uint32_t slice, uint64_t seed, const char *pattern) {
    Random random = {seed};
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++) {
        if (random_one_in(&random, slice) &&
            (!pattern ||
             fnmatch(pattern, mutation_words(&list->items[i]).text, FNM_EXTMATCH) == 0)) {
            list->items[kept++] = list->items[i];
        }
    }
    list->count = kept;
    qsort(list->items, kept, sizeof *list->items, compare_by_call);
}

static void try_batch(void *user, size_t batch) {
    const Census *census = user;
    size_t hint = 0;
    for (size_t i = batch * BATCH; i < (batch + 1) * BATCH && i < census->mutations.count; i++) {
        census->fates[i] = default_run_try(census->run, &census->mutations.items[i], &hint);
    }
}

static bool count_batch(void *user, size_t batch) {
    Census *census = user;
    for (size_t i = batch * BATCH; i < (batch + 1) * BATCH && i < census->mutations.count; i++) {
        const Phrase words = mutation_words(&census->mutations.items[i]);
        const UnseenGroup *group = unseen_group_of(words.text);
        group = !group && census->fates[i] == MUTANT_UNSAFE ? unsafe_group() : group;
        if (census->fates[i] == MUTANT_CAUGHT) {
            census->caught++;
        } else if (group) {
            census->unseen[group - unseen_groups]++;
            printf("unseen (%s): as if %s\n", group->name, words.text);
        } else {
            census->unexplained++;
            printf("missed: as if %s\n", words.text);
        }
    }
    fflush(stdout);
    return true;
}

/* A slice is too small to hold to a share, so it is held to having a reason for each miss. */
static bool take_census(Census *census, bool is_whole) {
    const size_t count = census->mutations.count;
    Problem problem;
    census->fates = calloc(count + 1, sizeof *census->fates);
    insist(census->fates || fail_out_of_memory(&problem), &problem);
    parallel_run(&(ParallelJob){(count + BATCH - 1) / BATCH, try_batch, count_batch, census},
                 (int32_t)sysconf(_SC_NPROCESSORS_ONLN));
    for (size_t i = 0; i < unseen_group_count; i++) {
        if (census->unseen[i]) {
            printf("%6zu %s\n", census->unseen[i], unseen_groups[i].name);
        }
    }
    printf("%zu of %zu mutations are caught (%.2f%%); %zu of the rest have no stated reason\n",
           census->caught, count, count ? 100.0 * (double)census->caught / (double)count : 0,
           census->unexplained);
    free(census->fates);
    return count > 0 && census->unexplained == 0 &&
           (!is_whole || 100 * census->caught >= PERCENT_TO_CATCH * count);
}

int main(int argc, char **argv) {
    Problem problem;
    DefaultRun run = default_run_open();
    const CallUsages every = every_form_find(&run.forms);
    bool fine = check_witnesses(&run, &every);
    if (argc > 2) {
        const uint32_t slice = (uint32_t)strtoul(argv[1], NULL, 10);
        Census census = {&run};
        insist(mutations_list_for(&every, &census.mutations, &problem), &problem);
        printf("%zu mutations\n", census.mutations.count);
        keep_slice(&census.mutations, slice, strtoull(argv[2], NULL, 10), argv[3]);
        fine &= take_census(&census, slice <= 1 && !argv[3]);
        free(census.mutations.items);
    }
    free(every.items);
    default_run_close(&run);
    return fine ? EXIT_SUCCESS : EXIT_FAILURE;
}
