#include "oracle/judge/judge.h"

#include <stdlib.h>
#include <string.h>

#include "oracle/judge/appeal.h"
#include "oracle/judge/bands.h"
#include "oracle/judge/fit.h"
#include "oracle/judge/ledger/acceptance.h"
#include "oracle/judge/ledger_backend.h"

/* In pixels. See Verdict. */
#define LARGE_PICTURE (4 << 20)

struct Judge {
    Drawing drawing;
    DriverHabits habits;
    const bool *wanted;
};

Judge *judge_create(Drawing drawing, const DriverHabits *habits, const bool *wanted) {
    Judge *judge = malloc(sizeof *judge);
    if (judge) {
        *judge = (Judge){drawing, *habits, wanted};
    }
    return judge;
}

void judge_destroy(Judge *judge) {
    free(judge);
}

static size_t pixel_count(const Judge *judge) {
    return (size_t)judge->drawing.width * (size_t)judge->drawing.height;
}

bool judge_knows_all(const Judge *judge) {
    BandJob job = {&judge->drawing, leeway_for(&judge->habits, 0), judge->wanted};
    return play_in_bands(&job) && !job.unjudged;
}

/* The bands' verdicts, as they come. */
typedef struct Findings {
    const Judge *judge;
    PixelVerdict *pixels; /* NULL to count alone */
    _Atomic int64_t counts[PIXEL_STATUS_COUNT], covered, narrow;
} Findings;

static PixelVerdict judge_pixel(const Band *band, ptrdiff_t index, Verdict *totals) {
    const Leeway *leeway = &band->ledger->leeway;
    const Cell *cell = &band->ledger->cells[index];
    if (cell->unknown & BUFFER_COLOR) {
        return (PixelVerdict){.high = UINT32_MAX, .status = PIXEL_UNJUDGED};
    }
    const ColorRange hull = cell_hull(cell);
    const uint32_t hidden = leeway->habits.hides_alpha ? ALPHA_BYTE : 0;
    totals->covered += cell->covered;
    totals->narrow += cell->covered && cell_is_narrow(cell, &leeway->buffer);
    return (PixelVerdict){vec_to_pixel(hull.low) & ~hidden, vec_to_pixel(hull.high) | hidden,
                          .status = band->rejected[index] ? PIXEL_WRONG : PIXEL_ALLOWED};
}

static void judge_band(void *user, const Band *band) {
    Findings *findings = user;
    const bool *wanted = findings->judge->wanted;
    Verdict totals = {0};
    for (int32_t y = band->box.y0; y < band->box.y1; y++) {
        for (int32_t x = band->box.x0; x < band->box.x1; x++) {
            const ptrdiff_t i = (ptrdiff_t)y * findings->judge->drawing.width + x;
            if (wanted && !wanted[i]) {
                continue;
            }
            const PixelVerdict pixel = judge_pixel(band, ledger_index(band->ledger, x, y), &totals);
            totals.counts[pixel.status]++;
            if (findings->pixels) {
                findings->pixels[i] = pixel;
            }
        }
    }
    for (PixelStatus status = 0; status < PIXEL_STATUS_COUNT; status++) {
        findings->counts[status] += totals.counts[status];
    }
    findings->covered += totals.covered;
    findings->narrow += totals.narrow;
}

/* Fills in all but the causes, in a verdict that has its pixels. */
static bool find_allowed(const Judge *judge, const uint32_t *picture, bool gives_ranges,
                         Verdict *verdict) {
    for (size_t i = 0; gives_ranges && judge->wanted && i < pixel_count(judge); i++) {
        verdict->pixels[i].high = UINT32_MAX;
    }
    Findings findings = {judge, gives_ranges ? verdict->pixels : NULL};
    BandJob job = {&judge->drawing, leeway_for(&judge->habits, 0),
                   judge->wanted,   picture,
                   judge_band,      &findings};
    const bool is_played = play_in_bands(&job);
    *verdict = (Verdict){verdict->pixels, .covered = findings.covered, .narrow = findings.narrow,
                         .habits = judge->habits};
    for (PixelStatus status = 0; status < PIXEL_STATUS_COUNT; status++) {
        verdict->counts[status] = findings.counts[status];
    }
    verdict->habits.misstated &= job.consulted.habits;
    verdict->unjudged = verdict->counts[PIXEL_UNJUDGED] > 0 ? job.unjudged : NULL;
    return is_played;
}

/* A picture before a judge. */
typedef struct Submission {
    const Judge *judge;
    const uint32_t *picture;
    DeviationSet excuses;
    bool *wrong; /* room for whoever needs the set of wrong pixels */
} Submission;

static Hearing hearing_of(const Submission *submission, const DriverHabits *habits) {
    const Judge *judge = submission->judge;
    const Hearing hearing = {&judge->drawing, submission->picture, judge->wanted, *habits};
    return hearing_with_allowances(hearing, submission->excuses);
}

static const bool *wrong_pixels(const Submission *submission, const Verdict *verdict) {
    for (size_t i = 0; i < pixel_count(submission->judge); i++) {
        submission->wrong[i] = verdict->pixels[i].status == PIXEL_WRONG;
    }
    return submission->wrong;
}

static bool appeal_once(const Submission *submission, Hearing hearing, Verdict *verdict) {
    if (verdict->counts[PIXEL_WRONG] == 0 || hearing.granted == 0) {
        return true;
    }
    hearing.wanted = wrong_pixels(submission, verdict);
    return appeal(hearing, verdict);
}

