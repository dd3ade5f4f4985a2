/* Small scenes that each show whether a driver has one feature, or reaches one limit. Each uses as
 * few other calls as it can, and colours that survive any target and any rounding. */
#ifndef TOOLS_SCENES_LOWERING_TRIAL_SCENES_H
#define TOOLS_SCENES_LOWERING_TRIAL_SCENES_H

#include "tools/common/picture/picture.h"
#include "tools/scenes/abilities/feature.h"
#include "tools/scenes/abilities/limit.h"
#include "tools/scenes/scene/scene.h"

/* What shows that the driver has the feature. A feature with a bug must be judged, and not excused
 * as a lack, so most trials also pass if its calls change the picture in any way. */
typedef enum {
    SHOWS_GREEN,
    SHOWS_ANY_BUT_RED,
    SHOWS_NOTHING_BUT_GREEN, /* where a driver without the feature also takes the calls */
} TrialSign;

typedef struct Trial {
    void (*draw)(GLenum variant);
    GLenum variant;
    Feature feature;
    TrialSign sign;
    Feature also; /* that it may use without having been tried */
} Trial;

/* Each comes after those whose features it uses. A feature with several needs to pass only one. */
extern const Trial feature_trials[];
extern const size_t feature_trial_count;

/* That a driver draws at all. */
extern const Trial control_trial;

/* Its picture tells which way a signed byte becomes a colour. */
extern const Trial signed_byte_trial;
bool trial_shows_bytes_over_127(const Picture *picture);

typedef struct LimitTrial {
    Limit limit;
    void (*draw)(GLenum amount);
    int32_t most;
    bool doubles;    /* from one amount to the next, which otherwise adds one */
    Feature feature; /* without which there is no more than the least */
} LimitTrial;

extern const LimitTrial limit_trials[];
extern const size_t limit_trial_count;

/* NULL with the problem. */
Scene *trial_record(const Trial *trial, Problem *problem);

/* By the middle of this picture alone. */
bool trial_has_passed(const Trial *trial, const Picture *picture);

#endif
