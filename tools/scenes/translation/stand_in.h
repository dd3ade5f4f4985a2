/* A withheld call may have a stand-in: the same call with other enums, which the driver has and
 * which often draw the same. The pictures show whether they do. */
#ifndef TOOLS_SCENES_TRANSLATION_STAND_IN_H
#define TOOLS_SCENES_TRANSLATION_STAND_IN_H

#include "tools/scenes/abilities/lack.h"
#include "tools/scenes/abilities/meaning.h"

enum { STAND_IN_MAX_CHANGES = 4 };

/* With no changes there is none. */
typedef struct StandIn {
    uint8_t count;
    uint8_t arguments[STAND_IN_MAX_CHANGES];
    uint16_t values[STAND_IN_MAX_CHANGES];
} StandIn;

StandIn stand_in_find(const Call *call, const Lack *lack);

/* False when there is no room, or the argument is no enum. */
bool stand_in_add(StandIn *stand_in, CallId id, uint8_t argument, uint16_t value);

Call stand_in_apply(Call call, StandIn stand_in);

#endif
