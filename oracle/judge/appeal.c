#include "oracle/judge/appeal.h"

#include <stdlib.h>

/* One that the driver does not have would keep the others from explaining anything. Leaves `best`
 * with the hearing's answer. */
static bool drop_harmful_causes(Hearing *hearing, Rejection *best, Rejection *other) {
    for (CauseSet rest = hearing->granted & DISPLACING_DEVIATIONS; rest && best->count > 0;
         rest &= rest - 1) {
        Hearing without = *hearing;
        without.granted &= ~(rest & -rest);
        if (!hear(&without, other)) {
            return false;
        }
        if (other->count < best->count) {
            const Rejection worse = *best;
            *best = *other;
            *other = worse;
            *hearing = without;
        }
    }
    return true;
}

/* Takes out of the hearing each cause without which no more pixels are wrong, and gives the others
 * to the pixels that need them. The later deviations excuse more, so they go first, and all of them
 * before the stages, which are known of the driver. */
static bool keep_needed_causes(Hearing *hearing, const Rejection *with_all, Rejection *without,
                               Verdict *verdict) {
    for (int i = 0; i < CAUSE_COUNT; i++) {
        const CauseSet cause = UINT64_C(1)
                               << (i < FIRST_STAGE_CAUSE ? FIRST_STAGE_CAUSE - 1 - i : i);
        if (!(hearing->granted & cause) || hearing->granted == cause) {
            continue;
        }
        hearing->granted &= ~cause;
        if (!hear(hearing, without)) {
            return false;
        }
        for (size_t pixel = 0; pixel < hearing_size(hearing); pixel++) {
            if (without->pixels[pixel] && !with_all->pixels[pixel]) {
                verdict->pixels[pixel].causes |= cause;
                hearing->granted |= cause;
            }
        }
    }
    return true;
}

static void pardon(Verdict *verdict, PixelVerdict *pixel, CauseSet needed) {
    /* Any of several would do for it. */
    pixel->causes = pixel->causes ? pixel->causes : needed & -needed;
    pixel->status = deviations_among(pixel->causes) ? PIXEL_DEVIATES : PIXEL_IMPRECISE;
    verdict->counts[PIXEL_WRONG]--;
    verdict->counts[pixel->status]++;
    verdict->deviations |= deviations_among(pixel->causes);
    verdict->stages |= stages_among(pixel->causes);
}

bool appeal(Hearing hearing, Verdict *verdict) {
    const size_t size = hearing_size(&hearing);
    Rejection with_all = {.pixels = malloc(size)}, without = {.pixels = malloc(size)};
    bool fine = with_all.pixels && without.pixels && hear(&hearing, &with_all);
    hearing.granted &= with_all.consulted.causes;
    fine = fine && drop_harmful_causes(&hearing, &with_all, &without);
    if (fine && hearing.granted && with_all.count < verdict->counts[PIXEL_WRONG]) {
        fine = keep_needed_causes(&hearing, &with_all, &without, verdict);
        for (size_t i = 0; fine && i < size; i++) {
            if (hearing.wanted[i] && !with_all.pixels[i]) {
                pardon(verdict, &verdict->pixels[i], hearing.granted);
            }
        }
    }
    free(with_all.pixels);
    free(without.pixels);
    return fine;
}
