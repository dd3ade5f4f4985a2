/* One scene's picture under diagnosis: what is wrong in each case, and what has been said of it.
 * Every picture here has its rows from the bottom, as a Verdict has. */
#ifndef TOOLS_CONFORM_DIAGNOSIS_INQUIRY_H
#define TOOLS_CONFORM_DIAGNOSIS_INQUIRY_H

#include "tools/conform/diagnosis/cause.h"

typedef struct Inquiry {
    const Scene *scene;
    const Standard *standard;
    size_t pixel_count, case_count;
    uint16_t *case_of; /* for each pixel */
    Picture theirs, ours;
    Judge *judge;
    Verdict verdict;
    const bool *is_skipped;
    int64_t *wrong; /* for each case: its wrong pixels, or 0 if it is skipped */
    Cause *causes;
    Problem *problem;
} Inquiry;

/* Judges the picture. Close the inquiry whether or not it opens. */
bool inquiry_open(Inquiry *inquiry, const Evidence *evidence, Cause *causes, Problem *problem);
void inquiry_close(Inquiry *inquiry);

/* Draws with the fast back end on this thread, or with `clears_only` leaves out every primitive. */
bool inquiry_draw(const Scene *scene, bool clears_only, Picture *picture, Problem *problem);

/* The judge of the inquiry's scene, or of a changed one, under its standard. NULL with the problem.
 */
Judge *inquiry_judge_of(const Inquiry *inquiry, const Scene *scene);

/* The driver's own deviations are always among the excuses. */
bool inquiry_consult(const Inquiry *inquiry, const Judge *judge, const Picture *picture,
                     DeviationSet more_excuses, Verdict *verdict);

/* Counts for each case the pixels that a verdict has wrong, or can no longer judge. */
void inquiry_count_wrong(const Inquiry *inquiry, const Verdict *verdict, int64_t *wrong);

__attribute__((format(printf, 4, 5))) void inquiry_say(Inquiry *inquiry, size_t index,
                                                       CauseKind kind, const char *format, ...);

static inline bool inquiry_skips(const Inquiry *inquiry, size_t index) {
    return inquiry->is_skipped && inquiry->is_skipped[index];
}

static inline bool inquiry_passes(const Inquiry *inquiry, size_t index) {
    return inquiry->wrong[index] == 0 && !inquiry_skips(inquiry, index);
}

/* Whether the case fails, and nothing has been said of it. */
static inline bool inquiry_is_open(const Inquiry *inquiry, size_t index) {
    return inquiry->wrong[index] > 0 && inquiry->causes[index].kind == CAUSE_NONE;
}

size_t inquiry_open_count(const Inquiry *inquiry);

static inline const uint32_t *packed_pixels(const Picture *picture) {
    return (const void *)picture->pixels;
}

#endif
