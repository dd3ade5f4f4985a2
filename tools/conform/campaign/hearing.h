/* Takes one scene of a run from its sample to its result: verdicts, causes and words. */
#ifndef TOOLS_CONFORM_CAMPAIGN_HEARING_H
#define TOOLS_CONFORM_CAMPAIGN_HEARING_H

#include "tools/conform/diagnosis/diagnoser.h"
#include "tools/conform/run/baseline.h"
#include "tools/conform/run/sample.h"
#include "tools/conform/run/selection.h"
#include "tools/conform/verdict/examine.h"

/* What the scenes of a run share. */
typedef struct Hearing {
    Standard standard;
    Baseline baseline;
    Diagnoser *diagnoser;
    bool wants_pictures; /* for an HTML report, which also gives known failures their causes */
} Hearing;

/* The sample is DRAWN. The caller frees the finding's result. */
Finding hear_scene(Hearing *hearing, const char *name, ChosenCases chosen, Sample *sample);

#endif
