/* Measures a driver's arithmetic: for each trait, the choice under which the model draws most like
 * the driver. */
#ifndef TOOLS_CONFORM_PROBE_PROBE_H
#define TOOLS_CONFORM_PROBE_PROBE_H

#include "oracle/imitator/profile.h"
#include "tools/common/picture/picture.h"
#include "tools/scenes/scene/scene.h"

typedef struct ProbedDriver {
    /* It leaves the picture as all zeros when the driver lacks what the scene needs. */
    bool (*draw)(void *user, const Scene *scene, Picture *picture, Problem *problem);
    void *user;
} ProbedDriver;

typedef struct ProbeResult {
    Profile profile;
    /* Of each trait's scene: its pixels, and those that the model draws otherwise even so. A
     * trait with no pixels was not measured. */
    int64_t pixels[TRAIT_COUNT], differing[TRAIT_COUNT];
} ProbeResult;

bool probe_driver(ProbedDriver driver, ProbeResult *result, Problem *problem);

#endif
