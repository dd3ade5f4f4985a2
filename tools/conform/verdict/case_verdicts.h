/* Turns the verdicts on a picture's pixels into one for each case, and one for the scene. */
#ifndef TOOLS_CONFORM_VERDICT_CASE_VERDICTS_H
#define TOOLS_CONFORM_VERDICT_CASE_VERDICTS_H

#include "tools/common/report/results.h"
#include "tools/conform/verdict/case_deviation.h"
#include "tools/conform/verdict/standard.h"
#include "tools/conform/verdict/tally.h"
#include "tools/scenes/scene/scene.h"

/* What is settled about a case before its pixels are looked at. All zeros has it judged. */
typedef struct CaseScope {
    bool is_left_out;               /* by the user's choice of cases */
    bool is_excused;                /* by a baseline */
    const char *lacks;              /* the feature that makes it unsupported, or NULL */
    const CaseDeviation *deviation; /* that the driver is known to show in it, or NULL */
} CaseScope;

static inline bool case_is_judged(const CaseScope *scopes, size_t index) {
    return !scopes || (!scopes[index].is_left_out && !scopes[index].lacks);
}

typedef struct JudgedPicture {
    const Scene *scene;
    const CaseScope *scopes; /* one for each of its cases, or NULL */
    const uint16_t *owners;  /* its scene_case_map() */
    const Picture *picture;
    const Standard *standard;
    const Verdict *verdict; /* needs no pixels when no case is judged */
} JudgedPicture;

typedef struct SceneTally {
    Tally judged;  /* of all the judged cases */
    Tally gravest; /* of those among them whose outcome is the scene's */
    /* The cases that need each stage's imprecision. One with a wrong pixel does not count, since
     * some stage often happens to explain a few of its others. */
    size_t stage_cases[PRECISION_COUNT];
} SceneTally;

/* Sets the result's outcome, summary and cases. Free it even after a failure. */
bool fold_case_verdicts(const JudgedPicture *judged, Result *result, SceneTally *tally,
                        Problem *problem);

#endif
