#include "tools/conform/shrink/failure.h"

#include <stdlib.h>
#include <string.h>

#include "tools/conform/culprit/sighting.h"
#include "tools/conform/diagnosis/diagnoser.h"
#include "tools/conform/run/case_name.h"

static Finding examine_sample(const Failure *failure, const Sample *sample) {
    Finding finding = {0};
    if (sample->status == DRAWN) {
        return examine_cases(sample->lowering.meant, sample->scopes, &sample->picture,
                             failure->standard, DETAIL_PIXELS);
    }
    result_set(&finding.result, draw_outcome(sample->status), "%s", sample->problem.text);
    return finding;
}

static int32_t worst_distance(const Finding *finding) {
    return distance_from_range(finding->drawn, finding->low, finding->high);
}

static void finding_free(Finding *finding) {
    result_free(&finding->result);
    verdict_free(&finding->verdict);
}

void failure_free(Failure *failure) {
    finding_free(&failure->finding);
}

/* The cases that the user left out still have their say. */
bool failure_diagnose(Failure *failure, const Sample *sample, Problem *problem) {
    if (sample->status != DRAWN) {
        return true;
    }
    const Scene *scene = sample->lowering.meant;
    Diagnoser *diagnoser = diagnoser_create();
    Cause *causes = calloc(scene->case_count, sizeof *causes);
    bool *is_skipped = calloc(scene->case_count, sizeof *is_skipped);
    bool fine = (diagnoser && causes && is_skipped) || fail_out_of_memory(problem);
    for (size_t i = 0; fine && i < scene->case_count; i++) {
        is_skipped[i] = sample->scopes[i].lacks != NULL;
    }
    const Evidence evidence = {scene, &sample->picture, failure->standard, is_skipped, NULL};
    fine = fine && diagnose(diagnoser, &evidence, causes, problem);
    if (fine) {
        failure->cause = causes[scene_case_at(scene, failure->finding.x, failure->finding.y)];
    }
    free(is_skipped);
    free(causes);
    diagnoser_destroy(diagnoser);
    return fine;
}

bool failure_take(Failure *failure, Sample *sample, size_t index, Problem *problem) {
    for (size_t i = 0; sample->status == DRAWN && i < sample->scene->case_count; i++) {
        sample->scopes[i].is_left_out = index != WHOLE_SCENE && index != i;
    }
    failure_free(failure);
    failure->status = sample->status;
    failure->finding = examine_sample(failure, sample);
    failure->worst_distance = index == WHOLE_SCENE ? worst_distance(&failure->finding) : UINT8_MAX;
    const Result *result = &failure->finding.result;
    if (!result->summary ||
        (result->outcome != OUTCOME_FAILED && result->outcome != OUTCOME_DEVIATES)) {
        return FAIL(problem, "nothing to shrink: %s",
                    result->summary ? result->summary : "it passes");
    }
    failure->cause = (Cause){0};
    return true;
}

static bool explains(const Cause *cause, const Failure *failure, const Sample *sample) {
    return cause_holds(cause, &(Evidence){sample->lowering.meant, &sample->picture,
                                          failure->standard, NULL, NULL});
}

bool failure_cause_fits(const Failure *failure, const Scene *scene) {
    if (failure->cause.kind != CAUSE_EXPLANATION) {
        return true;
    }
    Sample sample;
    source_draw(failure->source, scene, NULL, &sample);
    const bool fits = sample.status == DRAWN && explains(&failure->cause, failure, &sample);
    sample_free(&sample);
    return fits;
}

bool failure_single_out(Failure *failure, const Sample *sample) {
    const Cause both = failure->cause;
    for (int32_t i = 0; both.mutation_count == 2 && sample->status == DRAWN && i < 2; i++) {
        const Cause one = cause_of_mutations(&both.mutations[i], 1, both.alpha_only, "");
        if (explains(&one, failure, sample)) {
            failure->cause = one;
            return true;
        }
    }
    return false;
}

static bool has_pixel_at(const Finding *kept, const Sample *sample, const Verdict *verdict,
                         int32_t x, int32_t y) {
    const PixelVerdict pixel = verdict->pixels[(ptrdiff_t)y * sample->picture.width + x];
    return pixel.status == kept->gravest && memcmp(&pixel.low, kept->low, 4) == 0 &&
           memcmp(&pixel.high, kept->high, 4) == 0 &&
           memcmp(picture_window_pixel(&sample->picture, x, y), kept->drawn, 4) == 0;
}

/* Makes the kept pixel the finding's own, in its summary too. */
static bool adopt_pixel(const Finding *kept, int32_t x, int32_t y, const Picture *picture,
                        Finding *finding) {
    const PixelStatus status = kept->gravest;
    Tally tally = {0};
    tally_pixel(&tally, x, y, kept->drawn, 4,
                finding->verdict.pixels[(ptrdiff_t)y * picture->width + x]);
    tally.counts[status] = finding->verdict.counts[status];
    free(finding->result.summary);
    finding->result.summary = tally_describe(
        &tally, status, (int64_t)picture->width * picture->height, &finding->verdict);
    finding->gravest = status;
    finding->x = x;
    finding->y = y;
    memcpy(finding->drawn, kept->drawn, 4);
    memcpy(finding->low, kept->low, 4);
    memcpy(finding->high, kept->high, 4);
    return finding->result.summary;
}

static bool find_pixel(const Finding *kept, const Sample *sample, bool may_move, Finding *finding) {
    const Box target = {0, 0, sample->picture.width, sample->picture.height};
    const Box place = {kept->x, kept->y, kept->x + 1, kept->y + 1};
    const Box box = may_move ? target : box_intersect(target, place);
    for (int32_t y = box.y0; y < box.y1; y++) {
        for (int32_t x = box.x0; x < box.x1; x++) {
            if (has_pixel_at(kept, sample, &finding->verdict, x, y)) {
                return adopt_pixel(kept, x, y, &sample->picture, finding);
            }
        }
    }
    return false;
}

/* The outcome is not enough: under --strict a deviation fails as a wrong pixel does. */
static bool is_same(const Failure *failure, const Sample *sample, bool may_move, Finding *finding) {
    const Finding *kept = &failure->finding;
    if (sample->status != failure->status || !finding->result.summary) {
        return false;
    }
    if (sample->status != DRAWN) {
        return true;
    }
    if (!finding->verdict.pixels || finding->gravest < kept->gravest) {
        return false;
    }
    const bool has_same_deviations = kept->gravest == PIXEL_DEVIATES &&
                                     finding->gravest == PIXEL_DEVIATES &&
                                     finding->verdict.deviations == kept->verdict.deviations;
    return has_same_deviations ||
           (worst_distance(finding) <= failure->worst_distance &&
            find_pixel(kept, sample, may_move, finding)) ||
           (finding->result.summary && explains(&failure->cause, failure, sample));
}

bool failure_recurs(Failure *failure, const Scene *part, bool may_move) {
    Sample sample;
    source_draw(failure->source, part, NULL, &sample);
    Finding finding = examine_sample(failure, &sample);
    const int32_t distance = worst_distance(&finding);
    const bool recurs =
        distance >= failure->least_distance && is_same(failure, &sample, may_move, &finding);
    sample_free(&sample);
    finding_free(recurs ? &failure->finding : &finding);
    if (recurs) {
        failure->finding = finding;
        failure->worst_distance = distance;
    }
    return recurs;
}
