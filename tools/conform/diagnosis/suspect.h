/* A mutation that seems to bear on the open cases, and the judge's word on it. */
#ifndef TOOLS_CONFORM_DIAGNOSIS_SUSPECT_H
#define TOOLS_CONFORM_DIAGNOSIS_SUSPECT_H

#include "tools/conform/diagnosis/closeness.h"
#include "tools/scenes/mutation/mutation.h"

/* What a mutation does to one case. */
typedef enum {
    EFFECT_NONE,
    EFFECT_SLIGHT, /* it changes pixels, neither clearly for the better nor for the worse */
    EFFECT_SPOILS,
    EFFECT_HELPS,
    EFFECT_FITS,
} Effect;

typedef struct Suspect {
    Mutation mutation;
    const struct Suspect *accomplice; /* NULL, or one that is applied first */
    bool alpha_only;                  /* the other channels are drawn as they should be */
    bool is_known;                    /* it has explained an earlier scene */
    bool is_tried;                    /* before the judge */
    int64_t error;                    /* that is left in the cases that it fits */
    uint8_t *effects;                 /* an Effect for each case */
} Suspect;

/* Counts of cases. */
typedef struct Standing {
    int32_t fits, helps; /* of the open ones */
    int32_t contradicts; /* passing ones that it spoils */
    int32_t misses;      /* failing ones that it changes to no purpose */
} Standing;

/* Whether it is known, or a capability that is missing: the commonest of bugs. */
bool suspect_is_likely(const Suspect *suspect);

/* Fills in its error and effects, from the picture that it gives. */
void suspect_weigh(Suspect *suspect, const Inquiry *inquiry, const Closeness *cases);

Standing suspect_standing(const Suspect *suspect, const Inquiry *inquiry);

/* False when the rest of the scene makes its fits look like chance, whatever the judge says. */
bool suspect_may_stand(const Suspect *suspect, Standing standing);

/* Shows the judge the changed scene, and gives the suspect as the cause of each case that then
 * passes, unless the rest of the scene makes that look like chance. Deviations that the driver has
 * shown may help. */
bool suspect_confirm(const Suspect *suspect, Inquiry *inquiry, const Scene *changed,
                     DeviationSet shown, bool *is_confirmed);

#endif
