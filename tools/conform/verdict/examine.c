#include "tools/conform/verdict/examine.h"

#include <stdlib.h>
#include <string.h>

#include "oracle/imitator/imitator.h"
#include "tools/common/picture/compare.h"
#include "tools/conform/verdict/explain.h"
#include "tools/conform/verdict/scene_drawing.h"
#include "tools/scenes/player/own.h"
#include "tools/scenes/player/scene_errors.h"
#include "tools/scenes/scene/questions.h"

typedef struct Examination {
    const Scene *scene;
    const CaseScope *scopes;
    uint16_t *owners; /* of each pixel */
    const Picture *theirs;
    const Standard *standard;
    Picture ours; /* once draw_ours() has been called */
    Verdict verdict;
    Problem problem;
} Examination;

/* The model starts no threads, so the process may go on forking. */
static bool draw_ours(Examination *exam) {
    const Profile *profile = exam->standard->has_profile ? &exam->standard->profile : NULL;
    return exam->ours.pixels || own_driver_draw(exam->scene, imitator_create(profile), NULL,
                                                &exam->ours, &exam->problem);
}

static size_t pixel_count(const Examination *exam) {
    return picture_bytes(exam->theirs) / 4;
}

/* `index` counts as Verdict.pixels does. */
static uint8_t *pixel_at(const Picture *picture, size_t index) {
    const size_t width = (size_t)picture->width;
    return picture_window_pixel(picture, (int32_t)(index % width), (int32_t)(index / width));
}

static bool compare_with_profile(Examination *exam) {
    if (!draw_ours(exam)) {
        return false;
    }
    Verdict *verdict = &exam->verdict;
    verdict->habits = exam->standard->habits;
    verdict->pixels = calloc(pixel_count(exam), sizeof *verdict->pixels);
    for (size_t i = 0; verdict->pixels && i < pixel_count(exam); i++) {
        PixelVerdict *pixel = &verdict->pixels[i];
        const uint8_t *ours = pixel_at(&exam->ours, i);
        const size_t channels = exam->standard->habits.hides_alpha ? 3 : 4;
        pixel->low = pixel->high = pack_rgba(ours[0], ours[1], ours[2], ours[3]);
        pixel->status =
            memcmp(ours, pixel_at(exam->theirs, i), channels) == 0 ? PIXEL_ALLOWED : PIXEL_WRONG;
        verdict->counts[pixel->status]++;
    }
    return verdict->pixels || fail_out_of_memory(&exam->problem);
}

static bool judge_wanted(Examination *exam, const bool *wanted) {
    const Standard *standard = exam->standard;
    Judge *judge = judge_create(scene_drawing(exam->scene), &standard->habits, wanted);
    const Plea plea = {.excuses = standard->excuses, .fits = true};
    const bool fine =
        judge ? judge_scene_picture(judge, exam->theirs, plea, &exam->verdict, &exam->problem)
              : fail_out_of_memory(&exam->problem);
    judge_destroy(judge);
    return fine;
}

static bool consult_judge(Examination *exam) {
    bool wants_all = true;
    for (size_t i = 0; i < exam->scene->case_count; i++) {
        wants_all &= case_is_judged(exam->scopes, i);
    }
    bool *wanted = wants_all ? NULL : malloc(pixel_count(exam));
    for (size_t i = 0; wanted && i < pixel_count(exam); i++) {
        wanted[i] = case_is_judged(exam->scopes, exam->owners[i]);
    }
    const bool fine =
        wants_all || wanted ? judge_wanted(exam, wanted) : fail_out_of_memory(&exam->problem);
    free(wanted);
    return fine;
}

static bool judge_pixels(Examination *exam) {
    for (size_t i = 0; i < pixel_count(exam); i++) {
        if (case_is_judged(exam->scopes, exam->owners[i])) {
            return exam->standard->has_profile ? compare_with_profile(exam) : consult_judge(exam);
        }
    }
    return true;
}

static bool summarise(Examination *exam, Finding *finding) {
    const JudgedPicture judged = {exam->scene,  exam->scopes,   exam->owners,
                                  exam->theirs, exam->standard, &exam->verdict};
    SceneTally tally = {0};
    const bool fine = fold_case_verdicts(&judged, &finding->result, &tally, &exam->problem);
    memcpy(exam->verdict.counts, tally.judged.counts, sizeof tally.judged.counts);
    memcpy(finding->stage_cases, tally.stage_cases, sizeof tally.stage_cases);
    finding->gravest = tally_gravest(&tally.gravest, exam->standard->is_strict);
    const Witness *worst = &tally.gravest.worst[finding->gravest];
    finding->x = worst->x;
    finding->y = worst->y;
    memcpy(finding->drawn, worst->drawn, 4);
    memcpy(finding->low, worst->low, 4);
    memcpy(finding->high, worst->high, 4);
    return fine;
}

