/* The calls of a scene that a driver is not given, each with the feature that it lacks for them. */
#ifndef TOOLS_SCENES_TRANSLATION_WITHHELD_H
#define TOOLS_SCENES_TRANSLATION_WITHHELD_H

#include "tools/scenes/translation/stand_in.h"

typedef struct Withholding {
    uint32_t lack; /* 0 for a call that is kept, or else 1 more than its index in `lacks` */
    StandIn stand_in;
} Withholding;

/* All zeros withholds nothing. */
typedef struct Withheld {
    Withholding *calls; /* for each call of the scene and then each case, or NULL */
    Lack *lacks;        /* in the order in which they were met */
    size_t lack_count, lack_capacity;
} Withheld;

/* A quiz is withheld as if it were a call, after the last one. */
static inline size_t withheld_length(const Scene *scene) {
    return scene->call_count + scene->case_count;
}

bool withheld_add(Withheld *withheld, const Scene *scene, size_t call, const Lack *lack,
                  StandIn stand_in, Problem *problem);

/* The scene with some of the lacks: those whose flags are set, or all when `chosen` is NULL. NULL
 * with the problem. */
Scene *withheld_apply(const Withheld *withheld, const Scene *scene, const bool *chosen,
                      Problem *problem);

void withheld_free(Withheld *withheld);

#endif
