/* The enums that may stand in one slot of a call. spangl itself says which, by accepting them. */
#ifndef TOOLS_SCENES_MUTATION_SIBLINGS_H
#define TOOLS_SCENES_MUTATION_SIBLINGS_H

#include "tools/scenes/mutation/operands.h"

enum { MAX_SIBLINGS = 128 };

typedef struct Choices {
    GLenum values[MAX_SIBLINGS];
    int32_t count;
} Choices;

bool choices_have(const Choices *set, GLenum value);

/* A full set stays as it is. */
void choices_add(Choices *set, GLenum value);

/* Those with which the call fares as it does now; none for a slot that holds a number. It needs a
 * current context of spangl's that draws nothing, and leaves any state there. */
Choices siblings_find(const CallOperands *operands, int32_t slot);

/* The same with the sized and compressed internal formats, for which their base formats stand. */
Choices siblings_find_all(const CallOperands *operands, int32_t slot);

/* Gives the slot this value, and says whether the call, which has no long data, then raises no
 * error. It needs the same context. */
bool operands_are_accepted(CallOperands *operands, int32_t slot, double value);

/* Whether the names differ only in their digits, as GL_LIGHT0 and GL_LIGHT1 do. */
bool enums_are_kin(GLenum a, GLenum b);

#endif
