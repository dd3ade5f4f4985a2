#include "tools/conform/culprit/sighting.h"

#include <stdlib.h>

#include "backend/scalar.h"
#include "tools/conform/verdict/examine.h"
#include "tools/scenes/player/own.h"

enum { MOST_SUSPECTS = 4096 };

int32_t distance_from_range(const uint8_t drawn[4], const uint8_t low[4], const uint8_t high[4]) {
    int32_t distance = 0;
    for (int c = 0; c < 4; c++) {
        distance = max_int(distance, max_int(low[c] - drawn[c], drawn[c] - high[c]));
    }
    return distance;
}

/* Each array has an element for each pixel, in rows from the bottom. */
typedef struct Lineup {
    const Lookout *lookout;
    const Sample *sample;
    size_t count;
    uint16_t *owners;
    uint8_t *differences; /* from spangl's picture; 0 in a case that does not count */
    bool *is_suspect;
} Lineup;

static const uint8_t *pixel_at(const Picture *picture, size_t index) {
    const size_t width = (size_t)picture->width;
    return picture_window_pixel(picture, (int32_t)(index % width), (int32_t)(index / width));
}

static bool counts(const Lineup *lineup, size_t index) {
    const CaseScope *scopes = lineup->lookout->scopes;
    const size_t owner = lineup->owners[index];
    return case_is_judged(lineup->sample->scopes, owner) && case_is_judged(scopes, owner) &&
           !(scopes && scopes[owner].is_excused);
}

static void measure_differences(const Lineup *lineup, const Picture *ours) {
    const int channels = lineup->lookout->standard->habits.hides_alpha ? 3 : 4;
    for (size_t i = 0; i < lineup->count; i++) {
        const uint8_t *a = pixel_at(ours, i), *b = pixel_at(&lineup->sample->picture, i);
        int32_t difference = 0;
        for (int c = 0; c < channels; c++) {
            difference = max_int(difference, abs(a[c] - b[c]));
        }
        lineup->differences[i] = difference && counts(lineup, i) ? (uint8_t)difference : 0;
    }
}

/* Legal differences at edges are large, so each size of difference gets a share. */
static void choose_suspects(const Lineup *lineup) {
    enum { CLASSES = 8 };
    size_t totals[CLASSES] = {0}, seen[CLASSES] = {0}, total = 0;
    for (int pass = 0; pass < 2; pass++) {
        for (size_t i = 0; i < lineup->count; i++) {
            if (lineup->differences[i] == 0) {
                continue;
            }
            const int class = 31 - __builtin_clz(lineup->differences[i]);
            const size_t step =
                total <= MOST_SUSPECTS ? 1 : totals[class] * CLASSES / MOST_SUSPECTS + 1;
            lineup->is_suspect[i] = pass == 1 && seen[class]++ % step == 0;
            totals[class] += pass == 0;
            total += pass == 0;
        }
    }
}

static Sighting worst_suspect(const Lineup *lineup, const Verdict *verdict) {
    const Picture *picture = &lineup->sample->picture;
    Sighting worst = {DRAWN};
    for (size_t i = 0; i < lineup->count; i++) {
        const PixelVerdict *pixel = &verdict->pixels[i];
        if (!lineup->is_suspect[i] || pixel->status != PIXEL_WRONG) {
            continue;
        }
        const int32_t distance =
            max_int(1, distance_from_range(pixel_at(picture, i), (const uint8_t *)&pixel->low,
                                           (const uint8_t *)&pixel->high));
        if (distance > worst.distance) {
            worst = (Sighting){DRAWN, distance, (int32_t)(i % (size_t)picture->width),
                               (int32_t)(i / (size_t)picture->width)};
        }
    }
    return worst;
}

static Sighting judge_lineup(const Lineup *lineup, Sighting last) {
    const Sample *sample = lineup->sample;
    const Picture *picture = &sample->picture;
    const size_t known = (size_t)last.y * (size_t)picture->width + (size_t)last.x;
    Sighting sighting = {DRAW_REFUSED};
    Verdict verdict = {0};
    choose_suspects(lineup);
    if (last.x < picture->width && last.y < picture->height) {
        lineup->is_suspect[known] |= counts(lineup, known);
    }
    if (examine_pixels(sample->lowering.meant, picture, lineup->lookout->standard,
                       lineup->is_suspect, &verdict, &(Problem){0})) {
        sighting =
            verdict.counts[PIXEL_WRONG] ? worst_suspect(lineup, &verdict) : (Sighting){DRAWN};
    }
    verdict_free(&verdict);
    return sighting;
}

static Sighting scan_sample(const Lookout *lookout, const Sample *sample, Sighting last) {
    const size_t count = picture_bytes(&sample->picture) / 4;
    Problem problem;
    const Lineup lineup = {lookout,       sample,
                           count,         scene_case_map(sample->scene, &problem),
                           malloc(count), calloc(count, sizeof(bool))};
    Sighting sighting = {DRAW_REFUSED};
    RasterOptions options;
    Picture ours = {0};
    if (lineup.owners && lineup.differences && lineup.is_suspect &&
        own_driver_threadless_options(&options, &problem) &&
        own_driver_draw_with(sample->lowering.meant, options, &ours, &problem)) {
        measure_differences(&lineup, &ours);
        sighting = judge_lineup(&lineup, last);
    }
    picture_free(&ours);
    free(lineup.owners);
    free(lineup.differences);
    free(lineup.is_suspect);
    return sighting;
}

Sighting lookout_scan(const Lookout *lookout, const Scene *scene, Sighting last) {
    Sample sample;
    source_draw(lookout->source, scene, NULL, &sample);
    const Sighting sighting =
        sample.status == DRAWN ? scan_sample(lookout, &sample, last) : (Sighting){sample.status};
    sample_free(&sample);
    return sighting;
}
