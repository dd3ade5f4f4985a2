#include "tools/conform/verdict/tally.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "backend/scalar.h"
#include "oracle/judge/leeway/habits_text.h"

static void add_pixels(Tally *tally, PixelStatus status, int64_t count, const Witness *worst) {
    if (count > 0 && (!tally->counts[status] || worst->distance > tally->worst[status].distance)) {
        tally->worst[status] = *worst;
    }
    tally->counts[status] += count;
}

void tally_pixel(Tally *tally, int32_t x, int32_t y, const uint8_t *drawn, int channels,
                 PixelVerdict verdict) {
    if (verdict.status == PIXEL_ALLOWED) {
        tally->counts[PIXEL_ALLOWED]++;
        return;
    }
    Witness pixel = {.x = x, .y = y};
    memcpy(pixel.drawn, drawn, 4);
    memcpy(pixel.low, &verdict.low, 4);
    memcpy(pixel.high, &verdict.high, 4);
    for (int c = 0; c < channels; c++) {
        pixel.distance =
            max_int(pixel.distance, max_int(pixel.low[c] - drawn[c], drawn[c] - pixel.high[c]));
    }
    add_pixels(tally, verdict.status, 1, &pixel);
    if (verdict.status == PIXEL_IMPRECISE || verdict.status == PIXEL_DEVIATES) {
        tally->causes |= verdict.causes;
    }
}

void tally_merge(Tally *tally, const Tally *other) {
    tally->causes |= other->causes;
    for (PixelStatus status = 0; status < PIXEL_STATUS_COUNT; status++) {
        add_pixels(tally, status, other->counts[status], &other->worst[status]);
    }
}

int64_t tally_pixel_count(const Tally *tally) {
    int64_t count = 0;
    for (PixelStatus status = 0; status < PIXEL_STATUS_COUNT; status++) {
        count += tally->counts[status];
    }
    return count;
}

PixelStatus tally_gravest(const Tally *tally, bool is_strict) {
    const int64_t *counts = tally->counts;
    if (counts[PIXEL_WRONG]) {
        return PIXEL_WRONG;
    }
    if (counts[PIXEL_DEVIATES] && (is_strict || !counts[PIXEL_UNJUDGED])) {
        return PIXEL_DEVIATES;
    }
    if (counts[PIXEL_UNJUDGED]) {
        return PIXEL_UNJUDGED;
    }
    return counts[PIXEL_IMPRECISE] ? PIXEL_IMPRECISE : PIXEL_ALLOWED;
}

static void write_pixel(FILE *stream, const Witness *pixel) {
    bool is_in_range = true;
    fprintf(stream, "; (%d, %d) is %d %d %d %d, not", pixel->x, pixel->y, pixel->drawn[0],
            pixel->drawn[1], pixel->drawn[2], pixel->drawn[3]);
    for (int c = 0; c < 4; c++) {
        const uint8_t low = pixel->low[c];
        const uint8_t high = pixel->high[c];
        fprintf(stream, low == high ? " %d" : " %d-%d", low, high);
        is_in_range = is_in_range && pixel->drawn[c] >= low && pixel->drawn[c] <= high;
    }
    fputs(is_in_range ? " in any allowed combination" : "", stream);
}

DeviationNames tally_deviations(const Tally *tally) {
    DeviationNames names = {""};
    for (Deviation i = 0; i < DEVIATION_COUNT; i++) {
        const size_t used = strlen(names.text);
        if (deviations_among(tally->causes) >> i & 1) {
            snprintf(names.text + used, sizeof names.text - used, "%s%s", used ? " and " : "",
                     deviation_name(i));
        }
    }
    return names;
}

static void write_stages(FILE *stream, const Tally *tally, const DriverHabits *habits) {
    const char *separator = " ";
    for (PrecisionStage stage = 0; stage < PRECISION_COUNT; stage++) {
        if (stages_among(tally->causes) >> stage & 1) {
            fprintf(stream, "%s%s", separator, imprecision_sentence(habits, stage).text);
            separator = ", and in ";
        }
    }
}

static void write_summary(FILE *stream, const Tally *tally, PixelStatus status, int64_t whole,
                          const Verdict *verdict) {
    static const char *const phrases[] = {
        [PIXEL_WRONG] = "wrong",
        [PIXEL_IMPRECISE] = "imprecise in",
        [PIXEL_DEVIATES] = "explained only by",
        [PIXEL_UNJUDGED] = "not judged, because of",
    };
    const int64_t count = tally->counts[status];
    fprintf(stream, "%" PRId64 " of %" PRId64 " pixels %s %s", count, whole,
            count == 1 ? "is" : "are", phrases[status]);
    if (status == PIXEL_UNJUDGED) {
        fprintf(stream, " %s", verdict->unjudged);
        return;
    }
    if (status == PIXEL_DEVIATES) {
        fprintf(stream, " %s", tally_deviations(tally).text);
    } else if (status == PIXEL_IMPRECISE) {
        write_stages(stream, tally, &verdict->habits);
    }
    write_pixel(stream, &tally->worst[status]);
}

char *tally_describe(const Tally *tally, PixelStatus status, int64_t whole,
                     const Verdict *verdict) {
    char *text = NULL;
    size_t size;
    FILE *stream = open_memstream(&text, &size);
    if (!stream) {
        return NULL;
    }
    write_summary(stream, tally, status, whole, verdict);
    if (fclose(stream) != 0) {
        free(text);
        return NULL;
    }
    return text;
}
