#include "tools/conform/diagnosis/inquiry.h"

#include <math.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "backend/scalar.h"
#include "gl_subset/context/context.h"
#include "tools/conform/verdict/scene_drawing.h"
#include "tools/scenes/mutation/apply.h"
#include "tools/scenes/player/own.h"

/* What things cost, in Inquiry.work's units. */
enum {
    WORK_OF_CONTEXT = 60000,
    WORK_OF_CALL = 250,
    WORK_OF_DATA_BYTE = 2,
    WORK_OF_DRAWN_PIXEL = 3,
    WORK_OF_JUDGED_PIXEL = 1500,
    DRAWINGS_IN_A_JUDGEMENT = 10,
};

static int64_t work_of_drawing(const Inquiry *inquiry, const Scene *scene) {
    return WORK_OF_CONTEXT + (int64_t)scene->call_count * WORK_OF_CALL +
           (int64_t)scene->data_bytes * WORK_OF_DATA_BYTE +
           (int64_t)inquiry->pixel_count * WORK_OF_DRAWN_PIXEL;
}

/* A changed scene may raise errors, and SPANGL_DEBUG is not about those. */
static void count_error(void *user, size_t call) {
    (void)call;
    *(size_t *)user += current_context->error != GL_NO_ERROR;
    current_context->debug = false;
}

bool inquiry_draw(Inquiry *inquiry, const Scene *scene, bool clears_only, Picture *picture) {
    RasterOptions options;
    if (!own_driver_threadless_options(&options, inquiry->problem)) {
        return false;
    }
    Backend *backend = raster_create(options);
    if (backend && clears_only) {
        backend->draw = own_driver_blind_backend()->draw;
    }
    inquiry->work += work_of_drawing(inquiry, scene);
    inquiry->errors = 0;
    const PlayObserver observer = {.after = count_error, .user = &inquiry->errors};
    if (!own_driver_draw(scene, backend, &observer, picture, inquiry->problem)) {
        return false;
    }
    picture_flip(picture);
    return true;
}

uint32_t channels_out_of_range(uint32_t pixel, PixelVerdict range, int32_t margin) {
    uint32_t channels = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        const int32_t value = (uint8_t)(pixel >> shift);
        if (value + margin < (uint8_t)(range.low >> shift) ||
            value - margin > (uint8_t)(range.high >> shift)) {
            channels |= 0xffu << shift;
        }
    }
    return channels;
}

static bool judge_wanted(const Inquiry *inquiry, const Retrial *retrial, const DriverHabits *habits,
                         Plea plea, Verdict *verdict) {
    Judge *judge = judge_create(scene_drawing(retrial->scene), habits, inquiry->wanted);
    const bool fine = judge && judge_picture(judge, packed_pixels(retrial->picture), plea, verdict);
    judge_destroy(judge);
    return fine || fail_out_of_memory(inquiry->problem);
}

/* As when a texture coordinate has become undefined. That explains nothing. */
static bool allows_any_color(PixelVerdict pixel) {
    return (pixel.low & ~ALPHA_CHANNEL) == 0 && (pixel.high | ALPHA_CHANNEL) == UINT32_MAX;
}

static int32_t breadth(PixelVerdict pixel) {
    int32_t sum = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        sum += (uint8_t)(pixel.high >> shift) - (uint8_t)(pixel.low >> shift);
    }
    return sum;
}

/* A far-fetched change must do more than widen the range until the pixel is in it. */
static bool has_become_vague(const Retrial *retrial, PixelVerdict before, PixelVerdict after) {
    enum { MUCH_BROADER = 96 };
    return (allows_any_color(after) && !allows_any_color(before)) ||
           (retrial->is_far_fetched && breadth(after) > breadth(before) + MUCH_BROADER);
}

