#include "tools/conform/diagnosis/suspect.h"

#include "tools/conform/verdict/tally.h"

bool suspect_is_likely(const Suspect *suspect) {
    const Mutation *mutation = &suspect->mutation;
    return suspect->is_known || (mutation->kind == MUTATION_DROP && mutation->call == CALL_ENABLE);
}

/* A few pixels, perhaps all on edges, are too few to go by. The judge is asked of a likely one. */
static Effect effect_of(Closeness closeness, int64_t astray, bool is_likely) {
    const bool is_too_few = astray > 0 && astray < MAX_WITNESSES / 2;
    if (closeness_fits(closeness, astray) ||
        (is_likely && is_too_few && closeness.changed > 4 * closeness.spoilt)) {
        return EFFECT_FITS;
    }
    if (closeness.mended > 4 * closeness.spoilt && 8 * closeness.mended >= astray) {
        return EFFECT_HELPS;
    }
    if (closeness.spoilt > 0) {
        return EFFECT_SPOILS;
    }
    return closeness.changed > 0 ? EFFECT_SLIGHT : EFFECT_NONE;
}

void suspect_weigh(Suspect *suspect, const Inquiry *inquiry, const Closeness *cases) {
    for (size_t i = 0; i < inquiry->case_count; i++) {
        const CaseFile *file = &inquiry->cases[i];
        Effect effect = file->is_skipped
                            ? EFFECT_NONE
                            : effect_of(cases[i], file->astray, suspect_is_likely(suspect));
        if (effect == EFFECT_FITS && suspect->alpha_only && file->wrong_channels != ALPHA_CHANNEL) {
            effect = EFFECT_HELPS;
        }
        /* Anything might mend the few pixels that the accomplice has left. */
        if (suspect->accomplice && suspect->accomplice->effects[i] == EFFECT_FITS &&
            !suspect->is_known) {
            effect = EFFECT_NONE;
        }
        suspect->effects[i] = (uint8_t)effect;
        suspect->error += effect == EFFECT_FITS ? cases[i].error : 0;
    }
}

/* A deviation only allows more, and may thus cover a case of a feature that is left out. A mutation
 * is preferred if it is such a lack or has other support, and fits all the deviation's cases. */
static bool outranks_deviations(const Suspect *suspect, const Inquiry *inquiry) {
    bool has_support = suspect->is_known || suspect->mutation.kind == MUTATION_DROP;
    DeviationSet fitted = 0, left = 0;
    for (size_t i = 0; i < inquiry->case_count; i++) {
        const DeviationSet deviations = inquiry->cases[i].deviations;
        const bool fits = suspect->effects[i] == EFFECT_FITS;
        has_support |= fits && !deviations;
        *(fits ? &fitted : &left) |= deviations;
    }
    return has_support && !(fitted & left);
}

Standing suspect_standing(const Suspect *suspect, const Inquiry *inquiry) {
    const bool is_above = outranks_deviations(suspect, inquiry);
    Standing standing = {0};
    for (size_t i = 0; i < inquiry->case_count; i++) {
        const Effect effect = suspect->effects[i];
        if (inquiry_passes(inquiry, i)) {
            standing.contradicts += effect == EFFECT_SPOILS;
            continue;
        }
        standing.misses += effect == EFFECT_SPOILS || effect == EFFECT_SLIGHT ||
                           (effect == EFFECT_HELPS && !inquiry_is_open(inquiry, i));
        standing.fits += effect == EFFECT_FITS && inquiry_is_open(inquiry, i) &&
                         (!inquiry->cases[i].deviations || is_above);
        standing.helps += effect == EFFECT_HELPS && inquiry_is_open(inquiry, i);
    }
    return standing;
}

/* So many different colours are not all met by chance. */
static bool has_varied_witnesses(const Inquiry *inquiry, size_t index) {
    const CaseFile *file = &inquiry->cases[index];
    const uint32_t *theirs = packed_pixels(&inquiry->theirs);
    int32_t distinct = 0;
    for (int32_t k = 0; k < file->witness_count; k++) {
        bool is_new = true;
        for (int32_t earlier = 0; earlier < k; earlier++) {
            is_new &= ((theirs[file->witnesses[earlier]] ^ theirs[file->witnesses[k]]) &
                       file->wrong_channels) != 0;
        }
        distinct += is_new;
    }
    return distinct >= MAX_WITNESSES / 2;
}

static bool explains(const Suspect *suspect, const Inquiry *inquiry, size_t index,
                     bool is_above_deviations) {
    const CaseFile *file = &inquiry->cases[index];
    return suspect->effects[index] >= EFFECT_HELPS && file->is_retried && file->passes_retrial &&
           inquiry_is_open(inquiry, index) && (!file->deviations || is_above_deviations);
}

