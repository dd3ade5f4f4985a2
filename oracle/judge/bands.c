#include "oracle/judge/bands.h"

#include <stdlib.h>
#include <string.h>

#include "backend/scalar.h"
#include "base/parallel.h"
#include "oracle/judge/ledger/acceptance.h"
#include "oracle/judge/ledger_backend.h"

enum {
    /* In wanted pixels. Each band pays for all of the drawing's calls and vertices again. */
    LEAST_BAND = 80 << 10,
    GREATEST_BAND = 512 << 10,
    USUAL_BAND_COUNT = 16,
    /* In pixels, wanted or not. */
    GREATEST_BOX = 8 << 20,
    /* The rows that a ledger has beyond its band, so that points and lines there are seen whole. */
    MARGIN = 4,
};

typedef struct PlannedBand {
    Box box;
    bool is_played;
    Consulted consulted;
    const char *unjudged;
} PlannedBand;

typedef struct BandPlan {
    BandJob *job;
    Drawing drawing;
    PlannedBand *bands; /* with room for one to each row */
    size_t count;
    int32_t x0, x1; /* around all the wanted pixels */
} BandPlan;

static int64_t count_row(BandPlan *plan, int32_t y) {
    const int32_t width = plan->job->drawing->width;
    const bool *row = plan->job->wanted ? plan->job->wanted + (ptrdiff_t)y * width : NULL;
    const bool *first = row ? memchr(row, true, (size_t)width) : NULL;
    if (row && !first) {
        return 0;
    }
    const int32_t x0 = row ? (int32_t)(first - row) : 0;
    const int32_t x1 =
        row ? (int32_t)((const bool *)memrchr(row, true, (size_t)width) - row) + 1 : width;
    plan->x0 = min_int(plan->x0, x0);
    plan->x1 = max_int(plan->x1, x1);
    int64_t count = x1 - x0;
    for (int32_t x = x0; row && x < x1; x++) {
        count -= !row[x];
    }
    return count;
}

static void cut_bands(BandPlan *plan, const int64_t *counts, int32_t height, int64_t total) {
    const int64_t by_size =
        total / LEAST_BAND < USUAL_BAND_COUNT ? total / LEAST_BAND & ~1 : USUAL_BAND_COUNT;
    const int64_t even = by_size > 0 ? total / by_size + 1 : total;
    const int64_t share = even < GREATEST_BAND ? even : GREATEST_BAND;
    int64_t taken = 0;
    Box *last = NULL;
    for (int32_t y = 0; y < height; y++) {
        if (counts[y] == 0) {
            continue;
        }
        if (!last || taken >= share ||
            (int64_t)(y - last->y0) * (plan->x1 - plan->x0) > GREATEST_BOX) {
            last = &plan->bands[plan->count++].box;
            *last = (Box){plan->x0, y, plan->x1, y};
            taken = 0;
        }
        last->y1 = y + 1;
        taken += counts[y];
    }
}

static void play_band(void *user, size_t index) {
    const BandPlan *plan = user;
    const BandJob *job = plan->job;
    PlannedBand *band = &plan->bands[index];
    LedgerScope scope = {job->drawing->width, job->drawing->height, band->box, job->wanted};
    scope.box.y0 = index > 0 ? max_int(scope.box.y0 - MARGIN, 0) : scope.box.y0;
    scope.box.y1 =
        index + 1 < plan->count ? min_int(scope.box.y1 + MARGIN, scope.height) : scope.box.y1;
    Ledger ledger;
    const bool is_played = ledger_play(&ledger, &plan->drawing, job->leeway, scope);
    bool *rejected = is_played && job->picture ? malloc(ledger_size(&ledger)) : NULL;
    band->is_played = is_played && (rejected || !job->picture);
    band->consulted = ledger.consulted;
    band->unjudged = ledger.unjudged;
    if (rejected) {
        ledger_reject(&ledger, job->picture, rejected);
    }
    if (band->is_played && job->visit) {
        job->visit(job->user, &(Band){&ledger, band->box, rejected});
    }
    free(rejected);
    ledger_free(&ledger);
}

static bool gather_band(void *user, size_t index) {
    const BandPlan *plan = user;
    const PlannedBand *band = &plan->bands[index];
    BandJob *job = plan->job;
    job->consulted.habits |= band->consulted.habits;
    job->consulted.causes |= band->consulted.causes;
    job->unjudged = job->unjudged ? job->unjudged : band->unjudged;
    return band->is_played;
}

bool play_in_bands(BandJob *job) {
    const Drawing *drawing = job->drawing;
    BandPlan plan = {job, *drawing, calloc((size_t)drawing->height, sizeof *plan.bands),
                     .x0 = drawing->width};
    const int32_t height = drawing->height;
    int64_t *counts = malloc((size_t)height * sizeof *counts);
    bool fine = plan.bands && counts;
    if (fine) {
        int64_t total = 0;
        for (int32_t y = 0; y < height; y++) {
            total += counts[y] = count_row(&plan, y);
        }
        cut_bands(&plan, counts, height, total);
        plan.drawing.reads_back = plan.count > 1 && drawing_reads_back(drawing, job->leeway);
        fine = parallel_run(&(ParallelJob){plan.count, play_band, gather_band, &plan},
                            drawing->threads);
    }
    free(counts);
    free(plan.bands);
    return fine;
}
