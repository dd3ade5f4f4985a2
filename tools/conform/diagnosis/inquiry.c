#include "tools/conform/diagnosis/inquiry.h"

#include <stdarg.h>
#include <stdlib.h>

#include "gl_subset/context/context.h"
#include "tools/conform/verdict/scene_drawing.h"
#include "tools/scenes/player/own.h"

/* A changed scene may raise errors, and SPANGL_DEBUG is not about those. */
static void silence(void *user, size_t call) {
    (void)user, (void)call;
    current_context->debug = false;
}

bool inquiry_draw(const Scene *scene, bool clears_only, Picture *picture, Problem *problem) {
    RasterOptions options;
    if (!own_driver_options(&options, problem)) {
        return false;
    }
    options.threads = 1;
    Backend *backend = raster_create(options);
    if (backend && clears_only) {
        backend->draw = own_driver_blind_backend()->draw;
    }
    if (!own_driver_draw(scene, backend, &(PlayObserver){.before = silence}, picture, problem)) {
        return false;
    }
    picture_flip(picture);
    return true;
}

Judge *inquiry_judge_of(const Inquiry *inquiry, const Scene *scene) {
    Judge *judge = judge_create(scene_drawing(scene), &inquiry->standard->habits, NULL);
    if (!judge) {
        fail_out_of_memory(inquiry->problem);
    }
    return judge;
}

bool inquiry_consult(const Inquiry *inquiry, const Judge *judge, const Picture *picture,
                     DeviationSet more_excuses, Verdict *verdict) {
    return judge_picture(judge, packed_pixels(picture),
                         (Plea){.excuses = inquiry->standard->excuses | more_excuses}, verdict) ||
           fail_out_of_memory(inquiry->problem);
}

void inquiry_count_wrong(const Inquiry *inquiry, const Verdict *verdict, int64_t *wrong) {
    for (size_t i = 0; i < inquiry->case_count; i++) {
        wrong[i] = 0;
    }
    for (size_t i = 0; i < inquiry->pixel_count; i++) {
        const PixelStatus status = verdict->pixels[i].status;
        const bool is_lost =
            status == PIXEL_UNJUDGED && inquiry->verdict.pixels[i].status != PIXEL_UNJUDGED;
        wrong[inquiry->case_of[i]] +=
            (status == PIXEL_WRONG || is_lost) && !inquiry_skips(inquiry, inquiry->case_of[i]);
    }
}

static bool judge_evidence(Inquiry *inquiry, const Picture *picture) {
    if (!picture_copy(&inquiry->theirs, picture, inquiry->problem)) {
        return false;
    }
    picture_flip(&inquiry->theirs);
    inquiry->judge = inquiry_judge_of(inquiry, inquiry->scene);
    if (!inquiry->judge ||
        !inquiry_consult(inquiry, inquiry->judge, &inquiry->theirs, 0, &inquiry->verdict)) {
        return false;
    }
    inquiry_count_wrong(inquiry, &inquiry->verdict, inquiry->wrong);
    return true;
}

bool inquiry_open(Inquiry *inquiry, const Evidence *evidence, Cause *causes, Problem *problem) {
    const Scene *scene = evidence->scene;
    *inquiry = (Inquiry){
        .scene = scene,
        .standard = evidence->standard,
        .pixel_count = (size_t)scene->target.width * (size_t)scene->target.height,
        .case_count = scene->case_count,
        .case_of = scene_case_map(scene, problem),
        .is_skipped = evidence->is_skipped,
        .wrong = calloc(scene->case_count, sizeof *inquiry->wrong),
        .causes = causes,
        .problem = problem,
    };
    return inquiry->case_of && (inquiry->wrong || fail_out_of_memory(problem)) &&
           judge_evidence(inquiry, evidence->picture) &&
           inquiry_draw(scene, false, &inquiry->ours, problem);
}

void inquiry_close(Inquiry *inquiry) {
    free(inquiry->case_of);
    free(inquiry->wrong);
    picture_free(&inquiry->theirs);
    picture_free(&inquiry->ours);
    judge_destroy(inquiry->judge);
    verdict_free(&inquiry->verdict);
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
