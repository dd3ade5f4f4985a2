#include "tools/conform/diagnosis/symptom.h"

#include <stdlib.h>

#include "oracle/model/notation.h"

enum { SLIGHT_ERROR = 4 }; /* of 255 */

/* The most telling comes first. */
typedef enum {
    SYMPTOM_UNDRAWN,
    SYMPTOM_OPAQUE,
    SYMPTOM_RED, /* and one for each other channel */
    SYMPTOM_SLIGHT = SYMPTOM_RED + CHANNELS,
    SYMPTOM_EDGES,
    SYMPTOM_MISSING,
    SYMPTOM_COUNT,
} Symptom;

static const char *const TEXTS[SYMPTOM_COUNT] = {
    [SYMPTOM_UNDRAWN] = "nothing was drawn",
    [SYMPTOM_OPAQUE] = "only alpha is wrong: it is 255",
    [SYMPTOM_RED + RED] = "only red is wrong",
    [SYMPTOM_RED + GREEN] = "only green is wrong",
    [SYMPTOM_RED + BLUE] = "only blue is wrong",
    [SYMPTOM_RED + ALPHA] = "only alpha is wrong",
    [SYMPTOM_SLIGHT] = "no pixel is more than 4 of 255 out",
    [SYMPTOM_EDGES] = "only pixels on edges are wrong: each has a neighbour's colour",
    [SYMPTOM_MISSING] = "pixels are missing: each wrong one has the clear colour",
};

uint32_t channels_out_of_range(uint32_t pixel, PixelVerdict range, int32_t margin) {
    uint32_t channels = 0;
    for (int c = 0; c < CHANNELS; c++) {
        const int32_t value = (uint8_t)(pixel >> 8 * c);
        const bool is_out = value + margin < (uint8_t)(range.low >> 8 * c) ||
                            value - margin > (uint8_t)(range.high >> 8 * c);
        channels |= (uint32_t)is_out << c;
    }
    return channels;
}

/* A neighbour whose range is wide would suit any colour, so spangl's own colour there must. */
static bool suits_a_neighbour(const Inquiry *inquiry, size_t index) {
    const int32_t width = inquiry->ours.width;
    const int32_t x = (int32_t)(index % (size_t)width), y = (int32_t)(index / (size_t)width);
    const Box around =
        box_intersect((Box){x - 1, y - 1, x + 2, y + 2}, (Box){0, 0, width, inquiry->ours.height});
    bool suits = false;
    for (int32_t row = around.y0; row < around.y1; row++) {
        for (int32_t column = around.x0; column < around.x1; column++) {
            const uint32_t ours = packed_pixels(&inquiry->ours)[(ptrdiff_t)row * width + column];
            suits |= !channels_out_of_range(packed_pixels(&inquiry->theirs)[index],
                                            (PixelVerdict){.low = ours, .high = ours}, 1);
        }
    }
    return suits;
}

/* A bit for each Symptom that the pixel speaks against. */
static uint32_t objections_of_pixel(const Inquiry *inquiry, const Picture *cleared, size_t index) {
    const uint32_t pixel = packed_pixels(&inquiry->theirs)[index];
    const PixelVerdict range = inquiry->verdict.pixels[index];
    const bool is_clear = pixel == packed_pixels(cleared)[index];
    if (range.status != PIXEL_WRONG) {
        return (uint32_t)!is_clear << SYMPTOM_UNDRAWN;
    }
    const uint32_t channels = channels_out_of_range(pixel, range, 0);
    const bool is_single = channels != 0 && (channels & (channels - 1)) == 0;
    const bool is_slight = channels != 0 && !channels_out_of_range(pixel, range, SLIGHT_ERROR);
    return ~((uint32_t)is_clear << SYMPTOM_UNDRAWN | (uint32_t)is_clear << SYMPTOM_MISSING |
             (uint32_t)(channels == 1 << ALPHA && pixel >> 24 == 255) << SYMPTOM_OPAQUE |
             (is_single ? channels : 0) << SYMPTOM_RED | (uint32_t)is_slight << SYMPTOM_SLIGHT |
             (uint32_t)suits_a_neighbour(inquiry, index) << SYMPTOM_EDGES);
}

static void tell_first(Inquiry *inquiry, size_t index, uint32_t objections) {
    for (Symptom symptom = 0; symptom < SYMPTOM_COUNT; symptom++) {
        if (inquiry_is_open(inquiry, index) && !(objections >> symptom & 1)) {
            inquiry_say(inquiry, index, CAUSE_SYMPTOM, "%s", TEXTS[symptom]);
        }
    }
}

bool symptom_tell(Inquiry *inquiry) {
    Picture cleared = {0};
    uint32_t *objections = calloc(inquiry->case_count, sizeof *objections);
    const bool fine = (objections || fail_out_of_memory(inquiry->problem)) &&
                      inquiry_draw(inquiry->scene, true, &cleared, inquiry->problem);
    for (size_t i = 0; fine && i < inquiry->pixel_count; i++) {
        if (inquiry_is_open(inquiry, inquiry->case_of[i])) {
            objections[inquiry->case_of[i]] |= objections_of_pixel(inquiry, &cleared, i);
        }
    }
    for (size_t i = 0; fine && i < inquiry->case_count; i++) {
        tell_first(inquiry, i, objections[i]);
    }
    picture_free(&cleared);
    free(objections);
    return fine;
}

bool symptom_tell_blank(Inquiry *inquiry) {
    Picture cleared = {0};
    if (!inquiry_draw(inquiry->scene, true, &cleared, inquiry->problem)) {
        return false;
    }
    bool is_cleared = true, is_black = true;
    for (size_t i = 0; i < inquiry->pixel_count; i++) {
        const uint32_t pixel = packed_pixels(&inquiry->theirs)[i];
        is_cleared &= pixel == packed_pixels(&cleared)[i];
        is_black &= (pixel & 0xffffff) == 0 && (packed_pixels(&cleared)[i] & 0xffffff) != 0;
    }
    for (size_t i = 0; (is_cleared || is_black) && i < inquiry->case_count; i++) {
        if (inquiry_is_open(inquiry, i)) {
            inquiry_say(inquiry, i, CAUSE_SYMPTOM, "%s",
                        is_cleared ? TEXTS[SYMPTOM_UNDRAWN]
                                   : "the whole picture is black; if every scene's is, see that "
                                     "the target which is drawn to is the one that is read");
        }
    }
    picture_free(&cleared);
    return true;
}