/* A change that leaves a pixel unjudged has not explained it. */
static bool passes(const Inquiry *inquiry, const Retrial *retrial, size_t index,
                   PixelVerdict pixel) {
    if (pixel.status == PIXEL_UNJUDGED) {
        return inquiry->verdict.pixels[index].status == PIXEL_UNJUDGED;
    }
    return pixel.status != PIXEL_WRONG ||
           (retrial->alpha_only && !(channels_out_of_range(packed_pixels(retrial->picture)[index],
                                                           pixel, inquiry->coarseness > 0) &
                                     ALPHA_CHANNEL));
}

bool inquiry_retry_pixels(Inquiry *inquiry, const Retrial *retrial) {
    const Plea plea = {.excuses = inquiry->excuses | retrial->more_excuses};
    Verdict verdict;
    if (!judge_wanted(inquiry, retrial, &inquiry->verdict.habits, plea, &verdict)) {
        return false;
    }
    inquiry->work += DRAWINGS_IN_A_JUDGEMENT * work_of_drawing(inquiry, retrial->scene);
    for (CaseFile *file = inquiry->cases; file < inquiry->cases + inquiry->case_count; file++) {
        file->passes_retrial = true;
        file->needs = 0;
        file->vague = 0;
    }
    for (size_t i = 0; i < inquiry->pixel_count; i++) {
        CaseFile *file = &inquiry->cases[inquiry->case_of[i]];
        if (inquiry->wanted[i]) {
            inquiry->work += WORK_OF_JUDGED_PIXEL;
            file->passes_retrial &= passes(inquiry, retrial, i, verdict.pixels[i]);
            file->vague += inquiry_is_astray(inquiry, i) &&
                           has_become_vague(retrial, inquiry->verdict.pixels[i], verdict.pixels[i]);
            file->passes_retrial &= 2 * file->vague <= file->astray;
            file->needs |= deviations_among(verdict.pixels[i].causes) & ~inquiry->excuses;
        }
    }
    verdict_free(&verdict);
    return true;
}

static void want_retried_cases(Inquiry *inquiry) {
    for (size_t i = 0; i < inquiry->pixel_count; i++) {
        inquiry->wanted[i] = inquiry->cases[inquiry->case_of[i]].is_retried;
    }
}

static bool passes_by_deviation(const CaseFile *file) {
    return file->is_retried && file->passes_retrial && file->needs;
}

/* Wants the witnesses of such cases, and moves each by half the range in its wrong channels. */
static bool plant_decoys(Inquiry *inquiry, Picture *decoy) {
    uint32_t *pixels = (void *)decoy->pixels;
    bool has_any = false;
    memset(inquiry->wanted, 0, inquiry->pixel_count * sizeof *inquiry->wanted);
    for (CaseFile *file = inquiry->cases; file < inquiry->cases + inquiry->case_count; file++) {
        for (int32_t k = 0; passes_by_deviation(file) && k < file->witness_count; k++) {
            const size_t i = file->witnesses[k];
            const uint32_t out = channels_out_of_range(pixels[i], inquiry->verdict.pixels[i], 0);
            pixels[i] ^= 0x80808080 & inquiry->channels & (out ? out : UINT32_MAX);
            has_any = inquiry->wanted[i] = true;
        }
    }
    return has_any;
}

static void refuse_vague_cases(Inquiry *inquiry, const Verdict *of_decoys) {
    for (CaseFile *file = inquiry->cases; file < inquiry->cases + inquiry->case_count; file++) {
        int32_t passed = 0;
        for (int32_t k = 0; passes_by_deviation(file) && k < file->witness_count; k++) {
            passed += of_decoys->pixels[file->witnesses[k]].status != PIXEL_WRONG;
            inquiry->work += WORK_OF_JUDGED_PIXEL;
        }
        file->passes_retrial &= 2 * passed <= file->witness_count;
    }
}

/* A deviation may let a channel be anything, as when a range that ends at 1 may wrap round. That
 * explains nothing, and shows in that other colours pass as well as the driver's. */
