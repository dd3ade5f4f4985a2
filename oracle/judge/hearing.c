#include "oracle/judge/hearing.h"

#include <string.h>

#include "oracle/judge/bands.h"

Hearing hearing_with_allowances(Hearing hearing, DeviationSet deviations) {
    hearing.granted = deviations;
    for (PrecisionStage stage = 0; stage < PRECISION_COUNT; stage++) {
        float *size = &hearing.habits.imprecision[stage];
        *size = precision_allowance(stage, *size);
        hearing.granted |= *size > 0 ? stage_cause(stage) : 0;
    }
    return hearing;
}

typedef struct RejectionTally {
    const Hearing *hearing;
    bool *pixels;
    _Atomic int64_t count;
} RejectionTally;

static void note_rejections(void *user, const Band *band) {
    RejectionTally *tally = user;
    const bool *wanted = tally->hearing->wanted;
    int64_t count = 0;
    for (int32_t y = band->box.y0; y < band->box.y1; y++) {
        const bool *rejected = band->rejected + ledger_index(band->ledger, band->box.x0, y);
        ptrdiff_t i = (ptrdiff_t)y * tally->hearing->drawing->width + band->box.x0;
        for (int32_t x = band->box.x0; x < band->box.x1; x++, i++) {
            count += tally->pixels[i] = *rejected++ && (!wanted || wanted[i]);
        }
    }
    tally->count += count;
}

bool hear(const Hearing *hearing, Rejection *rejection) {
    RejectionTally tally = {hearing, memset(rejection->pixels, false, hearing_size(hearing))};
    BandJob job = {hearing->drawing, leeway_for(&hearing->habits, hearing->granted),
                   hearing->wanted,  hearing->picture,
                   note_rejections,  &tally};
    const bool is_played = play_in_bands(&job);
    rejection->count = tally.count;
    rejection->consulted = job.consulted;
    return is_played;
}
