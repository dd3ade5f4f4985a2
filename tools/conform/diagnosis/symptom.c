#include "tools/conform/diagnosis/symptom.h"

#include <stdlib.h>

enum { SLIGHT_ERROR = 4 }; /* of 255 */

/* The most telling comes first. */
typedef enum {
    SYMPTOM_UNDRAWN,
    SYMPTOM_OPAQUE,
    SYMPTOM_RED,
    SYMPTOM_GREEN,
    SYMPTOM_BLUE,
    SYMPTOM_ALPHA,
    SYMPTOM_SLIGHT,
    SYMPTOM_MISSING,
    SYMPTOM_EDGES,
    SYMPTOM_COUNT,
} Symptom;

static const char *const TEXTS[SYMPTOM_COUNT] = {
    [SYMPTOM_UNDRAWN] = "nothing was drawn",
    [SYMPTOM_OPAQUE] = "only alpha is wrong (it is 255)",
    [SYMPTOM_RED] = "only red is wrong",
    [SYMPTOM_GREEN] = "only green is wrong",
    [SYMPTOM_BLUE] = "only blue is wrong",
    [SYMPTOM_ALPHA] = "only alpha is wrong",
    [SYMPTOM_SLIGHT] = "no pixel is more than 4 of 255 out",
    [SYMPTOM_MISSING] = "pixels are missing (each wrong one has the clear colour)",
    [SYMPTOM_EDGES] = "only pixels on edges are wrong (each has a neighbour's colour)",
};

static bool resembles_a_neighbour(const Inquiry *inquiry, size_t index) {
    const int32_t width = inquiry->ours.width;
    const int32_t x = (int32_t)(index % (size_t)width), y = (int32_t)(index / (size_t)width);
    const Box around =
        box_intersect((Box){x - 1, y - 1, x + 2, y + 2}, (Box){0, 0, width, inquiry->ours.height});
    const uint32_t *ours = packed_pixels(&inquiry->ours);
    bool found = false;
    for (int32_t row = around.y0; row < around.y1; row++) {
        for (int32_t column = around.x0; column < around.x1; column++) {
            found |= inquiry_resembles(inquiry, index, ours[(ptrdiff_t)row * width + column]);
        }
    }
    return found && !inquiry_resembles(inquiry, index, ours[index]);
}

/* A bit for each Symptom that the pixel speaks against. */
static uint32_t objections_of_pixel(const Inquiry *inquiry, const Picture *cleared, size_t index) {
    const uint32_t pixel = packed_pixels(&inquiry->theirs)[index];
    const PixelVerdict range = inquiry->verdict.pixels[index];
    const bool is_clear = inquiry_resembles(inquiry, index, packed_pixels(cleared)[index]);
    if (!inquiry_is_astray(inquiry, index)) {
        return (uint32_t)!is_clear << SYMPTOM_UNDRAWN;
    }
    const uint32_t channels = inquiry->cases[inquiry->case_of[index]].wrong_channels;
    const bool is_missing =
        is_clear && packed_pixels(cleared)[index] != packed_pixels(&inquiry->ours)[index];
    const bool holds[SYMPTOM_COUNT] = {
        [SYMPTOM_UNDRAWN] = is_missing,
        [SYMPTOM_OPAQUE] = channels == ALPHA_CHANNEL && pixel >= ALPHA_CHANNEL,
        [SYMPTOM_RED] = channels == 0xff,
        [SYMPTOM_GREEN] = channels == 0xff00,
        [SYMPTOM_BLUE] = channels == 0xff0000,
        [SYMPTOM_ALPHA] = channels == ALPHA_CHANNEL,
        [SYMPTOM_SLIGHT] = channels_out_of_range(pixel, range, 0) &&
                           !channels_out_of_range(pixel, range, SLIGHT_ERROR),
        [SYMPTOM_MISSING] = is_missing,
        [SYMPTOM_EDGES] = resembles_a_neighbour(inquiry, index),
    };
    uint32_t objections = 0;
    for (Symptom symptom = 0; symptom < SYMPTOM_COUNT; symptom++) {
        objections |= (uint32_t)!holds[symptom] << symptom;
    }
    return objections;
}

static void tell_first(Inquiry *inquiry, size_t index, uint32_t objections) {
    for (Symptom symptom = 0; symptom < SYMPTOM_COUNT; symptom++) {
        if (inquiry_is_open(inquiry, index) && inquiry->cases[index].astray > 0 &&
            !(objections >> symptom & 1)) {
            inquiry_say(inquiry, index, CAUSE_SYMPTOM, "%s", TEXTS[symptom]);
        }
    }
}

bool symptom_tell(Inquiry *inquiry) {
    Picture cleared = {0};
    uint32_t *objections = calloc(inquiry->case_count, sizeof *objections);
    const bool fine = (objections || fail_out_of_memory(inquiry->problem)) &&
                      inquiry_draw(inquiry, inquiry->scene, true, &cleared);
    for (size_t i = 0; fine && i < inquiry->pixel_count; i++) {
        uint32_t *of_case = &objections[inquiry->case_of[i]];
        if (inquiry_is_open(inquiry, inquiry->case_of[i]) && *of_case != (1 << SYMPTOM_COUNT) - 1) {
            *of_case |= objections_of_pixel(inquiry, &cleared, i);
        }
    }
    for (size_t i = 0; fine && i < inquiry->case_count; i++) {
        tell_first(inquiry, i, objections[i]);
    }
    picture_free(&cleared);
    free(objections);
    return fine;
}

/* NULL unless the picture shows no primitive. */
static const char *blank_text(const Inquiry *inquiry, const Picture *cleared, bool may_slip) {
    bool is_cleared = true, is_black = may_slip;
    for (size_t i = 0; (is_cleared || is_black) && i < inquiry->pixel_count; i++) {
        is_cleared &= inquiry_resembles(inquiry, i, packed_pixels(cleared)[i]);
        is_black &= (packed_pixels(&inquiry->theirs)[i] & ~ALPHA_CHANNEL) == 0 &&
                    packed_pixels(&inquiry->theirs)[i] == packed_pixels(&inquiry->theirs)[0];
    }
    if (is_cleared) {
        return TEXTS[SYMPTOM_UNDRAWN];
    }
    return is_black ? "the whole picture is black; if every scene's is, see that the target which "
                      "is drawn to is the one that is read"
                    : NULL;
}

bool symptom_tell_blank(Inquiry *inquiry, bool may_slip) {
    Picture cleared = {0};
    if (!inquiry_draw(inquiry, inquiry->scene, true, &cleared)) {
        return false;
    }
    const char *text = blank_text(inquiry, &cleared, may_slip);
    for (size_t i = 0; text && i < inquiry->case_count; i++) {
        if (inquiry_is_open(inquiry, i)) {
            inquiry_say(inquiry, i, CAUSE_SYMPTOM, "%s", text);
        }
    }
    picture_free(&cleared);
    return true;
}
