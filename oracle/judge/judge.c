#include "oracle/judge/judge.h"

#include <math.h>
#include <stdlib.h>

#include "oracle/judge/ledger/acceptance.h"
#include "oracle/judge/ledger_backend.h"

enum { LEAST_SUBPIXEL_BITS = 4, USUAL_DEPTH_BITS = 16, OUR_DEPTH_BITS = 24 };

struct Judge {
    Drawing drawing;
    Ledger ledger;
};

/* A driver is never held to more bits than spangl has. */
static Leeway leeway_for(const Drawing *drawing, DriverLimits limits) {
    const int32_t depth_bits = limits.depth_bits > 0 ? limits.depth_bits : USUAL_DEPTH_BITS;
    const double subpixel_bits =
        min_double(max_double(limits.subpixel_bits, LEAST_SUBPIXEL_BITS), SUBPIXEL_BITS);
    return (Leeway){
        .grid = ldexp(1, -(int)subpixel_bits),
        .depth_step = max_double(ldexp(1, OUR_DEPTH_BITS - depth_bits), 1),
        .inexact_texels = drawing->inexact_texels,
    };
}

Judge *judge_create(Drawing drawing, DriverLimits limits) {
    Judge *judge = malloc(sizeof *judge);
    if (!judge) {
        return NULL;
    }
    judge->drawing = drawing;
    if (!ledger_play(&judge->ledger, &drawing, leeway_for(&drawing, limits), NULL)) {
        judge_destroy(judge);
        return NULL;
    }
    return judge;
}

void judge_destroy(Judge *judge) {
    if (judge) {
        ledger_free(&judge->ledger);
        free(judge);
    }
}

/* The pixels that the specification does not allow, and what is left of them under excuses. */
typedef struct Appeal {
    const Judge *judge;
    const uint32_t *picture;
    const bool *rejected;
    bool *still_rejected;
    int64_t still_rejected_count;
} Appeal;

static bool hear_appeal(Appeal *appeal, DeviationSet deviations) {
    const Judge *judge = appeal->judge;
    Leeway leeway = judge->ledger.leeway;
    leeway.deviations = deviations;
    Ledger ledger;
    const bool played = ledger_play(&ledger, &judge->drawing, leeway, appeal->rejected);
    if (played) {
        ledger_reject(&ledger, appeal->picture, appeal->still_rejected);
        appeal->still_rejected_count = 0;
        for (size_t i = 0; i < ledger_size(&judge->ledger); i++) {
            appeal->still_rejected_count += appeal->still_rejected[i];
        }
    }
    ledger_free(&ledger);
    return played;
}

/* Drops from the set each deviation without which no more pixels are wrong. The later ones
 * excuse more, so they go first. */
static bool keep_needed_deviations(Appeal *appeal, DeviationSet *deviations) {
    const int64_t fewest = appeal->still_rejected_count;
    for (int i = DEVIATION_COUNT - 1; i >= 0; i--) {
        const DeviationSet others = *deviations & ~(1u << i);
        if (others == *deviations || others == 0) {
            continue;
        }
        if (!hear_appeal(appeal, others)) {
            return false;
        }
        *deviations = appeal->still_rejected_count > fewest ? *deviations : others;
    }
    return true;
}

/* Turns the wrong pixels that the excuses explain into deviating ones. */
static bool apply_excuses(Appeal *appeal, DeviationSet excuses, Verdict *verdict) {
    if (!hear_appeal(appeal, excuses)) {
        return false;
    }
    for (size_t i = 0; i < ledger_size(&appeal->judge->ledger); i++) {
        if (verdict->pixels[i].status == PIXEL_WRONG && !appeal->still_rejected[i]) {
            verdict->pixels[i].status = PIXEL_DEVIATES;
            verdict->counts[PIXEL_WRONG]--;
            verdict->counts[PIXEL_DEVIATES]++;
            verdict->deviations = excuses;
        }
    }
    return keep_needed_deviations(appeal, &verdict->deviations);
}

static void fill_verdict(const Judge *judge, const bool *rejected, Verdict *verdict) {
    for (size_t i = 0; i < ledger_size(&judge->ledger); i++) {
        const Cell *cell = &judge->ledger.cells[i];
        const bool judged = !(cell->unknown & BUFFER_COLOR);
        const ColorRange hull = judged ? cell_hull(cell) : color_anything();
        const PixelStatus status = !judged       ? PIXEL_UNJUDGED
                                   : rejected[i] ? PIXEL_WRONG
                                                 : PIXEL_ALLOWED;
        verdict->pixels[i] =
            (PixelVerdict){vec_to_pixel(hull.low), vec_to_pixel(hull.high), status};
        verdict->counts[status]++;
        verdict->covered += judged && cell->covered;
        verdict->narrow += judged && cell->covered && cell_is_narrow(cell);
    }
    verdict->unjudged = verdict->counts[PIXEL_UNJUDGED] > 0 ? judge->ledger.unjudged : NULL;
}

bool judge_picture(const Judge *judge, const uint32_t *picture, DeviationSet excuses,
                   Verdict *verdict) {
    const size_t count = ledger_size(&judge->ledger);
    *verdict = (Verdict){.pixels = malloc(count * sizeof *verdict->pixels)};
    bool *rejected = malloc(2 * count * sizeof *rejected);
    bool done = verdict->pixels && rejected;
    if (done) {
        ledger_reject(&judge->ledger, picture, rejected);
        fill_verdict(judge, rejected, verdict);
        Appeal appeal = {
            .judge = judge,
            .picture = picture,
            .rejected = rejected,
            .still_rejected = rejected + count,
        };
        done = verdict->counts[PIXEL_WRONG] == 0 || excuses == 0 ||
               apply_excuses(&appeal, excuses, verdict);
    }
    free(rejected);
    if (!done) {
        verdict_free(verdict);
    }
    return done;
}

void verdict_free(Verdict *verdict) {
    free(verdict->pixels);
    verdict->pixels = NULL;
}

_Static_assert((int)MAX_ALLOWED_RANGES >= (int)MAX_OUTCOMES, "every outcome has a range");

static void list_allowed_values(const Cell *cell, AllowedValues *allowed) {
    for (int32_t i = 0; i < cell->count; i++) {
        const PixelOutcome *outcome = &cell_outcomes(cell)[i];
        bool listed = false;
        for (int32_t j = 0; j < allowed->count; j++) {
            listed |=
                allowed->ranges[j].low == outcome->low && allowed->ranges[j].high == outcome->high;
        }
        if (!listed) {
            allowed->ranges[allowed->count].low = outcome->low;
            allowed->ranges[allowed->count++].high = outcome->high;
        }
    }
}

bool judge_one_pixel(Drawing drawing, DriverLimits limits, int32_t x, int32_t y,
                     AllowedValues *allowed) {
    bool *wanted = calloc((size_t)drawing.width * (size_t)drawing.height, sizeof *wanted);
    if (!wanted) {
        return false;
    }
    const ptrdiff_t index = (ptrdiff_t)y * drawing.width + x;
    wanted[index] = true;
    Ledger ledger;
    const bool played = ledger_play(&ledger, &drawing, leeway_for(&drawing, limits), wanted);
    *allowed = (AllowedValues){0};
    if (played && ledger.cells[index].unknown & BUFFER_COLOR) {
        allowed->unjudged = ledger.unjudged;
    } else if (played) {
        list_allowed_values(&ledger.cells[index], allowed);
    }
    ledger_free(&ledger);
    free(wanted);
    return played;
}