static bool try_decoys(Inquiry *inquiry, Retrial retrial) {
    Picture decoy = {0};
    bool fine = picture_copy(&decoy, retrial.picture, inquiry->problem);
    if (fine && plant_decoys(inquiry, &decoy)) {
        const Plea plea = {.excuses = inquiry->excuses | retrial.more_excuses};
        Verdict verdict;
        retrial.picture = &decoy;
        fine = judge_wanted(inquiry, &retrial, &inquiry->verdict.habits, plea, &verdict);
        if (fine) {
            inquiry->work += DRAWINGS_IN_A_JUDGEMENT * work_of_drawing(inquiry, retrial.scene);
            refuse_vague_cases(inquiry, &verdict);
            verdict_free(&verdict);
        }
    }
    picture_free(&decoy);
    return fine;
}

bool inquiry_retry(Inquiry *inquiry, const Retrial *retrial) {
    want_retried_cases(inquiry);
    return inquiry_retry_pixels(inquiry, retrial) &&
           (!retrial->more_excuses || try_decoys(inquiry, *retrial));
}

bool inquiry_resembles(const Inquiry *inquiry, size_t index, uint32_t value) {
    const PixelVerdict range = {.low = value, .high = value};
    const uint32_t pixel = packed_pixels(&inquiry->theirs)[index];
    return !(channels_out_of_range(pixel, range, inquiry->coarseness) & inquiry->channels);
}

bool inquiry_is_astray(const Inquiry *inquiry, size_t index) {
    const PixelVerdict range = inquiry->verdict.pixels[index];
    return range.status == PIXEL_WRONG && !inquiry->cases[inquiry->case_of[index]].is_skipped &&
           (channels_out_of_range(packed_pixels(&inquiry->theirs)[index], range, 0) ||
            !inquiry_resembles(inquiry, index, packed_pixels(&inquiry->ours)[index]));
}

/* A wrong pixel's other channels may be out by the driver's imprecision, so those count only in a
 * case that has nothing worse. */
static void file_wrong_pixels(Inquiry *inquiry) {
    for (size_t i = 0; i < inquiry->pixel_count; i++) {
        CaseFile *file = &inquiry->cases[inquiry->case_of[i]];
        const PixelVerdict pixel = inquiry->verdict.pixels[i];
        file->wrong += pixel.status == PIXEL_WRONG && !file->is_skipped;
        if (inquiry_is_astray(inquiry, i)) {
            const uint32_t value = packed_pixels(&inquiry->theirs)[i];
            const uint32_t out = channels_out_of_range(value, pixel, 0);
            file->astray++;
            file->wrong_channels |= out ? out : UINT32_MAX;
            file->gross_channels |=
                out ? channels_out_of_range(value, pixel, inquiry->coarseness) : UINT32_MAX;
        }
    }
    for (CaseFile *file = inquiry->cases; file < inquiry->cases + inquiry->case_count; file++) {
        file->wrong_channels = file->gross_channels ? file->gross_channels : file->wrong_channels;
    }
}

/* An odd stride keeps them out of one column. */
static bool choose_witnesses(Inquiry *inquiry) {
    int64_t *seen = calloc(inquiry->case_count, sizeof *seen);
    for (size_t i = 0; seen && i < inquiry->pixel_count; i++) {
        CaseFile *file = &inquiry->cases[inquiry->case_of[i]];
        const int64_t stride = (file->astray + MAX_WITNESSES - 1) / MAX_WITNESSES | 1;
        if (inquiry_is_astray(inquiry, i) && seen[inquiry->case_of[i]]++ % stride == 0) {
            file->witnesses[file->witness_count++] = i;
        }
    }
    free(seen);
    return seen || fail_out_of_memory(inquiry->problem);
}

static void note_habits(Inquiry *inquiry) {
    const DriverHabits *habits = &inquiry->verdict.habits;
    int32_t digits = habit_or_default(habits, HABIT_COLOR_BITS);
    inquiry->channels = habits->hides_alpha || digits % 10 == 0 ? ~ALPHA_CHANNEL : UINT32_MAX;
    for (; digits > 0; digits /= 10) {
        const int32_t bits = digits % 10;
        inquiry->coarseness = max_int(inquiry->coarseness, bits >= 4 ? 255 >> bits << 1 : 0);
    }
    float largest = 0;
    for (int stage = 0; stage < COLOR_PRECISION_COUNT; stage++) {
        largest = fmaxf(largest, habits->imprecision[stage]);
    }
    inquiry->coarseness += (int32_t)ceilf(largest);
}

