/* One scene's picture under diagnosis: what is wrong in each case, and what has been said of it.
 * Every picture here has its rows from the bottom, as a Verdict has. */
#ifndef TOOLS_CONFORM_DIAGNOSIS_INQUIRY_H
#define TOOLS_CONFORM_DIAGNOSIS_INQUIRY_H

#include "tools/conform/diagnosis/cause.h"

enum { MAX_WITNESSES = 16 };
#define ALPHA_CHANNEL 0xff000000u

typedef struct CaseFile {
    bool is_skipped;
    int64_t wrong, astray; /* pixels; see inquiry_is_astray() */
    /* Some of the latter, evenly spread. */
    size_t witnesses[MAX_WITNESSES];
    int32_t witness_count;
    uint32_t wrong_channels; /* the bytes of a pixel in which any is out of range */
    uint32_t gross_channels; /* the same, by more than Inquiry.coarseness */
    DeviationSet deviations; /* that would explain it, or 0 */
    /* For inquiry_retry(): whether to judge it, and then what the judge said. */
    bool is_retried, passes_retrial;
    DeviationSet needs;
    int64_t vague; /* pixels that were astray, and may now be anything */
} CaseFile;

typedef struct Inquiry {
    const Scene *scene;
    DeviationSet excuses;
    size_t pixel_count, case_count;
    uint16_t *case_of; /* for each pixel */
    bool *wanted;      /* the same: room for whoever asks the judge */
    Picture theirs, ours;
    Verdict verdict;
    bool owns_verdict;
    uint32_t channels;  /* the bytes of a pixel that the driver has */
    int32_t coarseness; /* how far, of 255, its buffer and its imprecision may put a colour out */
    CaseFile *cases;
    Cause *causes;
    int64_t work;              /* done so far, in units of about a nanosecond */
    size_t errors, own_errors; /* of GL: in the latest drawing, and in the scene as it is */
    Problem *problem;
} Inquiry;

/* Judges the picture. Close the inquiry whether or not it opens. */
bool inquiry_open(Inquiry *inquiry, const Evidence *evidence, Cause *causes, Problem *problem);
void inquiry_close(Inquiry *inquiry);

/* Draws with the fast back end on this thread, or with `clears_only` leaves out every primitive. */
bool inquiry_draw(Inquiry *inquiry, const Scene *scene, bool clears_only, Picture *picture);

/* False, with nothing to free, when the mutation is of no use: it changes no call, or gives a scene
 * that is unsafe or too large, or only raises errors where a drop would say the same plainly. */
bool inquiry_draw_mutant(Inquiry *inquiry, const Scene *scene, const Mutation *mutation,
                         Picture *picture);

/* The inquiry's own scene and picture, or changed ones. */
typedef struct Retrial {
    const Scene *scene;
    const Picture *picture;
    DeviationSet more_excuses;
    bool alpha_only; /* the other channels of a pixel are not looked at */
    bool is_far_fetched;
} Retrial;

/* Judges the pixels of Inquiry.wanted, and sets each case's `passes_retrial` and `needs`. */
bool inquiry_retry_pixels(Inquiry *inquiry, const Retrial *retrial);

/* The same for all the pixels of each case that `is_retried`. */
bool inquiry_retry(Inquiry *inquiry, const Retrial *retrial);

__attribute__((format(printf, 4, 5))) void inquiry_say(Inquiry *inquiry, size_t index,
                                                       CauseKind kind, const char *format, ...);

static inline bool inquiry_passes(const Inquiry *inquiry, size_t index) {
    return inquiry->cases[index].wrong == 0 && !inquiry->cases[index].is_skipped;
}

/* Whether the case fails, and nothing has been said of it. */
static inline bool inquiry_is_open(const Inquiry *inquiry, size_t index) {
    return inquiry->cases[index].wrong > 0 && inquiry->causes[index].kind == CAUSE_NONE;
}

size_t inquiry_open_count(const Inquiry *inquiry);

/* The bytes in which a pixel is further than the margin from its range. */
uint32_t channels_out_of_range(uint32_t pixel, PixelVerdict range, int32_t margin);

/* Whether the driver's pixel has about this value. */
bool inquiry_resembles(const Inquiry *inquiry, size_t index, uint32_t value);

/* Whether it is wrong and unlike spangl's. The judge rejects a whole point, or column of a line,
 * even the pixels of it that are like spangl's. */
bool inquiry_is_astray(const Inquiry *inquiry, size_t index);

static inline const uint32_t *packed_pixels(const Picture *picture) {
    return (const void *)picture->pixels;
}

#endif
