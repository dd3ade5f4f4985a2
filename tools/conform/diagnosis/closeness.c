#include "tools/conform/diagnosis/closeness.h"

#include <stdlib.h>
#include <string.h>

#include "backend/scalar.h"

/* What a correct driver may differ from spangl by, of 255, where the judge allows one value. */
enum { USUAL_NOISE = 2 };
/* A wider range is that of an edge. It cannot make a passing case fail, but in a failing one a
 * trial that loses every such pixel is no good fit. */
enum { WIDEST_NOISE = 24 };

/* In the channel that differs most. */
static int32_t distance(uint32_t a, uint32_t b) {
    int32_t largest = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        largest = max_int(largest, abs((uint8_t)(a >> shift) - (uint8_t)(b >> shift)));
    }
    return largest;
}

static void measure_pixel(const Inquiry *inquiry, const Picture *trial, uint32_t channels,
                          size_t index, Closeness *closeness) {
    const uint32_t theirs = packed_pixels(&inquiry->theirs)[index] & channels;
    const int32_t before = distance(packed_pixels(&inquiry->ours)[index] & channels, theirs);
    const int32_t after = distance(packed_pixels(trial)[index] & channels, theirs);
    const PixelVerdict range = inquiry->verdict.pixels[index];
    const int32_t noise = USUAL_NOISE + inquiry->coarseness;
    const int32_t widest = inquiry->cases[inquiry->case_of[index]].wrong > 0 ? WIDEST_NOISE : 255;
    const int32_t slack = min_int(distance(range.low & channels, range.high & channels), widest);
    closeness->spoilt += after > before + max_int(slack, noise);
    if (inquiry_is_astray(inquiry, index)) {
        closeness->mended += after < before && after <= max_int(noise, before / 8);
        closeness->error += after;
    }
}

bool closeness_is_promising(const Inquiry *inquiry, const Picture *trial, uint32_t channels) {
    for (size_t i = 0; i < inquiry->case_count; i++) {
        const CaseFile *file = &inquiry->cases[i];
        Closeness closeness = {0};
        for (int32_t k = 0; inquiry_is_open(inquiry, i) && k < file->witness_count; k++) {
            measure_pixel(inquiry, trial, channels, file->witnesses[k], &closeness);
        }
        if (closeness.mended > 0 && 2 * closeness.mended >= file->witness_count) {
            return true;
        }
    }
    return false;
}

void closeness_measure(const Inquiry *inquiry, const Picture *trial, uint32_t channels,
                       Closeness *cases) {
    memset(cases, 0, inquiry->case_count * sizeof *cases);
    for (size_t i = 0; i < inquiry->pixel_count; i++) {
        if ((packed_pixels(trial)[i] ^ packed_pixels(&inquiry->ours)[i]) & channels) {
            cases[inquiry->case_of[i]].changed++;
            measure_pixel(inquiry, trial, channels, i, &cases[inquiry->case_of[i]]);
        }
    }
}
