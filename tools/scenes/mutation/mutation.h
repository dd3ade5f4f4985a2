/* A mutation changes a scene in one small way, as a driver's bug would: at every call that matches.
 * It is plain data, and means the same for any scene. */
#ifndef TOOLS_SCENES_MUTATION_MUTATION_H
#define TOOLS_SCENES_MUTATION_MUTATION_H

#include "gl_subset/signature/signature.h"

/* `slot` and `other` count a call's operands (operands.h). */
typedef enum {
    MUTATION_DROP,      /* the call is not made */
    MUTATION_REPLACE,   /* the enum at `slot` becomes `to` */
    MUTATION_SWAP,      /* the enums `first` and `to` at `slot` stand for each other */
    MUTATION_CLEAR_BIT, /* the mask at `slot` loses the bit `to` */
    MUTATION_FOLLOW,    /* what is set for `to` at `slot` is set for `first`, and nothing else is */
    MUTATION_COPY,      /* `to` operands from `slot` on take the values from `other` on */
    MUTATION_EXCHANGE,  /* `slot` and `other` change places */
    MUTATION_NEGATE,    /* the number at `slot` */
    MUTATION_FIX,       /* the number at `slot` becomes `to`, which is 0 or 1 */
    MUTATION_FROM_TOP,  /* the y at `slot` counts from the top; `other` is its height */
    MUTATION_TRANSPOSE, /* the call's matrix */
    MUTATION_ALWAYS_ON, /* the capability `first` */
    MUTATION_DEFAULT,   /* the setting starts as `to` */
    /* In these, what the call sets goes astray (astray.h). */
    MUTATION_UNSAVED,       /* no pop restores it */
    MUTATION_OVERSAVED,     /* every pop does, whatever was pushed */
    MUTATION_UNCOMPILED,    /* the call runs at once, and stays out of a list */
    MUTATION_LEAKED,        /* it runs at once, and is compiled too */
    MUTATION_DEFERRED,      /* it is compiled, though it should run at once */
    MUTATION_FROZEN,        /* a list keeps the value that it was compiled under */
    MUTATION_SHARED,        /* it goes to all texture units */
    MUTATION_FIRST_UNIT,    /* it goes to unit 0 */
    MUTATION_STICKY,        /* it goes to each texture that is bound later */
    MUTATION_RETRANSFORMED, /* it meets each draw's modelview matrix */
    MUTATION_EARLY,         /* it reaches the draw before it */
    /* These depend on the state, and for a call in a display list on the state as it is compiled.
     */
    MUTATION_UNTRANSFORMED, /* the call is made under an identity modelview matrix */
    MUTATION_NO_TEXTURE_MATRIX,
    MUTATION_RAW_NORMALS,        /* those of glNormal, not of an array, skip the modelview matrix */
    MUTATION_INCOMPLETE_SAMPLED, /* an incomplete 2D texture has its base level alone */
    MUTATION_INCOMPLETE_BLACK,   /* it is opaque black, as under a shader */
    MUTATION_UNTESTED_DEPTH,     /* depth is written even when its test is off */
    MUTATION_KIND_COUNT,
} MutationKind;

static inline bool mutation_is_astray(MutationKind kind) {
    return kind >= MUTATION_UNSAVED && kind <= MUTATION_EARLY;
}

/* Whether GL passes the call's values through the modelview matrix, once and for all. */
static inline bool call_is_in_eye_coordinates(CallId call, GLenum pname) {
    return call == CALL_CLIP_PLANE || call == CALL_RASTER_POS4F ||
           (call == CALL_TEX_GENFV && pname == GL_EYE_PLANE) ||
           (call == CALL_LIGHTFV && (pname == GL_POSITION || pname == GL_SPOT_DIRECTION));
}

enum { ANY_SLOT = -1, ANY_UNIT = -1 };
#define ANY_VALUE UINT32_MAX

typedef struct Mutation {
    MutationKind kind;
    /* The calls that match. */
    CallId call;        /* their Signature.implemented_as */
    CallId variant;     /* the only one that matches, or CALL_COUNT */
    GLenum pname;       /* or 0 for any */
    int32_t unit;       /* the active texture unit, or ANY_UNIT */
    int32_t slot;       /* ANY_SLOT is each that holds such an enum */
    GLenum first, last; /* the values at `slot` that match, or ANY_VALUE twice */
    /* What becomes of them. */
    int32_t other;
    GLenum to;
} Mutation;

/* One that matches every variant of the call, whatever its arguments. */
static inline Mutation mutation_of(MutationKind kind, CallId call) {
    return (Mutation){
        kind, call, CALL_COUNT, .unit = ANY_UNIT, .first = ANY_VALUE, .last = ANY_VALUE};
}

/* The same, where the operand at `slot` is this enum. */
static inline Mutation mutation_at(Mutation mutation, int32_t slot, GLenum value) {
    mutation.slot = slot;
    mutation.first = mutation.last = value;
    return mutation;
}

/* Whether it is more than a call that is lost, a step that is skipped or a choice that is mistaken.
 * Such bugs are rare, and such mutations many, so one is the more likely to fit a picture by
 * chance. */
bool mutation_is_rare(const Mutation *mutation);

/* A total order, as for qsort(), with the simpler bug first. */
int mutation_compare(const Mutation *a, const Mutation *b);

#endif
