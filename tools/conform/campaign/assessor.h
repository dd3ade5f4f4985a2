/* Takes one scene of a run from its sample to its result: verdicts, causes and words. */
#ifndef TOOLS_CONFORM_CAMPAIGN_ASSESSOR_H
#define TOOLS_CONFORM_CAMPAIGN_ASSESSOR_H

#include "tools/conform/diagnosis/diagnoser.h"
#include "tools/conform/run/baseline.h"
#include "tools/conform/run/sample.h"
#include "tools/conform/run/selection.h"
#include "tools/conform/run/source.h"
#include "tools/conform/verdict/examine.h"

/* What the scenes of a run share. */
typedef struct Assessor {
    Standard standard;
    Baseline baseline;
    Diagnoser *diagnoser;
    Source *driver; /* NULL unless the pictures come from a live one */
    DriverDescription description;
    bool has_shown[MAX_CASE_DEVIATIONS]; /* for each of case_deviations */
    bool wants_pictures; /* for an HTML report, which also gives known failures their causes */
} Assessor;

/* The sample is DRAWN. The caller frees the finding's result. */
Finding assess_scene(Assessor *assessor, const char *name, ChosenCases chosen, Sample *sample);

/* Prints a line for each deviation that excused a case. */
void assessor_print_deviations(const Assessor *assessor);

#endif