static bool judge_evidence(Inquiry *inquiry, const Evidence *evidence) {
    if (!picture_copy(&inquiry->theirs, evidence->picture, inquiry->problem)) {
        return false;
    }
    picture_flip(&inquiry->theirs);
    for (size_t i = 0; i < inquiry->case_count; i++) {
        inquiry->cases[i].is_skipped = evidence->is_skipped && evidence->is_skipped[i];
        inquiry->cases[i].is_retried = !inquiry->cases[i].is_skipped;
    }
    want_retried_cases(inquiry);
    const Retrial as_it_is = {.scene = inquiry->scene, .picture = &inquiry->theirs};
    const Plea plea = {.excuses = inquiry->excuses, .fits = true};
    inquiry->owns_verdict = !evidence->verdict;
    if (evidence->verdict) {
        inquiry->verdict = *evidence->verdict;
    } else if (!judge_wanted(inquiry, &as_it_is, &evidence->standard->habits, plea,
                             &inquiry->verdict)) {
        return false;
    }
    note_habits(inquiry);
    file_wrong_pixels(inquiry);
    return choose_witnesses(inquiry);
}

bool inquiry_draw_mutant(Inquiry *inquiry, const Scene *scene, const Mutation *mutation,
                         Picture *picture) {
    Problem refusal;
    Scene *changed = mutation_apply(scene, mutation, &refusal);
    inquiry->work += changed ? 0 : work_of_drawing(inquiry, scene) / 2;
    const bool is_drawn = changed && inquiry_draw(inquiry, changed, false, picture);
    scene_destroy(changed);
    if (is_drawn && mutation->kind != MUTATION_DROP && inquiry->errors > inquiry->own_errors) {
        picture_free(picture);
        return false;
    }
    return is_drawn;
}

static bool draw_ours(Inquiry *inquiry) {
    const bool fine = inquiry_draw(inquiry, inquiry->scene, false, &inquiry->ours);
    inquiry->own_errors = inquiry->errors;
    return fine;
}

bool inquiry_open(Inquiry *inquiry, const Evidence *evidence, Cause *causes, Problem *problem) {
    const Scene *scene = evidence->scene;
    const size_t pixel_count = (size_t)scene->target.width * (size_t)scene->target.height;
    *inquiry = (Inquiry){
        .scene = scene,
        .excuses = evidence->standard->excuses,
        .pixel_count = pixel_count,
        .case_count = scene->case_count,
        .case_of = scene_case_map(scene, problem),
        .wanted = calloc(pixel_count, sizeof *inquiry->wanted),
        .cases = calloc(scene->case_count, sizeof *inquiry->cases),
        .causes = causes,
        .problem = problem,
    };
    return ((inquiry->case_of && inquiry->wanted && inquiry->cases) ||
            fail_out_of_memory(problem)) &&
           draw_ours(inquiry) && judge_evidence(inquiry, evidence);
}

void inquiry_close(Inquiry *inquiry) {
    free(inquiry->case_of);
    free(inquiry->wanted);
    free(inquiry->cases);
    picture_free(&inquiry->theirs);
    picture_free(&inquiry->ours);
    if (inquiry->owns_verdict) {
        verdict_free(&inquiry->verdict);
    }
}

void inquiry_say(Inquiry *inquiry, size_t index, CauseKind kind, const char *format, ...) {
    Cause *cause = &inquiry->causes[index];
    cause->kind = kind;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause->text, sizeof cause->text, format, arguments);
    va_end(arguments);
}

size_t inquiry_open_count(const Inquiry *inquiry) {
    size_t count = 0;
    for (size_t i = 0; i < inquiry->case_count; i++) {
        count += inquiry_is_open(inquiry, i);
    }
    return count;
}
