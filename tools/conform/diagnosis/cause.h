/* What a diagnosis starts from, and what it comes to. */
#ifndef TOOLS_CONFORM_DIAGNOSIS_CAUSE_H
#define TOOLS_CONFORM_DIAGNOSIS_CAUSE_H

#include "tools/conform/verdict/standard.h"
#include "tools/scenes/mutation/mutation.h"
#include "tools/scenes/scene/scene.h"

typedef struct Evidence {
    const Scene *scene;     /* as it was meant */
    const Picture *picture; /* the driver's, of the scene's size */
    const Standard *standard;
    const bool *is_skipped; /* NULL, or for each case whether it counts neither way */
    const Verdict *verdict; /* NULL, or on all the cases that count, which saves judging them */
} Evidence;

typedef enum {
    CAUSE_NONE,
    CAUSE_SYMPTOM,     /* true of the wrong pixels, but unlike bugs may share it */
    CAUSE_EXPLANATION, /* the judge passes the case under it */
} CauseKind;

enum { CAUSE_SIZE = 480 };

typedef struct Cause {
    CauseKind kind;
    /* "as if GL_CLIP_PLANE0 were off", "only alpha is wrong". One cause has one text. */
    char text[CAUSE_SIZE];
    /* Of an explanation, if it is of either sort. */
    Mutation mutations[2];
    int32_t mutation_count;
    bool alpha_only;
    DeviationSet deviations;
} Cause;

/* The explanation by one or two mutations. `remark` follows its words. */
Cause cause_of_mutations(const Mutation *mutations, int32_t count, bool alpha_only,
                         const char *remark);

#endif
