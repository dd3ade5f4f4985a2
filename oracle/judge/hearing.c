#include "oracle/judge/hearing.h"

#include "oracle/judge/ledger/acceptance.h"
#include "oracle/judge/ledger_backend.h"

Hearing hearing_with_allowances(Hearing hearing, DeviationSet deviations) {
    hearing.granted = deviations;
    for (PrecisionStage stage = 0; stage < PRECISION_COUNT; stage++) {
        float *size = &hearing.habits.imprecision[stage];
        *size = precision_allowance(stage, *size);
        hearing.granted |= *size > 0 ? stage_cause(stage) : 0;
    }
    return hearing;
}

bool hear(const Hearing *hearing, Rejection *rejection) {
    Ledger ledger;
    const bool played = ledger_play(
        &ledger, hearing->drawing, leeway_for(&hearing->habits, hearing->granted), hearing->wanted);
    rejection->count = 0;
    rejection->consulted = ledger.consulted;
    if (played) {
        ledger_reject(&ledger, hearing->picture, rejection->pixels);
        for (size_t i = 0; i < hearing_size(hearing); i++) {
            rejection->pixels[i] &= !hearing->wanted || hearing->wanted[i];
            rejection->count += rejection->pixels[i];
        }
    }
    ledger_free(&ledger);
    return played;
}
