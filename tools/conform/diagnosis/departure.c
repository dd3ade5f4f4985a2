#include "tools/conform/diagnosis/departure.h"

#include <ctype.h>
#include <string.h>

#include "tools/conform/verdict/tally.h"
#include "tools/scenes/mutation/wording.h"

/* With its wrong neighbours, since a deviation may hold only for a pixel that is alone. */
static void want_witness(Inquiry *inquiry, size_t index) {
    const size_t width = (size_t)inquiry->theirs.width;
    for (size_t k = 0; k < 9; k++) {
        const size_t near = index + k / 3 * width + k % 3 - width - 1;
        if (near < inquiry->pixel_count && inquiry->case_of[near] == inquiry->case_of[index]) {
            inquiry->wanted[near] |= inquiry->verdict.pixels[near].status == PIXEL_WRONG;
        }
    }
}

/* Trying every deviation is slow, so a few pixels of each case go first. */
static void want_sample(Inquiry *inquiry) {
    enum { EVERY = 4 };
    memset(inquiry->wanted, 0, inquiry->pixel_count * sizeof *inquiry->wanted);
    for (size_t i = 0; i < inquiry->case_count; i++) {
        const CaseFile *file = &inquiry->cases[i];
        for (int32_t k = 0; inquiry_is_open(inquiry, i) && k < file->witness_count; k += EVERY) {
            want_witness(inquiry, file->witnesses[k]);
        }
    }
}

/* One alone comes with its summary. */
static void say(Inquiry *inquiry, size_t index, DeviationSet deviations, const Mutation *beside) {
    const Deviation first = (Deviation)__builtin_ctzll(deviations);
    const DeviationNames names = tally_deviations(&(Tally){.causes = deviations});
    const char *summary = deviation_summary(first);
    if (beside) {
        inquiry_say(inquiry, index, CAUSE_EXPLANATION, "as if %s, and %s",
                    mutation_words(beside).text, names.text);
    } else if (deviations != DEVIATION_BIT(first)) {
        inquiry_say(inquiry, index, CAUSE_EXPLANATION, "%s", names.text);
    } else {
        inquiry_say(inquiry, index, CAUSE_EXPLANATION, "%s (%c%.*s)", names.text,
                    tolower((unsigned char)summary[0]), (int)strlen(summary) - 2, summary + 1);
    }
    inquiry->causes[index].deviations = beside ? 0 : deviations;
}

/* Each deviation allows more, so several new ones together would fit too much. */
static bool is_modest(DeviationSet deviations, DeviationSet known) {
    return deviations != 0 && __builtin_popcountll(deviations) <= 2 &&
           __builtin_popcountll(deviations & ~known) <= 1;
}

/* Marks the cases whose sample passed, and returns what those need. */
static DeviationSet choose_hopeful_cases(Inquiry *inquiry, DeviationSet known) {
    DeviationSet needed = 0;
    for (size_t i = 0; i < inquiry->case_count; i++) {
        CaseFile *file = &inquiry->cases[i];
        file->is_retried =
            inquiry_is_open(inquiry, i) && file->passes_retrial && is_modest(file->needs, known);
        needed |= file->is_retried ? file->needs : 0;
    }
    return needed;
}

bool departure_find(Inquiry *inquiry, const Scene *scene, DeviationSet known) {
    /* A crack is known by its being alone, as any pixel is in a target too thin for neighbours. */
    const bool is_thin = inquiry->theirs.width < 3 || inquiry->theirs.height < 3;
    const DeviationSet tried = ALL_DEVIATIONS & ~((DeviationSet)is_thin << DEVIATION_CRACKED_SEAMS);
    Retrial retrial = {scene, &inquiry->theirs, .more_excuses = tried};
    want_sample(inquiry);
    if (!inquiry_retry_pixels(inquiry, &retrial)) {
        return false;
    }
    const DeviationSet needed = choose_hopeful_cases(inquiry, known);
    retrial.more_excuses = needed | known;
    if (needed && !inquiry_retry(inquiry, &retrial)) {
        return false;
    }
    for (CaseFile *file = inquiry->cases; file < inquiry->cases + inquiry->case_count; file++) {
        const bool is_explained =
            file->is_retried && file->passes_retrial && is_modest(file->needs, known);
        file->deviations = is_explained ? file->needs : 0;
    }
    return true;
}

/* Among many other failures, a few small cases may fit a deviation by chance. */
static bool is_well_supported(const Inquiry *inquiry, DeviationSet deviations) {
    enum { ENOUGH_PIXELS = 16 };
    int64_t cases = 0, pixels = 0, others = 0;
    for (size_t i = 0; i < inquiry->case_count; i++) {
        const CaseFile *file = &inquiry->cases[i];
        cases += file->deviations == deviations;
        pixels += file->deviations == deviations ? file->wrong : 0;
        others += inquiry_is_open(inquiry, i) && !file->deviations;
    }
    return others == 0 || (pixels >= ENOUGH_PIXELS && others <= cases);
}

void departure_tell(Inquiry *inquiry, const Mutation *beside, DeviationSet *known) {
    const DeviationSet earlier = *known;
    for (size_t i = 0; i < inquiry->case_count; i++) {
        const DeviationSet deviations = inquiry->cases[i].deviations;
        if (inquiry_is_open(inquiry, i) && deviations &&
            (!(deviations & ~earlier) || is_well_supported(inquiry, deviations))) {
            say(inquiry, i, deviations, beside);
            *known |= deviations;
        }
    }
    for (size_t i = 0; i < inquiry->case_count; i++) {
        inquiry->cases[i].deviations = 0;
    }
}
