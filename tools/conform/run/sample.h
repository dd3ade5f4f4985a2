/* A scene, fitted to a driver, and what the driver made of it. */
#ifndef TOOLS_CONFORM_RUN_SAMPLE_H
#define TOOLS_CONFORM_RUN_SAMPLE_H

#include "tools/conform/verdict/case_verdicts.h"
#include "tools/scenes/driver/driver.h"
#include "tools/scenes/lowering/lower.h"

/* What each case lacks when the driver cannot make the scene's target. */
#define TARGET_SIZE_FEATURE "target-size"
/* The same when it refuses one of the scene's framebuffer objects. */
#define FRAMEBUFFER_FORMATS_FEATURE "framebuffer-formats"

/* All zeros has nothing to free. */
typedef struct Sample {
    DrawStatus status; /* never one of a lack */
    Problem problem;   /* with any status but DRAWN */

    /* With DRAWN these are all set, and after a crash or a hang all but the picture. */
    const Scene *scene; /* as it was named or given */
    Lowering lowering;  /* judge `meant`; `lacks` has what each case lacks */
    CaseScope *scopes; /* the same for examine_cases(); the caller may fill in their other fields */
    Picture picture;   /* blank when every case is unsupported */
    const char *lacked; /* NULL, or the one of the two features above that the driver lacked */
    bool lacks_file;    /* a folder has no picture for it */

    /* A generated scene tests nothing in particular, so it is judged as it is meant. */
    bool is_generated;
    Scene *owned;
} Sample;

/* For a sample that has no picture. */
static inline Outcome draw_outcome(DrawStatus status) {
    return status == DRAW_CRASHED || status == DRAW_HUNG ? OUTCOME_FAILED : OUTCOME_ERROR;
}

/* Starts one with a scene that outlives it. The name is NULL for a scene that has none. */
Sample sample_of(const Scene *scene, const char *name);

/* These four make one, and each returns false with the sample's problem. It is DRAW_REFUSED until
 * its maker says otherwise. */
bool sample_open(Sample *sample, const char *name);
bool sample_lower(Sample *sample, const Abilities *abilities);
bool sample_lower_again(Sample *sample, const char *withheld);
bool sample_leave_blank(Sample *sample); /* which makes it DRAWN */

/* Makes every case unsupported, for DRAW_LACKS_SIZE or DRAW_LACKS_FORMATS. */
void sample_lack_target(Sample *sample, DrawStatus lack);

bool sample_has_supported_case(const Sample *sample);

/* Leaves all zeros. */
void sample_free(Sample *sample);

#endif
