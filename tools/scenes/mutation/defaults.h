/* The settings whose initial value is an enum that a scene may rely on without saying it. */
#ifndef TOOLS_SCENES_MUTATION_DEFAULTS_H
#define TOOLS_SCENES_MUTATION_DEFAULTS_H

#include "tools/scenes/mutation/operands.h"

typedef struct Default {
    CallId id;
    GLenum target, pname; /* 0 where the call has none */
    GLenum initial;
    GLenum capability; /* without which it does not matter, or 0 */
    GLenum twin;       /* a second pname that goes with the first, or 0 */
} Default;

extern const Default defaults[];
extern const size_t default_count;

/* The call that gives the setting this value, which is its last operand. */
CallOperands default_call(const Default *setting, GLenum value);

/* By Signature.implemented_as. NULL when there is none. */
const Default *default_find(CallId call, GLenum pname);

#endif
