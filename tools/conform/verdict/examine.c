#include "tools/conform/verdict/examine.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "backend/scalar.h"
#include "oracle/imitator/imitator.h"
#include "tools/common/picture/compare.h"
#include "tools/conform/verdict/explain.h"
#include "tools/conform/verdict/scene_drawing.h"
#include "tools/scenes/player/own.h"
#include "tools/scenes/player/scene_errors.h"

typedef struct Examination {
    const Scene *scene;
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
    verdict->pixels = calloc(pixel_count(exam), sizeof *verdict->pixels);
    for (size_t i = 0; verdict->pixels && i < pixel_count(exam); i++) {
        PixelVerdict *pixel = &verdict->pixels[i];
        const uint8_t *ours = pixel_at(&exam->ours, i);
        const size_t channels = exam->standard->ignores_alpha ? 3 : 4;
        pixel->low = pixel->high = pack_rgba(ours[0], ours[1], ours[2], ours[3]);
        pixel->status =
            memcmp(ours, pixel_at(exam->theirs, i), channels) == 0 ? PIXEL_ALLOWED : PIXEL_WRONG;
        verdict->counts[pixel->status]++;
    }
    return verdict->pixels || fail_out_of_memory(&exam->problem);
}

static bool judge_again(Examination *exam, const Judge *judge, const Picture *picture) {
    verdict_free(&exam->verdict);
    exam->verdict = (Verdict){0};
    return judge_scene_picture(judge, picture, exam->standard->excuses, &exam->verdict,
                               &exam->problem);
}

/* Alpha is allowed only together with a colour, so each pixel that is still wrong tries spangl's
 * own alpha, then the least and the greatest that are allowed. */
static bool judge_without_alpha(Examination *exam, const Judge *judge) {
    Picture trial = {0};
    bool fine = draw_ours(exam) && picture_copy(&trial, exam->theirs, &exam->problem);
    for (int round = 0; fine && round < 3 && exam->verdict.counts[PIXEL_WRONG]; round++) {
        for (size_t i = 0; i < pixel_count(exam); i++) {
            const PixelVerdict pixel = exam->verdict.pixels[i];
            const uint32_t alphas[] = {pixel_at(&exam->ours, i)[3], pixel.low >> 24,
                                       pixel.high >> 24};
            if (pixel.status == PIXEL_WRONG) {
                pixel_at(&trial, i)[3] = (uint8_t)alphas[round];
            }
        }
        fine = judge_again(exam, judge, &trial);
    }
    picture_free(&trial);
    return fine;
}

static bool consult_judge(Examination *exam) {
    Judge *judge = judge_create(scene_drawing(exam->scene), exam->standard->limits);
    if (!judge) {
        return fail_out_of_memory(&exam->problem);
    }
    const bool fine = judge_again(exam, judge, exam->theirs) &&
                      (!exam->standard->ignores_alpha || judge_without_alpha(exam, judge));
    judge_destroy(judge);
    return fine;
}

static int32_t distance_from_range(const Examination *exam, size_t index) {
    const PixelVerdict pixel = exam->verdict.pixels[index];
    int32_t distance = 0;
    for (int c = 0; c < (exam->standard->ignores_alpha ? 3 : 4); c++) {
        const int32_t value = pixel_at(exam->theirs, index)[c];
        distance = max_int(distance, max_int((uint8_t)(pixel.low >> 8 * c) - value,
                                             value - (uint8_t)(pixel.high >> 8 * c)));
    }
    return distance;
}

static void find_worst(const Examination *exam, PixelStatus status, Finding *finding) {
    size_t worst = 0;
    int32_t largest = -1;
    for (size_t i = 0; i < pixel_count(exam); i++) {
        if (exam->verdict.pixels[i].status == status && distance_from_range(exam, i) > largest) {
            largest = distance_from_range(exam, i);
            worst = i;
        }
    }
    finding->x = (int32_t)(worst % (size_t)exam->theirs->width);
    finding->y = (int32_t)(worst / (size_t)exam->theirs->width);
    memcpy(finding->drawn, pixel_at(exam->theirs, worst), 4);
    memcpy(finding->low, &exam->verdict.pixels[worst].low, 4);
    memcpy(finding->high, &exam->verdict.pixels[worst].high, 4);
}

static void write_pixel(FILE *stream, const Finding *finding) {
    bool is_in_range = true;
    fprintf(stream, "; (%d, %d) is %d %d %d %d, not", finding->x, finding->y, finding->drawn[0],
            finding->drawn[1], finding->drawn[2], finding->drawn[3]);
    for (int c = 0; c < 4; c++) {
        const uint8_t low = finding->low[c];
        const uint8_t high = finding->high[c];
        fprintf(stream, low == high ? " %d" : " %d-%d", low, high);
        is_in_range = is_in_range && finding->drawn[c] >= low && finding->drawn[c] <= high;
    }
    fputs(is_in_range ? " in any allowed combination" : "", stream);
}