static Cause cause_of(const Suspect *suspect, const CaseFile *file, bool is_contradicted) {
    char remark[sizeof(DeviationNames) + 8];
    snprintf(remark, sizeof remark, ", and %s",
             tally_deviations(&(Tally){.causes = file->needs}).text);
    const Mutation both[] = {
        suspect->accomplice ? suspect->accomplice->mutation : suspect->mutation, suspect->mutation};
    return cause_of_mutations(both, suspect->accomplice ? 2 : 1, suspect->alpha_only,
                              is_contradicted ? " (but not in every case)"
                              : file->needs   ? remark
                                              : "");
}

/* Such a bug may show in some cases alone, as when it takes a second setting to bring it out. */
static bool is_one_choice(const Suspect *suspect) {
    return suspect->mutation.kind == MUTATION_REPLACE && suspect->mutation.first != ANY_VALUE &&
           !suspect->accomplice && !suspect->alpha_only;
}

bool suspect_may_stand(const Suspect *suspect, Standing standing) {
    if (standing.contradicts > 0) {
        return is_one_choice(suspect) && standing.misses == 0;
    }
    if (suspect->is_known) {
        return true;
    }
    if (suspect->accomplice && mutation_is_rare(&suspect->mutation)) {
        return false;
    }
    if (suspect->accomplice || suspect->alpha_only || mutation_is_rare(&suspect->mutation)) {
        return standing.misses == 0 && standing.helps <= standing.fits;
    }
    return true;
}

/* As suspect_standing(), by the judge's word. */
static Standing judged_standing(const Suspect *suspect, const Inquiry *inquiry, bool is_above) {
    Standing standing = suspect_standing(suspect, inquiry);
    standing.fits = standing.contradicts = 0;
    for (size_t i = 0; i < inquiry->case_count; i++) {
        const bool fails_now = !inquiry->cases[i].passes_retrial;
        standing.fits += explains(suspect, inquiry, i, is_above);
        standing.misses += suspect->effects[i] == EFFECT_FITS && fails_now;
        standing.helps -=
            suspect->effects[i] == EFFECT_HELPS && explains(suspect, inquiry, i, is_above);
        standing.contradicts += inquiry_passes(inquiry, i) && fails_now;
    }
    return standing;
}

static bool is_far_fetched(const Suspect *suspect) {
    return suspect->accomplice || mutation_is_rare(&suspect->mutation);
}

/* Whether it is to be believed even of a case of one colour, which many mutations would fit. */
static bool is_well_supported(const Suspect *suspect, const Inquiry *inquiry, Standing standing) {
    const bool is_chief_cause =
        2 * (size_t)standing.fits > inquiry_open_count(inquiry) &&
        (!suspect->accomplice || standing.fits > 1 || inquiry->case_count == 1);
    return standing.contradicts == 0 &&
           (suspect->is_known ||
            (2 * standing.misses < standing.fits && (!is_far_fetched(suspect) || is_chief_cause)));
}

static bool conclude(const Suspect *suspect, Inquiry *inquiry) {
    const bool is_above = outranks_deviations(suspect, inquiry);
    const Standing standing = judged_standing(suspect, inquiry, is_above);
    if (!suspect_may_stand(suspect, standing)) {
        return false;
    }
    const bool is_supported = is_well_supported(suspect, inquiry, standing);
    bool has_said = false;
    for (size_t i = 0; i < inquiry->case_count; i++) {
        if (explains(suspect, inquiry, i, is_above) &&
            (is_supported || (!suspect->accomplice && has_varied_witnesses(inquiry, i)))) {
            inquiry->causes[i] = cause_of(suspect, &inquiry->cases[i], standing.contradicts > 0);
            has_said = true;
        }
    }
    return has_said;
}

bool suspect_confirm(const Suspect *suspect, Inquiry *inquiry, const Scene *changed,
                     DeviationSet shown, bool *is_confirmed) {
    /* A deviation may account for what the suspect leaves. */
    const Effect least = shown && !suspect->alpha_only ? EFFECT_HELPS : EFFECT_FITS;
    for (size_t i = 0; i < inquiry->case_count; i++) {
        inquiry->cases[i].is_retried = inquiry_passes(inquiry, i)
                                           ? suspect->effects[i] != EFFECT_NONE
                                           : suspect->effects[i] >= least;
    }
    const Retrial retrial = {changed, &inquiry->theirs, shown, suspect->alpha_only,
                             is_far_fetched(suspect)};
    const bool fine = inquiry_retry(inquiry, &retrial);
    *is_confirmed = fine && conclude(suspect, inquiry);
    return fine;
}