static bool explain(Examination *exam, Finding *finding) {
    size_t size;
    FILE *stream = open_memstream(&finding->result.details, &size);
    if (!stream) {
        return fail_out_of_memory(&exam->problem);
    }
    const bool fine = scene_explain_under(exam->scene, &exam->verdict.habits, finding->x,
                                          finding->y, stream, &exam->problem);
    return (fclose(stream) == 0 || fail_out_of_memory(&exam->problem)) && fine;
}

static bool illustrate(Examination *exam, Picture *panels) {
    static const uint8_t colors[][4] = {
        [PIXEL_WRONG] = {255, 40, 40, 255},
        [PIXEL_IMPRECISE] = {60, 200, 200, 255},
        [PIXEL_DEVIATES] = {60, 140, 255, 255},
        [PIXEL_UNJUDGED] = {255, 200, 0, 255},
    };
    static const uint8_t not_judged[4] = {110, 90, 130, 255};
    bool fine = draw_ours(exam);
    for (int panel = 0; fine && panel < PANEL_COUNT; panel++) {
        fine = picture_copy(&panels[panel], panel == PANEL_SECOND ? exam->theirs : &exam->ours,
                            &exam->problem);
    }
    for (size_t i = 0; fine && i < pixel_count(exam); i++) {
        const PixelVerdict pixel = exam->verdict.pixels[i];
        memcpy(pixel_at(&panels[PANEL_LOW], i), &pixel.low, 4);
        memcpy(pixel_at(&panels[PANEL_HIGH], i), &pixel.high, 4);
        if (!case_is_judged(exam->scopes, exam->owners[i])) {
            memcpy(pixel_at(&panels[PANEL_MAP], i), not_judged, 4);
        } else if (pixel.status == PIXEL_ALLOWED) {
            fade_pixel(pixel_at(&exam->ours, i), pixel_at(&panels[PANEL_MAP], i));
        } else {
            memcpy(pixel_at(&panels[PANEL_MAP], i), colors[pixel.status], 4);
        }
    }
    return fine;
}

static bool check_size(Examination *exam) {
    const Picture *picture = exam->theirs;
    const SceneTarget target = exam->scene->target;
    return (picture->width == target.width && picture->height == target.height) ||
           FAIL(&exam->problem, "the picture is %d by %d pixels, and the scene is %d by %d",
                picture->width, picture->height, target.width, target.height);
}

Finding examine_cases(const Scene *scene, const CaseScope *scopes, const Picture *picture,
                      const Standard *standard, Detail detail) {
    const bool keeps_pixels = detail & DETAIL_PIXELS;
    detail &= DETAIL_PIXELS - 1;
    Examination exam = {.scene = scene, .scopes = scopes, .theirs = picture, .standard = standard};
    Finding finding = {0};
    exam.owners = check_size(&exam) ? scene_case_map(scene, &exam.problem) : NULL;
    bool fine = exam.owners && (scene_is_all_quizzes(scene) || judge_pixels(&exam)) &&
                summarise(&exam, &finding);
    if (fine && finding.gravest != PIXEL_ALLOWED &&
        (finding.gravest != PIXEL_IMPRECISE || detail == DETAIL_PICTURES)) {
        fine = (detail < DETAIL_EXPLANATION || explain(&exam, &finding)) &&
               (detail < DETAIL_PICTURES || illustrate(&exam, finding.result.panels));
    }
    if (!fine) {
        result_free(&finding.result);
        result_set(&finding.result, OUTCOME_ERROR, "%s", exam.problem.text);
    }
    finding.verdict = exam.verdict;
    *(keeps_pixels ? &exam.verdict.pixels : &finding.verdict.pixels) = NULL;
    verdict_free(&exam.verdict);
    picture_free(&exam.ours);
    free(exam.owners);
    return finding;
}

Finding examine(const Scene *scene, const Picture *picture, const Standard *standard,
                Detail detail) {
    return examine_cases(scene, NULL, picture, standard, detail);
}

bool examine_pixels(const Scene *scene, const Picture *picture, const Standard *standard,
                    const bool *wanted, Verdict *verdict, Problem *problem) {
    Examination exam = {.scene = scene, .theirs = picture, .standard = standard};
    const bool fine =
        standard->has_profile ? compare_with_profile(&exam) : judge_wanted(&exam, wanted);
    picture_free(&exam.ours);
    *verdict = exam.verdict;
    *problem = exam.problem;
    return fine;
}

void remark_on_errors(const Scene *scene, Result *result) {
    const ErrorWarning warning = scene_errors_describe(scene, scene_errors_find(scene));
    if (warning.line) {
        result_remark(result, "warning: at line %d, %s", warning.line, warning.text);
    }
}

Report examination_report(const char *title, const char *subject, const char *folder,
                          const char *junit_path) {
    return (Report){
        title,
        subject,
        {"ours", "theirs", "map"},
        "The map is red where a pixel is wrong, blue where only a named deviation explains it, "
        "teal "
        "where it is imprecise, yellow where it cannot be judged, and purple in a case that is "
        "unsupported or left out. Positions count from the bottom left.",
        .tells_of_cases = true,
        .rows_from_bottom = true,
        .folder = folder,
        .junit_path = junit_path,
    };
}
