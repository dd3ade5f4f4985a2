/* A family is a call with its type variants, and goes by the call that spangl implements. */
#ifndef TOOLS_SCENES_ABILITIES_FAMILY_H
#define TOOLS_SCENES_ABILITIES_FAMILY_H

#include "gl_subset/signature/signature.h"

typedef struct FamilyName {
    char text[48];
} FamilyName;

CallId family_of(CallId id);

/* The members are the ids from the family's own up to this one, which is not among them. */
CallId family_end(CallId family);

/* As the specification writes it: "glTexEnv" or "glColor". */
FamilyName family_name(CallId family);

#endif
