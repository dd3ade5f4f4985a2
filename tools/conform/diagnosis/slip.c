#include "tools/conform/diagnosis/slip.h"

#include <stdlib.h>

#include "tools/conform/diagnosis/closeness.h"

typedef struct ByteOrder {
    const char *name;
    uint8_t places[4]; /* of red, green, blue and alpha */
} ByteOrder;

static const ByteOrder ORDERS[] = {
    {NULL, {0, 1, 2, 3}},
    {"red and blue were exchanged", {2, 1, 0, 3}},
    {"each pixel's bytes were in the order ABGR", {3, 2, 1, 0}},
    {"each pixel's bytes were in the order ARGB", {1, 2, 3, 0}},
};

typedef struct Slip {
    bool is_upside_down;
    const ByteOrder *order;
} Slip;

/* Makes the slip in a copy of a picture, or undoes it. */
static bool reorder(Inquiry *inquiry, const Picture *from, Slip slip, bool undoes, Picture *to) {
    if (!picture_copy(to, from, inquiry->problem)) {
        return false;
    }
    for (size_t i = 0; slip.order->name && i < picture_bytes(from); i += 4) {
        for (size_t c = 0; c < 4; c++) {
            const size_t place = slip.order->places[c];
            to->pixels[i + (undoes ? c : place)] = from->pixels[i + (undoes ? place : c)];
        }
    }
    if (slip.is_upside_down) {
        picture_flip(to);
    }
    return true;
}

static bool mends_most(const Inquiry *inquiry, const Picture *trial, Closeness *cases) {
    if (!closeness_is_promising(inquiry, trial, inquiry->channels)) {
        return false;
    }
    closeness_measure(inquiry, trial, inquiry->channels, cases);
    int64_t astray = 0, gain = 0;
    for (size_t i = 0; i < inquiry->case_count; i++) {
        astray += inquiry->cases[i].astray;
        gain += inquiry->cases[i].is_skipped ? 0 : cases[i].mended - 4 * cases[i].spoilt;
    }
    return 4 * gain > 3 * astray;
}

static void say(Inquiry *inquiry, size_t index, Slip slip) {
    const bool is_whole = inquiry->cases[index].passes_retrial;
    const char *order = slip.order->name;
    const bool has_both = order && slip.is_upside_down;
    inquiry_say(inquiry, index, is_whole ? CAUSE_EXPLANATION : CAUSE_SYMPTOM,
                "%s %s%s%s; if every scene is so, read it back %s%s%s",
                is_whole ? "as if" : "in part as if",
                slip.is_upside_down ? "the picture were upside down" : "", has_both ? ", and " : "",
                order ? order : "", slip.is_upside_down ? "with the bottom row first" : "",
                has_both ? ", " : "", order ? "as red, green, blue and alpha" : "");
}

/* It stands unless some case passes only without it. */
static bool confirm(Inquiry *inquiry, Slip slip) {
    Picture undone = {0};
    for (size_t i = 0; i < inquiry->case_count; i++) {
        inquiry->cases[i].is_retried = !inquiry->cases[i].is_skipped;
    }
    const bool fine =
        reorder(inquiry, &inquiry->theirs, slip, true, &undone) &&
        inquiry_retry(inquiry, &(Retrial){.scene = inquiry->scene, .picture = &undone});
    picture_free(&undone);
    bool is_contradicted = false;
    for (size_t i = 0; fine && i < inquiry->case_count; i++) {
        is_contradicted |= inquiry_passes(inquiry, i) && !inquiry->cases[i].passes_retrial;
    }
    for (size_t i = 0; fine && !is_contradicted && i < inquiry->case_count; i++) {
        if (inquiry_is_open(inquiry, i)) {
            say(inquiry, i, slip);
        }
    }
    return fine;
}

static bool do_most_cases_fail(const Inquiry *inquiry) {
    size_t passing = 0;
    for (size_t i = CASE_REMAINDER + 1; i < inquiry->case_count; i++) {
        passing += inquiry_passes(inquiry, i);
    }
    return inquiry_open_count(inquiry) > passing;
}

bool slip_tell(Inquiry *inquiry) {
    Closeness *cases = calloc(inquiry->case_count, sizeof *cases);
    bool fine = cases || fail_out_of_memory(inquiry->problem);
    const size_t count = 2 * sizeof ORDERS / sizeof *ORDERS;
    for (size_t i = 1; fine && i < count && do_most_cases_fail(inquiry); i++) {
        const Slip slip = {i % 2, &ORDERS[i / 2]};
        Picture trial = {0};
        fine = reorder(inquiry, &inquiry->ours, slip, false, &trial) &&
               (!mends_most(inquiry, &trial, cases) || confirm(inquiry, slip));
        picture_free(&trial);
    }
    free(cases);
    return fine;
}