/* A crack is a lone pixel, which it may become only when its neighbours have been explained. */
static bool appeal_wrong_pixels(const Submission *submission, Hearing hearing, Verdict *verdict) {
    const int64_t before = verdict->counts[PIXEL_WRONG];
    if (!appeal_once(submission, hearing, verdict)) {
        return false;
    }
    const bool may_crack = hearing.granted >> DEVIATION_CRACKED_SEAMS & 1;
    return !may_crack || verdict->counts[PIXEL_WRONG] == before ||
           appeal_once(submission, hearing, verdict);
}

/* Under the judge's own habits. Free the verdict either way. */
static bool give_verdict(const Submission *submission, Verdict *verdict) {
    const Judge *judge = submission->judge;
    const bool is_large = pixel_count(judge) > LARGE_PICTURE;
    *verdict = (Verdict){.pixels = calloc(pixel_count(judge) + 1, sizeof *verdict->pixels)};
    if (!verdict->pixels || !find_allowed(judge, submission->picture, !is_large, verdict)) {
        return false;
    }
    const bool passes = !verdict->counts[PIXEL_WRONG] && !verdict->counts[PIXEL_UNJUDGED];
    if (is_large && !passes && !find_allowed(judge, submission->picture, true, verdict)) {
        return false;
    }
    return appeal_wrong_pixels(submission, hearing_of(submission, &judge->habits), verdict);
}

/* More than one stage would let two small errors add up to one that must fail. */
static bool try_one_stage(const Submission *submission, Verdict *verdict) {
    Hearing hearing = hearing_of(submission, &verdict->habits);
    PrecisionStage stage = 0;
    float size = 0;
    if (verdict->counts[PIXEL_WRONG] > 0 &&
        !fit_one_stage(&hearing, wrong_pixels(submission, verdict), &stage, &size)) {
        return false;
    }
    if (size == 0) {
        return true;
    }
    verdict->habits.imprecision[stage] = hearing.habits.imprecision[stage] = size;
    hearing.granted =
        (hearing.granted | stage_cause(stage)) & ~(UINT64_C(1) << DEVIATION_CRACKED_SEAMS);
    return appeal_wrong_pixels(submission, hearing, verdict);
}

/* Nor may an assumed truncation and a stage add up. */
static bool rounds_alike(const DriverHabits *a, const DriverHabits *b) {
    const size_t count = HABIT_DITHER + 1 - HABIT_CLEAR;
    return memcmp(&a->value[HABIT_CLEAR], &b->value[HABIT_CLEAR], count * sizeof *a->value) == 0;
}

/* Gives `other` a verdict if the picture shows other habits. Free it either way. */
static bool try_other_habits(const Submission *submission, const Verdict *verdict, Verdict *other) {
    const Judge *judge = submission->judge;
    Hearing hearing = hearing_of(submission, &judge->habits);
    if (!fit_unknown_habits(&hearing, wrong_pixels(submission, verdict))) {
        return false;
    }
    DriverHabits habits = judge->habits;
    if (memcmp(habits.value, hearing.habits.value, sizeof habits.value) == 0) {
        return true;
    }
    memcpy(habits.value, hearing.habits.value, sizeof habits.value);
    Judge *second = judge_create(judge->drawing, &habits, judge->wanted);
    Submission again = *submission;
    again.judge = second;
    const bool fine = second && give_verdict(&again, other) &&
                      (!rounds_alike(&habits, &judge->habits) || try_one_stage(&again, other));
    judge_destroy(second);
    return fine;
}

static bool is_milder(const Verdict *a, const Verdict *b) {
    return a->counts[PIXEL_WRONG] != b->counts[PIXEL_WRONG]
               ? a->counts[PIXEL_WRONG] < b->counts[PIXEL_WRONG]
               : a->counts[PIXEL_IMPRECISE] == 0;
}

static bool fit_verdict(const Submission *submission, Verdict *verdict) {
    Verdict other = {0};
    const bool fine =
        try_other_habits(submission, verdict, &other) && try_one_stage(submission, verdict);
    if (fine && other.pixels && is_milder(&other, verdict)) {
        verdict_free(verdict);
        *verdict = other;
    } else {
        verdict_free(&other);
    }
    return fine;
}

bool judge_picture(const Judge *judge, const uint32_t *picture, Plea plea, Verdict *verdict) {
    const Submission submission = {judge, picture, plea.excuses, malloc(pixel_count(judge))};
    *verdict = (Verdict){0};
    const bool fine =
        submission.wrong && give_verdict(&submission, verdict) &&
        (!plea.fits || verdict->counts[PIXEL_WRONG] == 0 || fit_verdict(&submission, verdict));
    free(submission.wrong);
    if (!fine) {
        verdict_free(verdict);
    }
    return fine;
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

bool judge_one_pixel(Drawing drawing, const DriverHabits *habits, int32_t x, int32_t y,
                     AllowedValues *allowed) {
    const LedgerScope scope = {drawing.width, drawing.height, {x, y, x + 1, y + 1}};
    Ledger ledger;
    const bool played = ledger_play(&ledger, &drawing, leeway_for(habits, 0), scope);
    const Cell *cell = played ? &ledger.cells[ledger_index(&ledger, x, y)] : NULL;
    *allowed = (AllowedValues){0};
    if (cell && cell->unknown & BUFFER_COLOR) {
        allowed->unjudged = ledger.unjudged;
    } else if (cell) {
        list_allowed_values(cell, allowed);
    }
    ledger_free(&ledger);
    return played;
}
