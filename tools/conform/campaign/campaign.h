/* A whole run of `conform` or `check`: from the chosen scenes to the report and the exit status. */
#ifndef TOOLS_CONFORM_CAMPAIGN_CAMPAIGN_H
#define TOOLS_CONFORM_CAMPAIGN_CAMPAIGN_H

#include "tools/conform/run/selection.h"
#include "tools/conform/run/source_options.h"
#include "tools/conform/verdict/standard.h"

/* Both commands' options start with these. */
enum {
    OPTION_CASES = SELECTION_OPTION_COUNT,
    OPTION_REPORT,
    OPTION_JUNIT,
    OPTION_BASELINE,
    OPTION_WRITE_BASELINE,
    OPTION_PROFILE,
    OPTION_STRICT,
    CAMPAIGN_OPTION_COUNT,
};

/* clang-format off */
#define CAMPAIGN_OPTIONS \
    SELECTION_OPTIONS, \
    [OPTION_CASES] = {"cases", NULL, "print a line for every case", 0}, \
    [OPTION_REPORT] = {"report", "DIR", "write an HTML report", 0}, \
    [OPTION_JUNIT] = {"junit", "FILE", "write JUnit XML, with a testcase for each scene", 0}, \
    [OPTION_BASELINE] = {"baseline", "FILE", "let the scenes and cases that it names fail", 0}, \
    [OPTION_WRITE_BASELINE] = {"write-baseline", "FILE", "add this run's failures, and drop what it fixed", 0}, \
    [OPTION_PROFILE] = PROFILE_OPTION, \
    [OPTION_STRICT] = STRICT_OPTION
/* clang-format on */

typedef struct CampaignPlan {
    const char *title; /* of the report */
    SceneSelection selection;
    SourceOptions source;
    const char *picture; /* the file for a selection of one scene, in place of a folder; or NULL */
} CampaignPlan;

/* Returns the exit status. A plan that could not be made is given with its `refusal`, since the
 * reports of an earlier run must go even then. Otherwise that is NULL. */
int campaign_run(const CampaignPlan *plan, const Invocation *invocation, const Problem *refusal);

#endif
