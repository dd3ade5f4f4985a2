#include "tools/conform/diagnosis/suspect.h"

#include "tools/scenes/mutation/wording.h"

static Effect effect_of(Closeness closeness, int64_t wrong) {
    if (closeness_fits(closeness, wrong)) {
        return EFFECT_FITS;
    }
    if (closeness.mended > 4 * closeness.spoilt && 8 * closeness.mended >= wrong) {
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
        Effect effect = file->is_skipped ? EFFECT_NONE : effect_of(cases[i], file->wrong);
        if (effect == EFFECT_FITS && suspect->alpha_only && file->wrong_channels != ALPHA_CHANNEL) {
            effect = EFFECT_HELPS;
        }
        suspect->effects[i] = (uint8_t)effect;
        suspect->error += effect == EFFECT_FITS ? cases[i].error : 0;
    }
}

Standing suspect_standing(const Suspect *suspect, const Inquiry *inquiry) {
    Standing standing = {0};
    for (size_t i = 0; i < inquiry->case_count; i++) {
        const Effect effect = suspect->effects[i];
        if (inquiry_passes(inquiry, i)) {
            standing.contradicts += effect == EFFECT_SPOILS;
            continue;
        }
        standing.misses += effect == EFFECT_SPOILS || effect == EFFECT_SLIGHT;
        standing.fits += effect == EFFECT_FITS && inquiry_is_open(inquiry, i);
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

/* A mutation predicts each pixel, where a deviation only allows more, so it takes over. */
static bool explains(const Suspect *suspect, const Inquiry *inquiry, size_t index) {
    const CaseFile *file = &inquiry->cases[index];
    return suspect->effects[index] == EFFECT_FITS && file->passes_retrial &&
           (inquiry_is_open(inquiry, index) || file->deviations);
}

static void say(const Suspect *suspect, Inquiry *inquiry, size_t index, bool is_contradicted) {
    inquiry->cases[index].deviations = 0;
    inquiry_say(inquiry, index, CAUSE_EXPLANATION, "%sas if %s%s%s%s",
                suspect->alpha_only ? "only alpha is wrong, " : "",
                suspect->accomplice ? mutation_words(suspect->accomplice).text : "",
                suspect->accomplice ? ", and " : "", mutation_words(&suspect->mutation).text,
                is_contradicted ? " (but not in every case)" : "");
}

static bool conclude(const Suspect *suspect, Inquiry *inquiry) {
    int32_t explained = 0, missed = suspect_standing(suspect, inquiry).misses;
    bool is_contradicted = false, has_said = false;
    for (size_t i = 0; i < inquiry->case_count; i++) {
        const bool fails_now = !inquiry->cases[i].passes_retrial;
        explained += explains(suspect, inquiry, i);
        missed += suspect->effects[i] == EFFECT_FITS && fails_now;
        is_contradicted |= inquiry_passes(inquiry, i) && fails_now;
    }
    const bool is_credible = !is_contradicted && (suspect->is_known || missed <= explained);
    for (size_t i = 0; i < inquiry->case_count; i++) {
        if (explains(suspect, inquiry, i) &&
            (is_credible || (inquiry_is_open(inquiry, i) && has_varied_witnesses(inquiry, i)))) {
            say(suspect, inquiry, i, is_contradicted);
            has_said = true;
        }
    }
    return has_said;
}

bool suspect_confirm(const Suspect *suspect, Inquiry *inquiry, const Scene *changed,
                     DeviationSet shown, bool *is_confirmed) {
    for (size_t i = 0; i < inquiry->case_count; i++) {
        inquiry->cases[i].is_retried = inquiry_passes(inquiry, i)
                                           ? suspect->effects[i] != EFFECT_NONE
                                           : suspect->effects[i] == EFFECT_FITS;
    }
    const Retrial retrial = {changed, &inquiry->theirs, shown, suspect->alpha_only};
    const bool fine = inquiry_retry(inquiry, &retrial);
    *is_confirmed = fine && conclude(suspect, inquiry);
    return fine;
}