static void write_summary(FILE *stream, const Examination *exam, PixelStatus status,
                          const Finding *finding) {
    static const char *const phrases[] = {
        [PIXEL_WRONG] = "wrong",
        [PIXEL_DEVIATES] = "explained only by",
        [PIXEL_UNJUDGED] = "not judged, because of",
    };
    const int64_t count = exam->verdict.counts[status];
    fprintf(stream, "%" PRId64 " of %zu pixels %s %s", count, pixel_count(exam),
            count == 1 ? "is" : "are", phrases[status]);
    if (status == PIXEL_UNJUDGED) {
        fprintf(stream, " %s", exam->verdict.unjudged);
        return;
    }
    const char *separator = " ";
    for (Deviation i = 0; status == PIXEL_DEVIATES && i < DEVIATION_COUNT; i++) {
        if (exam->verdict.deviations >> i & 1) {
            fprintf(stream, "%s%s", separator, deviation_name(i));
            separator = " and ";
        }
    }
    write_pixel(stream, finding);
}

static PixelStatus gravest_status(const Examination *exam) {
    const int64_t *counts = exam->verdict.counts;
    if (counts[PIXEL_WRONG]) {
        return PIXEL_WRONG;
    }
    if (counts[PIXEL_DEVIATES] && (exam->standard->is_strict || !counts[PIXEL_UNJUDGED])) {
        return PIXEL_DEVIATES;
    }
    return counts[PIXEL_UNJUDGED] ? PIXEL_UNJUDGED : PIXEL_ALLOWED;
}

static bool summarise(Examination *exam, Finding *finding) {
    const Outcome outcomes[] = {
        [PIXEL_ALLOWED] = OUTCOME_PASSED,
        [PIXEL_DEVIATES] = exam->standard->is_strict ? OUTCOME_FAILED : OUTCOME_DEVIATES,
        [PIXEL_WRONG] = OUTCOME_FAILED,
        [PIXEL_UNJUDGED] = OUTCOME_UNJUDGED,
    };
    const PixelStatus status = gravest_status(exam);
    finding->gravest = status;
    finding->result.outcome = outcomes[status];
    if (status == PIXEL_ALLOWED) {
        return true;
    }
    size_t size;
    FILE *stream = open_memstream(&finding->result.summary, &size);
    if (stream) {
        find_worst(exam, status, finding);
        write_summary(stream, exam, status, finding);
    }
    return (stream && fclose(stream) == 0) || fail_out_of_memory(&exam->problem);
}

static bool explain(Examination *exam, Finding *finding) {
    size_t size;
    FILE *stream = open_memstream(&finding->result.details, &size);
    if (!stream) {
        return fail_out_of_memory(&exam->problem);
    }
    const bool fine = scene_explain_under(exam->scene, exam->standard->limits, finding->x,
                                          finding->y, stream, &exam->problem);
    return (fclose(stream) == 0 || fail_out_of_memory(&exam->problem)) && fine;
}

static bool illustrate(Examination *exam, Picture *panels) {
    static const uint8_t colors[][4] = {
        [PIXEL_WRONG] = {255, 40, 40, 255},
        [PIXEL_DEVIATES] = {60, 140, 255, 255},
        [PIXEL_UNJUDGED] = {255, 200, 0, 255},
    };
    bool fine = draw_ours(exam);
    for (int panel = 0; fine && panel < PANEL_COUNT; panel++) {
        fine = picture_copy(&panels[panel], panel == PANEL_SECOND ? exam->theirs : &exam->ours,
                            &exam->problem);
    }
    for (size_t i = 0; fine && i < pixel_count(exam); i++) {
        const PixelVerdict pixel = exam->verdict.pixels[i];
        memcpy(pixel_at(&panels[PANEL_LOW], i), &pixel.low, 4);
        memcpy(pixel_at(&panels[PANEL_HIGH], i), &pixel.high, 4);
        if (pixel.status == PIXEL_ALLOWED) {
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

Finding examine(const Scene *scene, const Picture *picture, const Standard *standard,
                Detail detail) {
    Examination exam = {.scene = scene, .theirs = picture, .standard = standard};
    Finding finding = {0};
    bool fine = check_size(&exam) &&
                (standard->has_profile ? compare_with_profile(&exam) : consult_judge(&exam)) &&
                summarise(&exam, &finding);
    if (fine && finding.result.outcome != OUTCOME_PASSED) {
        fine = (detail < DETAIL_EXPLANATION || explain(&exam, &finding)) &&
               (detail < DETAIL_PICTURES || illustrate(&exam, finding.result.panels));
    }
    if (!fine) {
        result_free(&finding.result);
        result_set(&finding.result, OUTCOME_ERROR, "%s", exam.problem.text);
    }
    finding.verdict = exam.verdict;
    finding.verdict.pixels = NULL;
    verdict_free(&exam.verdict);
    picture_free(&exam.ours);
    return finding;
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
        "The map is red where a pixel is wrong, blue where only a named deviation explains it, and "
        "yellow where it cannot be judged. Positions count from the bottom left.",
        .rows_from_bottom = true,
        .folder = folder,
        .junit_path = junit_path,
    };
}
